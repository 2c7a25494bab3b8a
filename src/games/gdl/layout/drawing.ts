import type { Board, Spot } from '../../../match/board.js';
import type { Program } from '../rules/program.js';
import type { Term } from '../syntax/term.js';
import type { Row } from './row.js';
import type { Kind, Sample } from './sample.js';

/** A role's choice in one state. */
export interface Turn {
  role: string;
  rows: Row[];
  legal: Row[];
  /** The facts after a move, if each other role makes its first; none if the rules fail. */
  after(move: Row): Row[] | undefined;
}

/** One way to read a sheet's facts as a board, and its moves as clicks. */
export interface Drawing {
  board(rows: Row[]): Board;
  clicks(move: Row, turn: Turn): Spot[] | undefined;
}

/** All that a drawing is inferred from. */
export interface Evidence {
  program: Program;
  sample: Sample;
  kinds: Kind[];
  /** The facts of each relation that no state changes, and that has this many arguments. */
  fixed(fewest: number, most: number): Row[][];
  /** Asks the rules about a state, which play need not be able to reach. */
  turnAt(facts: Term[], role: string): Turn;
}

/** With more moves than this to tell apart, trying each of them would hold the match up. */
export const MOST_TRIALS = 100;

export const sameSpot = (a: Spot, b: Spot) => a.x === b.x && a.y === b.y;

export const range = (length: number) => Array.from({ length }, (_, at) => at);
