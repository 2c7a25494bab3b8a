import { seededRandom } from '../../match/random.js';

/** Random 32-bit numbers, the same each time. A position's hash is the XOR of those of its parts. */
export function hashKeys(count: number): [low: Int32Array, high: Int32Array] {
  const random = seededRandom(1);
  const keys = () => Int32Array.from({ length: count }, () => random() * 2 ** 32);
  return [keys(), keys()];
}

/** Spreads every bit of a number over all 32. */
export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}
