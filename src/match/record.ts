import type { Times } from './clock.js';
import type { GameInfo, GameOptions, Scores } from './game.js';

export const RECORD_FORMAT = 'board-game';
export const RECORD_VERSION = 2;

/** What an imported file says of an action, beyond the action itself. */
export interface Remarks {
  comment?: string;
  /** The rules forbid it, but it stood. */
  illegal?: true;
  /** Where the match stood after it, when that is not where the rules lead. */
  position?: string;
}

/** What was done to a match. Its events follow from these and the rules. */
export type LogEntry = Done & {
  /** Under a clock: the time that passed before it. */
  spent?: Times;
  comment?: string;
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

export function isLogEntry(entry: unknown): entry is LogEntry {
  if (!isObject(entry)) return false;
  const texts = [entry.comment, entry.position];
  if (texts.some((text) => text !== undefined && typeof text !== 'string')) return false;
  const { spent = {} } = entry;
  if (!isObject(spent) || !Object.values(spent).every((ms) => Number(ms) >= 0)) return false;
  if ('note' in entry) return entry.note === 'help' || entry.note === 'time';
  if ('forfeit' in entry)
    return typeof entry.forfeit === 'string' && typeof entry.reason === 'string';
  if ('undo' in entry) return Number.isInteger(entry.undo);
  if ('end' in entry) {
    const { end } = entry;
    const scored = isObject(end) && isObject(end.scores) && typeof end.reason === 'string';
    return scored && Object.values(end.scores as object).every(Number.isFinite);
  }
  if ('chance' in entry) return typeof entry.chance === 'string';
  return typeof entry.role === 'string' && typeof entry.action === 'string';
}

export function parseRecord(text: string): MatchRecord {
  const record = parseJson(text);
  if (!isObject(record) || record.format !== RECORD_FORMAT) {
    throw new Error(`This JSON is not a match record: its "format" is not "${RECORD_FORMAT}".`);
  }
  const { version, game, options, log } = record;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new Error('The record has no valid "version".');
  }
  if (version > RECORD_VERSION) {
    throw new Error(
      `The record has format version ${version}, and this release reads up to ${RECORD_VERSION}.`,
    );
  }
  if (!isObject(game) || typeof ('gdl' in game ? game.gdl : game.id) !== 'string') {
    throw new Error('The record\'s "game" has neither an "id" nor "gdl".');
  }
  if (!isObject(options)) throw new Error('The record has no "options".');
  if (!Array.isArray(log)) throw new Error('The record has no "log".');
  const damaged = log.findIndex((entry) => !isLogEntry(entry));
  if (damaged >= 0) {
    throw new Error(`Entry ${damaged + 1} of the record's log is no action, nor anything else that a log holds.`);
  }
  return record as unknown as MatchRecord;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    const { message } = cause as Error;
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? text.length);
    const line = text.slice(0, offset).split('\n').length;
    throw new Error(`The record is damaged at line ${line}: ${message}`, { cause });
  }
}
