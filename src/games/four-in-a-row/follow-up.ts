import { WON } from '../../search/fast-form.js';
import { COLUMNS, ROWS } from './rules.js';

const WHOLE_ROW = (1 << COLUMNS) - 1;

const rest = (row: number) => row ^ WHOLE_ROW;
const level = (bits: number) => bits & (bits >> 1) & (bits >> 2) & (bits >> 3);

/** Six rows, each with a bit for each column, hold four in a row. */
function hasLine(a: number, b: number, c: number, d: number, e: number, f: number): boolean {
  // The rows side by side, with a gap between them.
  const low = a | (b << 8) | (c << 16);
  const high = d | (e << 8) | (f << 16);
  // Each of these holds one row of every four that follow each other.
  const second = b | (c << 8) | (d << 16);
  const third = c | (d << 8) | (e << 16);
  const upright = low & second & third & high;
  const rising = low & (second >> 1) & (third >> 2) & (high >> 3);
  const falling = (low >> 3) & (second >> 2) & (third >> 1) & high;
  return (level(low) | level(high) | upright | rising | falling) !== 0;
}

/**
 * The discs as bits, for one rule. The second side can always answer on top of the first side's
 * disc, and pair off the columns that have an odd number of fields left. It then gets every other
 * row, and what the first side cannot make of the rest it will never make.
 */
export class Rows {
  /** `discs[side * ROWS + row]`, with the top row first. */
  private readonly discs = new Int32Array(2 * ROWS);

  toggle(side: number, field: number): void {
    this.discs[side * ROWS + ((field / COLUMNS) | 0)] ^= 1 << (field % COLUMNS);
  }

  /** With the first side to move: 0 if it cannot win, and a loss if it cannot even draw. */
  firstSidesCeiling(): number | undefined {
    const top = this.#secondSidesShare(0);
    const middle = this.#secondSidesShare(2);
    const low = this.#secondSidesShare(4);
    const { discs } = this;
    const b = discs[ROWS + 1];
    const d = discs[ROWS + 3];
    const f = discs[ROWS + 5];
    if (hasLine(rest(top), rest(b), rest(middle), rest(d), rest(low), rest(f))) return undefined;
    return hasLine(top, b, middle, d, low, f) ? -WON : 0;
  }

  /** Its discs in the row, and the fields there that lie over an empty one. */
  #secondSidesShare(row: number): number {
    const { discs } = this;
    return discs[ROWS + row] | (WHOLE_ROW & ~(discs[row + 1] | discs[ROWS + row + 1]));
  }
}
