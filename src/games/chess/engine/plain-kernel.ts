import type { Kernel } from './kernel.js';
import * as net from './net.js';
import type { Operation } from './square-sets.js';
import { TERMS } from './terms.js';

const { TERM_BIASES, TERM_SHIFT, TERM_UNITS, UNIT_ONE, UNITS } = net;

/** The same numbers as `simdKernel` gives, where WebAssembly cannot be used. */
export function plainKernel(bytes: number): Kernel {
  const memory = new ArrayBuffer(bytes);
  const numbers = new Int16Array(memory);
  const places = new Int32Array(memory);
  const termSums = new Int16Array(TERM_UNITS);
  /** Four words for each operation: white's lower and upper half of the board, then black's. */
  const sets = new Int32Array(4 * TERMS.operations.length);
  const steps = TERMS.operations.map((operation, place) => stepOf(operation, sets, 4 * place));
  const menSets = TERMS.operations.flatMap((operation, place) =>
    operation.op === 'men' ? [{ from: 4 * (operation.kind - 1), to: 4 * place }] : [],
  );

  function weighed(sum: number, weightAt: number): number {
    const level = Math.min(Math.max(sum, 0), UNIT_ONE);
    return Math.imul(level * level, numbers[weightAt]);
  }

  function addTerms(side: number, rows: number): void {
    TERMS.counted.forEach((place, term) => {
      const count =
        countBits(sets[4 * place + 2 * side]) + countBits(sets[4 * place + 2 * side + 1]);
      if (count === 0) return;
      const row = (rows >> 1) + TERM_UNITS * term;
      for (let unit = 0; unit < TERM_UNITS; unit++) termSums[unit] += count * numbers[row + unit];
    });
  }

  return {
    memory,
    advance(sums, list, listEnd, outputs) {
      const first = sums >> 1;
      for (let entry = list >> 2; entry < listEnd >> 2; entry += 2) {
        const added = places[entry] >> 1;
        const removed = places[entry + 1] >> 1;
        for (let unit = 0; unit < UNITS; unit++) {
          numbers[first + unit] += numbers[added + unit] - numbers[removed + unit];
        }
      }
      let total = 0;
      for (let unit = 0; unit < UNITS; unit++) {
        total = (total + weighed(numbers[first + unit], (outputs >> 1) + unit)) | 0;
      }
      return total;
    },
    weighTerms(men, whiteRows, blackRows, outputs) {
      for (const { from, to } of menSets) {
        for (let word = 0; word < 4; word++) sets[to + word] = places[(men >> 2) + from + word];
      }
      for (const step of steps) step?.();
      termSums.set(numbers.subarray(TERM_BIASES, TERM_BIASES + TERM_UNITS));
      addTerms(0, whiteRows);
      addTerms(1, blackRows);
      let total = 0;
      for (let unit = 0; unit < TERM_UNITS; unit++) {
        total = (total + weighed(termSums[unit] >> TERM_SHIFT, (outputs >> 1) + unit)) | 0;
      }
      return total;
    },
  };
}

/** What works out the set at `to` from earlier ones. A constant is written here, once. */
function stepOf(operation: Operation, sets: Int32Array, to: number): (() => void) | undefined {
  if (operation.op === 'constant') new BigUint64Array(sets.buffer, 4 * to, 2).fill(operation.bits);
  if (!('a' in operation)) return undefined;
  const a = 4 * operation.a;
  const b = 'b' in operation ? 4 * operation.b : 0;
  switch (operation.op) {
    case 'and':
      return () => {
        for (let word = 0; word < 4; word++) sets[to + word] = sets[a + word] & sets[b + word];
      };
    case 'or':
      return () => {
        for (let word = 0; word < 4; word++) sets[to + word] = sets[a + word] | sets[b + word];
      };
    case 'without':
      return () => {
        for (let word = 0; word < 4; word++) sets[to + word] = sets[a + word] & ~sets[b + word];
      };
    case 'ifAny':
      return () => {
        for (let word = 0; word < 4; word++)
          sets[to + word] = sets[a + word] | sets[a + (word ^ 1)] ? -1 : 0;
      };
    case 'theirs':
      return () => {
        for (let word = 0; word < 4; word++) sets[to + word] = reverseBytes(sets[a + 3 - word]);
      };
    case 'shift':
      return () => {
        shift(sets, a, to, operation.by);
        shift(sets, a + 2, to + 2, operation.by);
      };
  }
}

/** JavaScript takes the length of a shift modulo 32. */
function shift(sets: Int32Array, from: number, to: number, by: number): void {
  const low = sets[from];
  const high = sets[from + 1];
  if (by > 0) {
    sets[to] = by >= 32 ? 0 : low << by;
    sets[to + 1] = by >= 32 ? low << by : (high << by) | (low >>> (32 - by));
  } else {
    sets[to] = by <= -32 ? high >>> -by : (low >>> -by) | (high << (32 + by));
    sets[to + 1] = by <= -32 ? 0 : high >>> -by;
  }
}

const reverseBytes = (word: number) =>
  (word << 24) | ((word & 0xff00) << 8) | ((word >>> 8) & 0xff00) | (word >>> 24);

function countBits(word: number): number {
  let count = 0;
  for (; word !== 0; word &= word - 1) count++;
  return count;
}
