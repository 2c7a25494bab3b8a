import { layoutFor, type Layout } from '../checkers.js';
import { BAR, CHECKERS, OFF, opponent, type Side } from '../state.js';

/**
 * The engine's form of a position: the counts of the side about to roll, from `OFF` to `BAR`,
 * then the other side's, each by its own point numbers.
 */
export type Position = Uint8Array;

/** Where each side's counts begin. */
export const OWN = 0;
export const OTHER = BAR + 1;
export const POSITION_SIZE = 2 * OTHER;

/** The last point that is outside the other side's home board. */
export const LAST_OUTFIELD_POINT = 18;

export function positionFor(layout: Layout, onRoll: Side): Position {
  return Uint8Array.from([...layout[onRoll], ...layout[opponent(onRoll)]]);
}

export function layoutOf(position: Position, onRoll: Side): Layout {
  return layoutFor(onRoll, [...position.subarray(OWN, OTHER)], [...position.subarray(OTHER)]);
}

/** Writes the same position with the other side about to roll. */
export function turn(position: Position, turned: Position): Position {
  for (let point = OFF; point <= BAR; point++) {
    turned[OWN + point] = position[OTHER + point];
    turned[OTHER + point] = position[OWN + point];
  }
  return turned;
}

export function rearOf(position: Position, side: number): number {
  let point = BAR;
  while (point > OFF && position[side + point] === 0) point--;
  return point;
}

export function pipsOf(position: Position, side: number): number {
  let pips = 0;
  for (let point = 1; point <= BAR; point++) pips += point * position[side + point];
  return pips;
}

export const inContact = (position: Position): boolean =>
  rearOf(position, OWN) + rearOf(position, OTHER) > BAR;

/** The side that has just played has borne off its last checker. */
export const isLost = (position: Position): boolean => position[OTHER + OFF] === CHECKERS;

export function hashOf(position: Position, seed: number): number {
  let hash = seed;
  for (let cell = 0; cell < POSITION_SIZE; cell += 2) {
    hash = Math.imul(hash ^ position[cell] ^ (position[cell + 1] << 8), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** The 21 rolls, with the number of ways to throw each. */
export const ROLLS = [1, 2, 3, 4, 5, 6].flatMap((high) =>
  Array.from({ length: high }, (_, index) => ({
    high,
    low: index + 1,
    ways: high === index + 1 ? 1 : 2,
  })),
);
