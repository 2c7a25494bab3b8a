import { encodeModule, I32, i32, op, PAGE_BYTES, V128, v128 } from '../../../wasm/encode.js';
import type { Code, WasmFunction } from '../../../wasm/encode.js';
import { bits, i16x8, i32x4, i64x2 } from './instructions.js';
import type { Kernel } from './kernel.js';
import { TERM_BIASES, TERM_SHIFT, TERM_UNITS, UNIT_ONE, UNITS } from './net.js';
import type { Operation } from './square-sets.js';
import { TERMS } from './terms.js';

const { get, set } = op;

export async function simdKernel(bytes: number): Promise<Kernel> {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const module = encodeModule([advance(), weighTerms()]);
  const { instance } = await WebAssembly.instantiate(module, { env: { memory } });
  return { ...(instance.exports as unknown as Kernel), memory: memory.buffer };
}

/** Clips the eight sums in the local `levels`, and adds their weighed squares to `total`. */
function addOutput(total: number, levels: number, weights: Code): Code {
  const [zero, one] = [0, UNIT_ONE].map((level) => i16x8.splat(i32.const(level)));
  return [
    set(levels, i16x8.min(i16x8.max(get(levels), zero), one)),
    // A level times a weight fits 16 bits, which a level's square would not.
    set(total, i32x4.add(get(total), i32x4.dot(i16x8.mul(get(levels), weights), get(levels)))),
  ];
}

const sumOfLanes = (local: number): Code =>
  [0, 1, 2, 3].map((lane) => i32x4.lane(get(local), lane)).reduce(i32.add);

/** The vectors of sums that are kept in registers while the list is gone through. */
const BLOCK = 8;

function advance(): WasmFunction {
  const [sums, list, listEnd, outputs, entry, added, removed, total] = Array(8).keys();
  const vectors = Array.from({ length: BLOCK }, (_, index) => total + 1 + index);

  function block(start: number): Code {
    const each = (code: (vector: number, offset: number) => Code) =>
      vectors.map((vector, index) => code(vector, start + 16 * index));
    const change = (offset: number) =>
      i16x8.sub(v128.load(get(added), offset), v128.load(get(removed), offset));
    return [
      each((vector, offset) => set(vector, v128.load(get(sums), offset))),
      set(entry, get(list)),
      op.while(i32.less(get(entry), get(listEnd)), [
        set(added, i32.load(get(entry))),
        set(removed, i32.load(get(entry), 4)),
        each((vector, offset) => set(vector, i16x8.add(get(vector), change(offset)))),
        set(entry, i32.add(get(entry), i32.const(8))),
      ]),
      each((vector, offset) => [
        v128.store(get(sums), get(vector), offset),
        addOutput(total, vector, v128.load(get(outputs), offset)),
      ]),
    ];
  }

  return {
    name: 'advance',
    parameters: [I32, I32, I32, I32],
    results: [I32],
    locals: [I32, I32, I32, V128, ...vectors.map(() => V128)],
    body: [
      Array.from({ length: UNITS / (8 * BLOCK) }, (_, index) => block(16 * BLOCK * index)),
      sumOfLanes(total),
    ],
  };
}

/** A vector holds white's set and black's. `setAt` gives an earlier operation's. */
function codeOf(operation: Operation, men: Code, setAt: (place: number) => Code): Code {
  switch (operation.op) {
    case 'men':
      return v128.load(men, 16 * (operation.kind - 1));
    case 'constant':
      return i64x2.both(operation.bits);
    case 'shift':
      return (operation.by > 0 ? i64x2.shiftLeft : i64x2.shiftRight)(
        setAt(operation.a),
        i32.const(Math.abs(operation.by)),
      );
    case 'theirs':
      return bits.reverseBytes(setAt(operation.a));
    case 'ifAny':
      return i64x2.differs(setAt(operation.a), i64x2.both(0n));
    default:
      return bits[operation.op](setAt(operation.a), setAt(operation.b));
  }
}

function weighTerms(): WasmFunction {
  const [men, whiteRows, blackRows, outputs, count, total] = Array(6).keys();
  const sums = Array.from({ length: TERM_UNITS / 8 }, (_, index) => total + 1 + index);
  const firstSet = total + 1 + sums.length;
  const setAt = (place: number) => get(firstSet + place);
  const each = (code: (sum: number, offset: number) => Code) =>
    sums.map((sum, index) => code(sum, 16 * index));

  const addTerm = (place: number, term: number): Code =>
    [whiteRows, blackRows].map((rows, side) => [
      set(count, i16x8.splat(i64x2.countBits(setAt(place), side))),
      each((sum, offset) => {
        const weights = v128.load(get(rows), 2 * TERM_UNITS * term + offset);
        return set(sum, i16x8.add(get(sum), i16x8.mul(get(count), weights)));
      }),
    ]);

  return {
    name: 'weighTerms',
    parameters: [I32, I32, I32, I32],
    results: [I32],
    locals: Array<number>(firstSet + TERMS.operations.length - count).fill(V128),
    body: [
      each((sum, offset) => set(sum, v128.load(i32.const(2 * TERM_BIASES), offset))),
      TERMS.operations.map((operation, place) => [
        set(firstSet + place, codeOf(operation, get(men), setAt)),
        // A set is counted as soon as it is known, which frees its register.
        TERMS.counted.map((counted, term) => (counted === place ? addTerm(place, term) : [])),
      ]),
      each((sum, offset) => [
        set(sum, i16x8.shiftRight(get(sum), i32.const(TERM_SHIFT))),
        addOutput(total, sum, v128.load(get(outputs), offset)),
      ]),
      sumOfLanes(total),
    ],
  };
}
