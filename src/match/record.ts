import type { Times } from './clock.js';
import type { GameInfo, GameOptions, Scores } from './game.js';

export const RECORD_FORMAT = 'board-game';
export const RECORD_VERSION = 2;
export const VIEW_FORMAT = 'board-game-view';

/** What an imported file says of an action, beyond the action itself. */
export interface Remarks {
  comment?: string;
  /** Marks such as `$1`, as PGN numbers them. */
  glyphs?: string[];
  /** The rules forbid it, but it stood. */
  illegal?: true;
  /** Where the match stood after it, when that is not where the rules lead. */
  position?: string;
}

/** Other ways in which a match might have gone on. Its entries may have variations of their own. */
export interface Variation {
  comment?: string;
  /** The first takes the place of the entry that has this variation. */
  log: LogEntry[];
}

/** What an annotator says of an entry. */
export interface Notes {
  comment?: string;
  variations?: Variation[];
}

/** What was done to a match. Its events follow from these and the rules. */
export type LogEntry = Done &
  Notes & {
    /** Under a clock: the time that passed before it. */
    spent?: Times;
  };

export type Done =
  /** `auto` marks an action that `automove` played, which an undo passes over. */
  | ({ role: string; action: string; auto?: true } & Remarks)
  | { chance: string }
  /** A result that the rules did not reach, such as one that a file states. */
  | { end: { scores: Scores; reason: string } }
  /** A role's time ran out, or it left. */
  | { forfeit: string; reason: string }
  /** Someone had the computer's help; or only time passed. Neither is an event. */
  | { note: 'help' | 'time' }
  /** The number of steps that still stand. */
  | { undo: number };

export type GameName = { id: string; version?: number } | { gdl: string };

export interface RecordOptions extends GameOptions {
  seed?: string;
  names?: Record<string, string>;
  automove?: boolean;
  clock?: string;
  /** Default: a digest of the seed. */
  matchId?: string;
  /** The first state, for a game that does not read positions itself. */
  startState?: unknown;
  /** What a file says before the first action. */
  comment?: string;
  /** What was doubtful in that file, or could not be kept. */
  notices?: string[];
}

export interface MatchRecord {
  format: typeof RECORD_FORMAT;
  version: number;
  game: GameName;
  options: RecordOptions;
  log: LogEntry[];
}

/** An entry with the time that is on a stopwatch, if any is. */
export function timed(entry: LogEntry, { spent }: { spent: Times }): LogEntry {
  return Object.keys(spent).length > 0 ? { ...entry, spent } : entry;
}

export function nameGame({ id, version, gdl }: GameInfo): GameName {
  return gdl === undefined ? { id, version } : { gdl };
}

/** A record takes the lowest version that can hold it, so that earlier releases read what they can. */
function versionFor(options: RecordOptions, log: readonly LogEntry[]): number {
  const isNew = (entry: LogEntry) =>
    'action' in entry ? /^\w+ draw$/.test(entry.action) : !('chance' in entry || 'undo' in entry);
  return options.startState !== undefined || options.clock || log.some(isNew) ? 2 : 1;
}

/** A match may be saved after every step, and its entries never change. */
const lines = new WeakMap<LogEntry, string>();

function lineOf(entry: LogEntry): string {
  if (!lines.has(entry)) lines.set(entry, `\n${JSON.stringify(entry)}`);
  return lines.get(entry)!;
}

/** JSON with one log entry to a line, so that records read and diff well. */
export function makeRecord(game: GameName, options: RecordOptions, log: LogEntry[]): string {
  const version = versionFor(options, log);
  const head = JSON.stringify({ format: RECORD_FORMAT, version, game, options });
  return `${head.slice(0, -1)},"log":[${log.map(lineOf).join(',')}\n]}\n`;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
