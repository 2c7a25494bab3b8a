import { adjust, MOST_MERIT } from './history.js';

/** Hashes of parts of a position, of 16 bits each. */
export interface Structure {
  pawnKey: number;
  /** Of white's king and officers in the low half, and of black's in the high. */
  officerKeys: number;
}

const KEYS = 1 << 14;
/** An entry's units in a hundredth of a pawn. */
const GRAIN = 128;

const entryOf = (part: number, key: number, turn: number) =>
  2 * (KEYS * part + (key & (KEYS - 1))) + turn;

/** By how much searches have exceeded the evaluation where the pawns, or one side's pieces, stood so. */
export class Corrections {
  private readonly entries = new Int16Array(2 * 3 * KEYS);

  of({ pawnKey, officerKeys }: Structure, turn: number): number {
    const { entries } = this;
    const sum =
      entries[entryOf(0, pawnKey, turn)] +
      entries[entryOf(1, officerKeys, turn)] +
      entries[entryOf(2, officerKeys >> 16, turn)];
    return (sum / GRAIN) | 0;
  }

  learn({ pawnKey, officerKeys }: Structure, turn: number, excess: number, depth: number): void {
    const change = Math.min(Math.max(2 * excess * depth, -MOST_MERIT / 4), MOST_MERIT / 4);
    adjust(this.entries, entryOf(0, pawnKey, turn), change);
    adjust(this.entries, entryOf(1, officerKeys, turn), change);
    adjust(this.entries, entryOf(2, officerKeys >> 16, turn), change);
  }
}
