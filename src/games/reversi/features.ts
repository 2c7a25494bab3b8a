// The evaluation is a sum of weights: one for each pattern of squares, and some that multiply
// counts. A pattern is a number in base 3, with 1 for the mover's disc and 2 for the other's.
import { count, countTouching, findMoves } from './bitboard.js';

/** The squares of one shape of pattern, which lies on the board `copies` times. */
export interface Kind {
  squares: number;
  copies: number;
  /** The units of the small net that fills its table. */
  units: number;
  /** Where each square goes in the mirror image, if the shape is its own. */
  mirror?: readonly number[];
}

function line(squares: number, copies = 4): Kind {
  const mirror = Array.from({ length: squares }, (_, at) => squares - 1 - at);
  return { squares, copies, units: 10, mirror };
}

/** An edge with its X-squares; corners of 3 by 3 and 2 by 5; inner rows; diagonals. */
export const KINDS: readonly Kind[] = [
  { squares: 10, copies: 4, units: 48, mirror: [7, 6, 5, 4, 3, 2, 1, 0, 9, 8] },
  { squares: 9, copies: 4, units: 32, mirror: [0, 3, 6, 1, 4, 7, 2, 5, 8] },
  { squares: 10, copies: 8, units: 40 },
  ...[line(8), line(8), line(8), line(8, 2), line(7), line(6), line(5)],
];

/** For each of a position's patterns, its kind. */
export const KIND_OF = KINDS.flatMap(({ copies }, kind) => Array<number>(copies).fill(kind));
export const COUNTS = 6;
/** Patterns have a weight for each stage of twelve moves, and counts for each four moves. */
export const STAGES = 4;
export const COUNT_WEIGHTS = 16 * COUNTS;

const ternary = (bits: number) => parseInt(bits.toString(2), 3);
const TERNARY = Int32Array.from({ length: 256 }, (_, bits) => ternary(bits));

/** A pattern with each square moved to the place that `places` gives for it. */
export function rearranged(pattern: number, places: readonly number[]): number {
  let sum = 0;
  for (let at = 0; pattern > 0; at++, pattern = (pattern / 3) | 0) {
    sum += (pattern % 3) * POWERS[places[at]];
  }
  return sum;
}

const POWERS = Int32Array.from({ length: 10 }, (_, power) => 3 ** power);
const REVERSED = Int32Array.from({ length: 3 ** 8 }, (_, row) => rearranged(row, KINDS[3].mirror!));

/** Each diagonal, longest first: its squares in each half of the board, and its first column. */
const DIAGONALS = Int32Array.from(
  [0, 1, -1, 2, -2, 3, -3].flatMap((offset) =>
    [false, true].flatMap((rising) => {
      const halves = [0, 0];
      for (let row = 0; row < 8; row++) {
        const column = (rising ? 7 - row : row) + offset;
        if (column >= 0 && column < 8) halves[row >> 2] |= 1 << (8 * row + column);
      }
      return [...halves, Math.max(offset, 0)];
    }),
  ),
);

const column = (half: number) => (Math.imul(half & 0x01010101, 0x01020408) >>> 24) & 15;
const flattened = (squares: number) => Math.imul(squares, 0x01010101) >>> 24;
const xSquares = (row: number) => (((row / 3) | 0) % 3) + 3 * (((row / 729) | 0) % 3);
const block = (a: number, b: number, c: number) => (a % 27) + 27 * (b % 27) + 729 * (c % 27);
const strip = (a: number, b: number) => (a % 243) + 243 * (b % 243);

/** What the evaluation sees in a position, for the side to move. */
export class Features {
  readonly patterns = new Int32Array(KIND_OF.length);
  /** These multiply the weights from `firstCount` on. */
  readonly counts = new Float32Array(COUNTS);
  firstCount = 0;
  stage = 0;

  /** The eight rows, then the eight columns. */
  private readonly lines = new Int32Array(16);

  read(ownLow: number, ownHigh: number, otherLow: number, otherHigh: number): void {
    const { patterns, counts, lines } = this;
    for (let at = 0; at < 4; at++) {
      lines[at] = TERNARY[(ownLow >> (8 * at)) & 255] + 2 * TERNARY[(otherLow >> (8 * at)) & 255];
      lines[4 + at] =
        TERNARY[(ownHigh >> (8 * at)) & 255] + 2 * TERNARY[(otherHigh >> (8 * at)) & 255];
    }
    for (let at = 0; at < 8; at++) {
      lines[8 + at] =
        TERNARY[column(ownLow >> at) | (column(ownHigh >> at) << 4)] +
        2 * TERNARY[column(otherLow >> at) | (column(otherHigh >> at) << 4)];
    }
    this.readSide(0, 0, 1);
    this.readSide(1, 7, -1);
    this.readSide(2, 8, 1);
    this.readSide(3, 15, -1);
    for (let at = 0; at < DIAGONALS.length / 3; at++) {
      const low = DIAGONALS[3 * at];
      const high = DIAGONALS[3 * at + 1];
      const first = DIAGONALS[3 * at + 2];
      patterns[28 + at] =
        TERNARY[flattened((ownLow & low) | (ownHigh & high)) >> first] +
        2 * TERNARY[flattened((otherLow & low) | (otherHigh & high)) >> first];
    }

    const emptyLow = ~(ownLow | otherLow);
    const emptyHigh = ~(ownHigh | otherHigh);
    const empties = count(emptyLow) + count(emptyHigh);
    this.stage = Math.min(((empties - 3) / 12) | 0, STAGES - 1);
    this.firstCount = (Math.min(empties, 63) >> 2) * COUNTS;
    counts[0] = 1;
    counts[1] = empties & 1;
    counts[2] = Math.sqrt(findMoves(ownLow, ownHigh, otherLow, otherHigh)) - 2.5;
    counts[3] = Math.sqrt(findMoves(otherLow, otherHigh, ownLow, ownHigh)) - 2.5;
    const ownFrontier = countTouching(ownLow, ownHigh, emptyLow, emptyHigh);
    counts[4] = (countTouching(otherLow, otherHigh, emptyLow, emptyHigh) - ownFrontier) / 4;
    counts[5] = (2 * (count(ownLow) + count(ownHigh)) - 64 + empties) / 8;
  }

  /** The patterns along one side of the board. `inwards` leads from its edge to the next line. */
  private readSide(side: number, edge: number, inwards: number): void {
    const { patterns, lines } = this;
    const a = lines[edge];
    const b = lines[edge + inwards];
    const c = lines[edge + 2 * inwards];
    patterns[side] = a + 3 ** 8 * xSquares(b);
    if (side < 2) {
      patterns[4 + side] = block(a, b, c);
      patterns[6 + side] = block(REVERSED[a], REVERSED[b], REVERSED[c]);
    }
    patterns[8 + side] = strip(a, b);
    patterns[12 + side] = strip(REVERSED[a], REVERSED[b]);
    patterns[16 + side] = b;
    patterns[20 + side] = c;
    patterns[24 + side] = lines[edge + 3 * inwards];
  }
}
