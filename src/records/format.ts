import { messageOf } from '../match/errors.js';
import type { Game } from '../match/game.js';
import type { Match } from '../match/match.js';
import type { LogEntry, RecordOptions } from '../match/record.js';
import { Slices } from '../match/slices.js';

/** What a file says happened. Without a log it is a bare position. */
export interface Transcript {
  options: RecordOptions;
  log?: LogEntry[];
}

/** One of the games in a file, not yet played through. */
export interface Listing {
  title: string;
  /** Throws a `FileError` if this game is damaged. */
  read(): Transcript | Promise<Transcript>;
}

/** A way in which other programs write down one game's matches or positions. */
export interface Format<State = unknown> {
  /** As `exportMatch` takes it. */
  name: string;
  /** The id of its game. */
  game: string;
  /** For a menu. Default: `name` in capitals. */
  label?: string;
  /** Without its dot. Default: `name`. */
  extension?: string;
  /** What is written: a whole match, which is the default, or the position in which it stands. */
  holds?: 'match' | 'position';
  /**
   * For a format that is easy to see where it is not, as a bare list of moves is: of those that
   * recognise a file, the one with the least doubt reads it. Default 0.
   */
  doubt?: number;
  /** True only when it is sure. The text has no BOM, and its lines end in `\n`. */
  recognises(text: string): boolean;
  /** The file's one game, or a list of them. Throws a `FileError` for a damaged file. */
  read(text: string, game: Game<State>): Transcript | Listing[] | Promise<Listing[]>;
  /** Absent from a format that is only read. */
  write?(match: Match<State>): string;
}

/** A format whose files are not text. It is only read. */
export interface BinaryFormat<State = unknown> {
  name: string;
  binary: true;
  recognises(bytes: Uint8Array): boolean;
  read(bytes: Uint8Array, game: Game<State>): Promise<Transcript | Listing[]>;
}

export class FileError extends Error {
  /** `line` counts from 1. In a file that is not text it counts `unit`s. */
  constructor(
    readonly line: number,
    readonly fault: string,
    unit = 'line',
  ) {
    super(`The file cannot be read at ${unit} ${line}: ${fault}`);
  }
}

/** Blames a line for whatever `work` throws, unless that names a line already. */
export function atLine<Result>(line: number, work: () => Result, unit?: string): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(line, messageOf(error), unit);
  }
}

/** Gives the line of each offset into a text. The offsets must not fall. */
export function lineCounter(text: string, line = 1): (offset: number) => number {
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
}

/** As `Array.from`, in short slices, since a collection may have thousands of games. */
export async function inSlices<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => Result,
): Promise<Result[]> {
  const slices = new Slices();
  const results: Result[] = [];
  for (const item of items) {
    results.push(convert(item));
    if (slices.due) await slices.rest();
  }
  return results;
}

const TITLE_PART = /^.{0,80}/su;

/** A game's line in a list, from whichever of these its file gives. */
export function titleOf(
  names: readonly (string | undefined)[],
  ...more: (string | undefined)[]
): string {
  const tidy = (part = '') =>
    TITLE_PART.exec(part)![0]
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim();
  const players = names.map(tidy).filter(Boolean).join(' – ');
  return [players, ...more.map(tidy)].filter((part) => /[^?*.]/.test(part)).join(', ');
}

/** The notice for things that a file holds on these lines, and that a match has no place for. */
export function leftOut(thing: string, lines: readonly number[]): string[] {
  if (lines.length === 0) return [];
  if (lines.length === 1) return [`The ${thing} at line ${lines[0]} is left out.`];
  return [`${lines.length} ${thing}s are left out; the first is at line ${lines[0]}.`];
}

declare module '../match/game.js' {
  interface Game<State> {
    /** The files in which other programs keep this game. */
    formats?(): Promise<readonly (Format<State> | BinaryFormat<State>)[]>;
  }
}
