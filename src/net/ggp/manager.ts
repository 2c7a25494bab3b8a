import { CHANCE } from '../../games/gdl/terms.js';
import type { Outcome } from '../../match/events.js';
import type { Game, GameOptions } from '../../match/game.js';
import { Match } from '../../match/match.js';
import type { Step } from '../../match/step.js';
import type { Table } from '../../match/table.js';
import type { Fault } from '../../players/ask.js';
import { builtInPlayer } from '../../players/built-in.js';
import type { MatchView, Player } from '../../players/player.js';
import { playMatch } from '../../players/turn-loop.js';
import { requireSource } from './game-source.js';
import { postByNode } from './node-post.js';
import { ggpPlayer } from './remote-player.js';
import { filePlayer } from './strategy/file.js';
import { scriptAt } from './strategy/load.js';
import { fileNameOf } from './strategy/locate.js';

export interface Entrant {
  name: string;
  /** A GGP player's address, a built-in player's word, a strategy file's `URL`, or a `Player`. */
  player: string | URL | Player;
}

/** `missing` is a program that could not be reached, refused, or threw. */
export const FAULT_KINDS = ['illegal', 'late', 'missing'] as const;

export interface RecordedFault {
  role: string;
  /** Counted from 1; 0 is the start, where there is no move to replace. */
  step: number;
  kind: (typeof FAULT_KINDS)[number];
  message: string;
  /** The random legal move that was played in its place. */
  replacement?: string;
}

export interface ManagerOptions {
  /** Seconds. Default 10 and 5. */
  startClock?: number;
  playClock?: number;
  /** Seconds past a clock for which an answer still counts. Players are not told. Default 0. */
  grace?: number;
  /** Decides the dice and the built-in players' random choices. */
  seed?: number;
  /** The game's options, or a position to start from. */
  gameOptions?: GameOptions;
  /** The memory that each strategy file may fill. Default 1024. */
  strategyMegabytes?: number;
  signal?: AbortSignal;
  /** Hears the moves of each step, by role. */
  onStep?(step: number, moves: Record<string, string>): void;
  onFault?(fault: RecordedFault): void;
  /** Hears every message to a URL, and its reply. */
  onMessage?(role: string, direction: 'sent' | 'received', text: string): void;
}

export interface ManagedMatch {
  /** A replaced move has the fault as its comment. */
  match: Match;
  outcome: Outcome;
  faults: RecordedFault[];
}

const KIND_OF: Record<Fault['kind'], RecordedFault['kind']> = {
  illegal: 'illegal',
  late: 'late',
  blocked: 'late',
  threw: 'missing',
};

const isUrl = (player: unknown) => typeof player === 'string' && /^https?:\/\//i.test(player);

export function entrantOf(given: Entrant['player'] | Entrant): Entrant {
  if (typeof given === 'string') return { name: given, player: given };
  if (given instanceof URL) return { name: fileNameOf(given.href), player: given };
  return 'player' in given ? given : { name: 'player', player: given };
}

/** Throws if the entrant names no player, or one that cannot play the game. */
export async function seatPlayer(
  game: Game,
  { player }: Entrant,
  seat = 0,
  options: ManagerOptions = {},
) {
  const { startClock, playClock, seed, onMessage, gameOptions = {} } = options;
  if (player instanceof URL) {
    if ((game.gdl === undefined || game.observe) && (await scriptAt(player.href)) !== undefined) {
      const kind = game.observe ? 'a GDL rulesheet without secrets' : 'a GDL rulesheet';
      throw new Error(`The script ${fileNameOf(player.href)} can play only ${kind}.`);
    }
    const setup = {
      source: await requireSource(game),
      options: game.observe ? {} : gameOptions,
      clocks: { startClock, playClock },
    };
    return filePlayer(player, setup, options.strategyMegabytes);
  }
  if (typeof player !== 'string') return player;
  if (!isUrl(player))
    return builtInPlayer(player, { seed: seed === undefined ? seed : seed * 101 + seat });
  if (game.gdl === undefined) throw new Error(`${player} can play only a GDL rulesheet.`);
  return ggpPlayer(player, {
    startClock,
    playClock,
    post: postByNode,
    onMessage: (direction, text) => onMessage?.(game.roles[seat], direction, text),
  });
}

/** Plays one match, with a player for each role in order. Nobody forfeits. */
export async function manageMatch(
  game: Game,
  players: readonly (Entrant['player'] | Entrant)[],
  options: ManagerOptions = {},
): Promise<ManagedMatch> {
  const { roles } = game;
  const { startClock = 10, playClock = 5, grace = 0, seed, signal, onStep, onFault } = options;
  if (players.length !== roles.length) {
    const needed = `${roles.length} player${roles.length > 1 ? 's' : ''}`;
    throw new Error(`The game needs ${needed} (${roles.join(', ')}), not ${players.length}.`);
  }
  const entrants = players.map(entrantOf);
  const settings = { ...options, startClock, playClock };
  const seated = await Promise.all(
    roles.map(async (role, at) => [
      role,
      unawareOf(grace, await seatPlayer(game, entrants[at], at, settings)),
    ]),
  );
  const names = entrants.map(({ name }) => name);
  const match = new Match(game, { ...options.gameOptions, seed, names });

  const faults: RecordedFault[] = [];
  const unreplaced = new Map<string, RecordedFault>();
  const report = (fault: RecordedFault) => (faults.push(fault), onFault?.(fault));
  let step = 0;

  function act(role: string, action: string): void {
    const fault = unreplaced.get(role);
    const comment = fault && `${fault.message} ${action} was played for it.`;
    const last = match.now.step;
    match.apply({ role, action, ...(comment && { comment }) });
    if (unreplaced.delete(role)) report({ ...fault!, replacement: action });
    if (match.now.step === last) return;
    onStep?.(step, movesOf(match.steps.slice((last?.index ?? -1) + 1)));
    step++;
  }

  const table: Table = {
    game,
    get now() {
      return match.now;
    },
    act,
    at: (index) => match.at(index),
    undo: () => match.undo(),
    save: () => match.save(),
    watch: (listener) => match.watch(listener),
  };
  const outcome = await playMatch(table, Object.fromEntries(seated), {
    startClock: startClock + grace,
    playClock: playClock + grace,
    signal,
    shown: async () => void (step ||= 1),
    onFault({ role, kind, message }) {
      const fault = { role, step, kind: KIND_OF[kind], message };
      if (step === 0 || match.outcome) report(fault);
      else unreplaced.set(role, fault);
    },
  });
  return { match, outcome, faults };
}

const movesOf = (steps: readonly Step[]): Record<string, string> =>
  Object.fromEntries(
    steps.flatMap(({ actions }) => actions.map(({ role = CHANCE, action }) => [role, action])),
  );

/** A player that saw the grace on its clock would think through it. */
function unawareOf(grace: number, player: Player): Player {
  if (grace === 0) return player;
  const shortened = (view: MatchView): MatchView => ({
    ...view,
    get timeLeftMs() {
      return Math.max(0, view.timeLeftMs - 1000 * grace);
    },
  });
  return {
    start: (view) => player.start?.(shortened(view)),
    think: (view) => player.think(shortened(view)),
    getTurn: (view) => player.getTurn(shortened(view)),
    acceptsDraw: (view) => player.acceptsDraw?.(shortened(view)) ?? false,
    stop: (view) => player.stop?.(view),
    abort: () => player.abort?.(),
  };
}
