// The evaluation is a sum of weights: one for each pattern of eight squares, in a table for the
// early game and one for the late, and some that multiply counts, for each stage of four moves.
import { count, countTouching, findMoves } from './bitboard.js';

/** Four edges, four corners and the two long diagonals. */
export const PATTERNS = 10;
export const COUNTS = 7;

export const ARRANGEMENTS = 3 ** 8;
export const KINDS = 3;
const LATE_FROM_EMPTIES = 26;
export const FIRST_COUNT_WEIGHT = 2 * KINDS * ARRANGEMENTS;
export const WEIGHT_COUNT = FIRST_COUNT_WEIGHT + 16 * COUNTS;

/** A corner is its 3 by 3 block without the inmost square. For each kind, its mirror image. */
const MIRRORS = [
  [7, 6, 5, 4, 3, 2, 1, 0],
  [0, 3, 6, 1, 4, 7, 2, 5],
  [7, 6, 5, 4, 3, 2, 1, 0],
];

/** Eight bits read as ternary digits. */
const TERNARY = Int32Array.from({ length: 256 }, (_, bits) => parseInt(bits.toString(2), 3));
const REVERSED = Int32Array.from({ length: 256 }, (_, bits) =>
  MIRRORS[0].reduce((sum, to, from) => sum | (((bits >> from) & 1) << to), 0),
);

/** The weight for the mirror image of a pattern, which has the same value. */
export function mirrorWeight(weight: number): number {
  if (weight >= FIRST_COUNT_WEIGHT) return weight;
  const arrangement = weight % ARRANGEMENTS;
  return MIRRORS[Math.floor(weight / ARRANGEMENTS) % KINDS].reduce(
    (sum, to, from) => sum + (Math.floor(arrangement / 3 ** from) % 3) * 3 ** to,
    weight - arrangement,
  );
}

const column = (half: number) => (Math.imul(half & 0x01010101, 0x01020408) >>> 24) & 15;
const diagonal = (squares: number) => Math.imul(squares, 0x01010101) >>> 24;
const corner = (first: number, second: number, third: number) =>
  (first & 7) | ((second & 7) << 3) | ((third & 3) << 6);
const rightCorner = (first: number, second: number, third: number) =>
  corner(REVERSED[first & 255], REVERSED[second & 255], REVERSED[third & 255]);

function addPatterns(low: number, high: number, digit: number, patterns: number[]): void {
  patterns[0] += digit * TERNARY[low & 255];
  patterns[1] += digit * TERNARY[high >>> 24];
  patterns[2] += digit * TERNARY[column(low) | (column(high) << 4)];
  patterns[3] += digit * TERNARY[column(low >>> 7) | (column(high >>> 7) << 4)];
  patterns[4] += digit * TERNARY[corner(low, low >> 8, low >> 16)];
  patterns[5] += digit * TERNARY[rightCorner(low, low >> 8, low >> 16)];
  patterns[6] += digit * TERNARY[corner(high >> 24, high >> 16, high >> 8)];
  patterns[7] += digit * TERNARY[rightCorner(high >> 24, high >> 16, high >> 8)];
  patterns[8] += digit * TERNARY[diagonal((low & 0x08040201) | (high & 0x80402010))];
  patterns[9] += digit * TERNARY[diagonal((low & 0x10204080) | (high & 0x01020408))];
}

/** What the evaluation sees in a position, for the side to move. */
export class Features {
  /** Places among the weights. */
  readonly patterns: number[] = Array(PATTERNS).fill(0);
  /** These multiply the weights from `firstCount` on. */
  readonly counts: number[] = Array(COUNTS).fill(0);
  firstCount = 0;

  read(ownLow: number, ownHigh: number, otherLow: number, otherHigh: number): void {
    const { patterns, counts } = this;
    const emptyLow = ~(ownLow | otherLow);
    const emptyHigh = ~(ownHigh | otherHigh);
    const empties = count(emptyLow) + count(emptyHigh);
    const table = empties > LATE_FROM_EMPTIES ? 0 : KINDS;
    for (let i = 0; i < PATTERNS; i++) patterns[i] = (table + (i >> 2)) * ARRANGEMENTS;
    addPatterns(ownLow, ownHigh, 1, patterns);
    addPatterns(otherLow, otherHigh, 2, patterns);

    this.firstCount = FIRST_COUNT_WEIGHT + (Math.min(empties, 63) >> 2) * COUNTS;
    counts[0] = 1;
    counts[1] = empties & 1;
    counts[2] = Math.sqrt(findMoves(ownLow, ownHigh, otherLow, otherHigh)) - 2.5;
    counts[3] = Math.sqrt(findMoves(otherLow, otherHigh, ownLow, ownHigh)) - 2.5;
    const ownFrontier = countTouching(ownLow, ownHigh, emptyLow, emptyHigh);
    counts[4] = (countTouching(otherLow, otherHigh, emptyLow, emptyHigh) - ownFrontier) / 4;
    counts[5] = (2 * (count(ownLow) + count(ownHigh)) - 64 + empties) / 8;
    const ownCentre = count((ownLow & 0x3c3c0000) | (ownHigh & 0x3c3c));
    counts[6] = (ownCentre - count((otherLow & 0x3c3c0000) | (otherHigh & 0x3c3c))) / 4;
  }

  /** The expected final lead in discs. */
  weigh(weights: Float32Array): number {
    let sum = 0;
    for (let i = 0; i < PATTERNS; i++) sum += weights[this.patterns[i]];
    for (let i = 0; i < COUNTS; i++) sum += weights[this.firstCount + i] * this.counts[i];
    return sum;
  }
}
