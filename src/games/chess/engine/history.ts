import * as pieces from '../pieces.js';
import type { Position } from '../position.js';

const { fromOf, indexOf, kindOf, toOf } = pieces;

/** An entry stays within this of 0. */
export const MOST_MERIT = 8192;
const STEPS = 16 * 64;

/** A step is a piece and the square that it goes to. No move has step 0. */
export const stepOf = (board: Uint8Array, move: number) =>
  64 * board[fromOf(move)] + indexOf(toOf(move));

export function adjust(table: Int16Array, at: number, change: number): void {
  table[at] += change - (((table[at] * Math.abs(change)) / MOST_MERIT) | 0);
}

/** What a search has learned so far of which moves refute. */
export class History {
  /** By side and the move's two squares. */
  private readonly quiet = new Int16Array(2 << 14);
  /** By an earlier step and a reply or sequel to it. */
  private readonly sequels = new Int16Array(STEPS * STEPS);
  /** By step and the kind on its square. */
  private readonly captures = new Int16Array(STEPS * 8);

  /** `last` is the step that led to the position, and `previous` the one before it. */
  ofQuiet({ board, turn }: Position, move: number, last: number, previous: number): number {
    const step = stepOf(board, move);
    return (
      this.quiet[(turn << 14) | (move & 0x3fff)] +
      this.sequels[STEPS * last + step] +
      this.sequels[STEPS * previous + step]
    );
  }

  creditQuiet(
    { board, turn }: Position,
    move: number,
    last: number,
    previous: number,
    change: number,
  ): void {
    const step = stepOf(board, move);
    adjust(this.quiet, (turn << 14) | (move & 0x3fff), change);
    this.creditSequel(step, last, previous, change);
  }

  creditSequel(step: number, last: number, previous: number, change: number): void {
    adjust(this.sequels, STEPS * last + step, change);
    adjust(this.sequels, STEPS * previous + step, change);
  }

  ofCapture({ board }: Position, move: number): number {
    return this.captures[8 * stepOf(board, move) + kindOf(board[toOf(move)])];
  }

  creditCapture({ board }: Position, move: number, change: number): void {
    adjust(this.captures, 8 * stepOf(board, move) + kindOf(board[toOf(move)]), change);
  }
}
