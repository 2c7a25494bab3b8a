import type { Game } from '../match/game.js';
import type { Match } from '../match/match.js';
import type { LogEntry, RecordOptions } from '../match/record.js';

/** What a file says happened. Without a log it is a bare position. */
export interface Transcript {
  options: RecordOptions;
  log?: LogEntry[];
}

/** A way in which other programs write down one game's matches or positions. */
export interface Format<State = unknown> {
  /** As `exportMatch` takes it. */
  name: string;
  /** The id of its game. */
  game: string;
  /** The text has no BOM, and its lines end in `\n`. */
  recognises(text: string): boolean;
  /** Throws a `FileError` for a damaged file. */
  read(text: string, game: Game<State>): Transcript;
  write(match: Match<State>): string;
}

export class FileError extends Error {
  /** `line` counts from 1. */
  constructor(
    readonly line: number,
    cause: string,
  ) {
    super(`The file cannot be read at line ${line}: ${cause}`);
  }
}

/** Gives the line of each offset into a text. The offsets must not fall. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let counted = 0;
  return (offset) => {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return line;
  };
}

declare module '../match/game.js' {
  interface Game<State> {
    /** The files in which other programs keep this game. */
    formats?(): Promise<readonly Format<State>[]>;
  }
}
