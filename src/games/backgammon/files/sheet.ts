// A match as a score sheet has it. Each file format is read into this and written from it.
import type { Layout } from '../checkers.js';
import type { Hop } from '../notation.js';
import type { Cube, Dice, Side } from '../state.js';

/** Where the sheet says that things stand, in place of where the moves have put them. */
export interface Setup {
  checkers?: Layout;
  cube?: Cube;
  onRoll?: Side;
}

export interface PlayEntry {
  kind: 'play';
  dice: Dice;
  /** Empty when no play is written: it was blocked, forced, or never made. */
  hops: readonly Hop[];
  /** The dice are rolled, and the sheet ends before their play. */
  pending?: true;
  /** The play was illegal, and left the checkers so. */
  result?: Layout;
}

export type Entry = { side: Side; line: number; comment?: string; setup?: Setup } & (
  PlayEntry | { kind: 'double'; cube?: number } | { kind: 'take' | 'drop' }
);

export interface GameResult {
  winner: Side;
  points: number;
  resigned?: boolean;
  line: number;
}

export interface SheetGame {
  line: number;
  score?: readonly [number, number];
  crawford?: boolean;
  comment?: string;
  entries: Entry[];
  /** A setup that no entry follows. */
  setup?: Setup;
  result?: GameResult;
}

export interface Sheet {
  names: readonly [string, string];
  matchLength: number;
  jacoby: boolean;
  crawfordRule: boolean;
  games: SheetGame[];
}

export const BEAVER = 'it holds a beaver, and beavers are not played here.';
