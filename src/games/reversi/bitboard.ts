// A set of squares is two 32-bit numbers, rows 1 to 4 and rows 5 to 8, with a1 as the lowest bit.
// A function that makes a set leaves it in `found`, since returning a pair would allocate.
import { DIRECTIONS, Fields } from '../grid/fields.js';

export const found = new Int32Array(2);

/** Every column but a and h, from which a sideways step would wrap around. */
const INNER = 0x7e7e7e7e;

export function count(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Finds the squares on which the first side can play, and gives their number. */
export function findMoves(
  ownLow: number,
  ownHigh: number,
  otherLow: number,
  otherHigh: number,
): number {
  const innerLow = otherLow & INNER;
  const innerHigh = otherHigh & INNER;
  found[0] = alongRows(ownLow, innerLow);
  found[1] = alongRows(ownHigh, innerHigh);
  addAcrossRows(ownLow, ownHigh, innerLow, innerHigh, 7);
  addAcrossRows(ownLow, ownHigh, otherLow, otherHigh, 8);
  addAcrossRows(ownLow, ownHigh, innerLow, innerHigh, 9);
  found[0] &= ~(ownLow | otherLow);
  found[1] &= ~(ownHigh | otherHigh);
  return count(found[0]) + count(found[1]);
}

function alongRows(own: number, inner: number): number {
  // Adding carries through a run of discs, to the square just past it.
  const rightwards = ((((own << 1) & inner) + inner) | 0) & ~inner;
  const pairs = inner & (inner >>> 1);
  let run = (own >>> 1) & inner;
  run |= (run >>> 1) & inner;
  run |= (run >>> 2) & pairs;
  run |= (run >>> 2) & pairs;
  return rightwards | (run >>> 1);
}

/** A half has four rows, so a run takes three steps in it before it crosses to the other half. */
function addAcrossRows(
  ownLow: number,
  ownHigh: number,
  low: number,
  high: number,
  step: number,
): void {
  const back = 32 - step;
  let first = (ownLow << step) & low;
  first |= (first << step) & low;
  first |= (first << step) & low;
  let second = ((ownHigh << step) | ((ownLow | first) >>> back)) & high;
  second |= (second << step) & high;
  second |= (second << step) & high;
  found[0] |= first << step;
  found[1] |= (second << step) | (first >>> back);

  first = (ownHigh >>> step) & high;
  first |= (first >>> step) & high;
  first |= (first >>> step) & high;
  second = ((ownLow >>> step) | ((ownHigh | first) << back)) & low;
  second |= (second >>> step) & low;
  second |= (second >>> step) & low;
  found[1] |= first >>> step;
  found[0] |= (second >>> step) | (first << back);
}

/** For each square, its eight rays as sets. The first four lead to lower squares. */
const RAYS = new Int32Array(64 * 16);
const FIELDS = new Fields(8);
for (const square of FIELDS.all) {
  DIRECTIONS.forEach((step, ray) => {
    for (const on of FIELDS.ray(square, step)) RAYS[16 * square + 2 * ray + (on >> 5)] |= 1 << on;
  });
}

/** Finds the discs that the first side turns by playing on a square. */
export function findFlips(
  square: number,
  ownLow: number,
  ownHigh: number,
  otherLow: number,
  otherHigh: number,
): void {
  let low = 0;
  let high = 0;
  // On each ray, the nearest square that is not the other side's must be the mover's.
  for (let at = 16 * square; at < 16 * square + 8; at += 2) {
    const stopsHigh = RAYS[at + 1] & ~otherHigh;
    const stops = stopsHigh || RAYS[at] & ~otherLow;
    const stop = stops === 0 ? 0 : 1 << (31 - Math.clz32(stops));
    if ((stop & (stopsHigh ? ownHigh : ownLow)) === 0) continue;
    const beyond = ~((stop - 1) | stop);
    high |= stopsHigh ? RAYS[at + 1] & beyond : RAYS[at + 1];
    if (!stopsHigh) low |= RAYS[at] & beyond;
  }
  for (let at = 16 * square + 8; at < 16 * square + 16; at += 2) {
    const stopsLow = RAYS[at] & ~otherLow;
    const stops = stopsLow || RAYS[at + 1] & ~otherHigh;
    const stop = stops & -stops;
    if ((stop & (stopsLow ? ownLow : ownHigh)) === 0) continue;
    low |= stopsLow ? RAYS[at] & (stop - 1) : RAYS[at];
    if (!stopsLow) high |= RAYS[at + 1] & (stop - 1);
  }
  found[0] = low;
  found[1] = high;
}

/** How many of the squares in `empty` touch one of the discs. */
export function countTouching(
  low: number,
  high: number,
  emptyLow: number,
  emptyHigh: number,
): number {
  const wideLow = low | ((low << 1) & 0xfefefefe) | ((low >>> 1) & 0x7f7f7f7f);
  const wideHigh = high | ((high << 1) & 0xfefefefe) | ((high >>> 1) & 0x7f7f7f7f);
  return (
    count(emptyLow & (wideLow | (wideLow << 8) | (wideLow >>> 8) | (wideHigh << 24))) +
    count(emptyHigh & (wideHigh | (wideHigh << 8) | (wideHigh >>> 8) | (wideLow >>> 24)))
  );
}
