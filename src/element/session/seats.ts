import { readLevel, type Level } from '../../search/analyst.js';
import { quote } from '../../match/errors.js';
import { computerPlayer } from '../../players/computer.js';
import type { Player } from '../../players/player.js';
import { legalPlayer, randomPlayer } from '../../players/simple.js';
import { registry } from '../registry.js';
import type { Venue } from './match-host.js';

export type PlayersSetting = string | readonly (string | Player)[];

export interface Seat {
  role: string;
  /** `human`, `computer`, a registered name and so on; empty for a host's own object. */
  kind: string;
  level?: Level;
  /** Undefined for a `remote` seat, which acts from elsewhere. */
  player(): Player | undefined | Promise<Player>;
}

interface Seating {
  venue: Venue;
  person: Player;
  level: Level;
  clocks(): { startClock?: number; playClock?: number };
}

export const wordsOf = (players?: PlayersSetting): readonly (string | Player)[] =>
  typeof players === 'string' ? players.split(/[\s,]+/).filter(Boolean) : (players ?? []);

/** One seat for each role. Those that `players` leaves out are a person's, then computers'. */
export function readSeats(players: PlayersSetting | undefined, seating: Seating): Seat[] {
  const { roles } = seating.venue.table.game;
  const given = wordsOf(players);
  return roles.map((role, index) => {
    const choice = given[index] ?? (index === 0 ? 'human' : 'computer');
    if (typeof choice === 'string') return seatOfWord(role, choice, seating);
    return { role, kind: '', player: () => hostPlayer(role, () => choice, seating.venue) };
  });
}

function seatOfWord(role: string, word: string, { venue, person, level, clocks }: Seating): Seat {
  const [, name, argument] = /^([^:]*)(?::(.*))?$/s.exec(word)!;
  const kind = name.toLowerCase();
  if (kind === 'computer') {
    const options = {
      level: argument ? readLevel(argument) : level,
      analyst: () => venue.analyst(),
    };
    return { role, kind, level: options.level, player: () => computerPlayer(options) };
  }
  if (kind === 'http' || kind === 'https') {
    if (venue.table.game.gdl === undefined) {
      throw new Error(`The GGP player ${quote(word)} can play only a GDL rulesheet.`);
    }
    const make = async () =>
      (await import('../../net/ggp/remote-player.js')).ggpPlayer(word, clocks());
    return { role, kind, player: () => hostPlayer(role, make, venue) };
  }
  const builtIn = new Map<string, Seat['player']>([
    ['human', () => person],
    ['legal', legalPlayer],
    ['random', randomPlayer],
    ['remote', () => undefined],
  ]);
  const factory = registry.players.get(kind);
  const player = factory
    ? () => hostPlayer(role, () => factory({ role, argument }), venue)
    : builtIn.get(kind);
  if (player) return { role, kind, player };
  const known = ['computer', ...builtIn.keys(), ...registry.players.keys()].join(', ');
  throw new Error(`There is no player ${quote(word)}; the players are ${known}.`);
}

async function hostPlayer(
  role: string,
  make: () => Player | Promise<Player>,
  venue: Venue,
): Promise<Player> {
  await venue.bringRules();
  const player = await make();
  if (typeof player?.think !== 'function' || typeof player.getTurn !== 'function') {
    throw new Error(`The player for ${role} needs the functions think and getTurn.`);
  }
  return player;
}
