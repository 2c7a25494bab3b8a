import { createHash } from 'node:crypto';
import type { Game } from '../../../match/game.js';
import { entrantOf, manageMatch, seatPlayer } from '../manager.js';
import type { Entrant, ManagedMatch, ManagerOptions } from '../manager.js';
import { TournamentFolder } from './folder.js';
import { roundRobin } from './schedule.js';
import { countFaults, pointsOf, standingsOf, type Result, type Standing } from './standings.js';

export interface TournamentOptions extends ManagerOptions {
  /** By name. */
  games: Readonly<Record<string, Game>>;
  players: readonly (string | URL | Entrant)[];
  /** Gets the records and the tables. A tournament that was begun there goes on. */
  folder: string;
  /** Default 1. */
  rounds?: number;
  /** Called at the start, and with each new result. */
  onProgress?(done: number, total: number, result?: Result): void;
}

/** Plays a round robin, one match at a time, and gives the standings, best first. */
export async function playTournament(options: TournamentOptions): Promise<Standing[]> {
  const { rounds = 1, startClock = 10, playClock = 5, seed, onProgress } = options;
  const games = Object.entries(options.games);
  const entrants = withDistinctNames(options.players.map(entrantOf));
  for (const [name, game] of games) {
    const needed = game.roles.length;
    if (entrants.length < needed) throw new Error(`${name} needs at least ${needed} players.`);
    for (const entrant of entrants) await seatPlayer(game, entrant);
  }
  const roleCounts = games.map(([, { roles }]) => roles.length);
  const schedule = roundRobin(roleCounts, entrants.length, rounds);
  const players = entrants.map(({ name }) => name);
  const folder = new TournamentFolder(options.folder);
  const results = await folder.open({
    games: games.map(([name, game]) => ({ name, rules: fingerprint(game) })),
    players,
    clocks: { start: startClock, play: playClock, grace: options.grace ?? 0 },
    options: Object.keys(options.gameOptions ?? {}).length > 0 ? options.gameOptions : undefined,
  });
  const done = new Set(results.map(({ number }) => number));
  const total = Math.max(schedule.length, done.size);

  onProgress?.(results.length, total);
  try {
    for (const [index, { game, seats }] of schedule.entries()) {
      if (done.has(index + 1)) continue;
      const [name, rules] = games[game];
      const seated = seats.map((seat) => entrants[seat]);
      const settings = { ...options, seed: seed === undefined ? seed : seed + index };
      const played = await manageMatch(rules, seated, settings);
      const result = resultOf(index + 1, name, played);
      await folder.add(result, played.match.save());
      onProgress?.(results.push(result), total, result);
    }
  } finally {
    await folder.publish(standingsOf(players, results), results, options.games);
  }
  return standingsOf(players, results);
}

const fingerprint = ({ id, gdl }: Game) =>
  gdl === undefined ? id : createHash('sha256').update(gdl).digest('hex');

function withDistinctNames(entrants: Entrant[]): Entrant[] {
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let { name } = entrant;
    for (let copy = 2; taken.has(name); copy++) name = `${entrant.name} (${copy})`;
    taken.add(name);
    return { ...entrant, name };
  });
}

function resultOf(number: number, game: string, { match, outcome, faults }: ManagedMatch): Result {
  const points = pointsOf(match.roles.map((role) => outcome.scores[role]));
  const seats = match.roles.map((role, seat) => ({
    player: match.names[role],
    role,
    goal: outcome.scores[role],
    points: points[seat],
    faults: countFaults(faults.filter((fault) => fault.role === role)),
  }));
  const words = [String(number).padStart(4, '0'), game, ...seats.map(({ player }) => player)];
  const file = words.join('-').replace(/[^\w-]+/g, '_');
  return { number, game, record: `records/${file.slice(0, 120)}.json`, seats };
}
