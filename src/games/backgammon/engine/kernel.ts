import { encodeModule, f32x4, I32, i32, op, PAGE_BYTES, V128, v128 } from '../../../wasm/encode.js';
import type { WasmFunction } from '../../../wasm/encode.js';
import { warnOfRefusal } from '../../../wasm/refusal.js';

/** A layer's width is a multiple of this: eight vectors, which fit the registers of any SIMD unit. */
export const BLOCK = 32;

/**
 * The two loops that a net spends its time in. Most inputs and units are zero, so a layer is a sum
 * over a list of the others. All places count 32-bit words in one memory, and a list is pairs of
 * words: a row's number, then its factor as a float.
 */
export interface Kernel {
  memory: ArrayBuffer;
  /** `out` = `start` + the listed rows of `weights`, each times its factor. */
  sumRows(
    weights: number,
    width: number,
    list: number,
    listEnd: number,
    start: number,
    out: number,
  ): void;
  /** Lists the positive ones among `count` units, and gives the list's end. */
  listPositive(units: number, count: number, list: number): number;
}

/** WebAssembly SIMD where it is there and allowed. */
export async function fastestKernel(words: number): Promise<Kernel> {
  return simdKernel(words).catch((cause) => {
    warnOfRefusal(cause);
    return plainKernel(words);
  });
}

export function plainKernel(words: number): Kernel {
  const memory = new ArrayBuffer(4 * words);
  const floats = new Float32Array(memory);
  const integers = new Int32Array(memory);
  return {
    memory,
    sumRows(weights, width, list, listEnd, start, out) {
      floats.copyWithin(out, start, start + width);
      for (let entry = list; entry < listEnd; entry += 2) {
        const row = weights + integers[entry] * width;
        const factor = floats[entry + 1];
        for (let unit = 0; unit < width; unit++) floats[out + unit] += factor * floats[row + unit];
      }
    },
    listPositive(units, count, list) {
      for (let unit = 0; unit < count; unit++) {
        if (floats[units + unit] <= 0) continue;
        integers[list++] = unit;
        floats[list++] = floats[units + unit];
      }
      return list;
    },
  };
}

export async function simdKernel(words: number): Promise<Kernel> {
  const memory = new WebAssembly.Memory({ initial: Math.ceil((4 * words) / PAGE_BYTES) });
  const bytes = encodeModule([sumRows(), listPositive()]);
  const { instance } = await WebAssembly.instantiate(bytes, { env: { memory } });
  return { ...(instance.exports as unknown as Kernel), memory: memory.buffer };
}

const { get, set } = op;
const addressOf = (...parts: Parameters<typeof i32.add>) =>
  i32.mul(i32.add(...parts), i32.const(4));
const increase = (local: number, amount: number) =>
  set(local, i32.add(get(local), i32.const(amount)));

function sumRows(): WasmFunction {
  const [weights, width, list, listEnd, start, out, column, entry, address, factor] =
    Array(10).keys();
  const sums = Array.from({ length: BLOCK / 4 }, (_, index) => factor + 1 + index);
  const addRow = [
    set(address, i32.mul(get(entry), i32.const(4))),
    set(factor, v128.loadSplat32(get(address), 4)),
    set(
      address,
      addressOf(i32.add(get(weights), get(column)), i32.mul(i32.load(get(address)), get(width))),
    ),
    sums.map((sum, index) =>
      set(sum, f32x4.add(get(sum), f32x4.mul(get(factor), v128.load(get(address), 16 * index)))),
    ),
  ];
  return {
    name: 'sumRows',
    parameters: Array(6).fill(I32),
    locals: [I32, I32, I32, V128, ...sums.map(() => V128)],
    body: op.while(i32.less(get(column), get(width)), [
      set(address, addressOf(get(start), get(column))),
      sums.map((sum, index) => set(sum, v128.load(get(address), 16 * index))),
      set(entry, get(list)),
      op.while(i32.less(get(entry), get(listEnd)), [addRow, increase(entry, 2)]),
      set(address, addressOf(get(out), get(column))),
      sums.map((sum, index) => v128.store(get(address), get(sum), 16 * index)),
      increase(column, BLOCK),
    ]),
  };
}

/** Writes every unit and steps on only after a positive one: a branch here is a coin toss. */
function listPositive(): WasmFunction {
  const [units, count, list, unit, bits] = Array(5).keys();
  const address = i32.mul(get(list), i32.const(4));
  // A positive float's bits are a positive integer.
  const step = i32.mul(i32.less(i32.const(0), get(bits)), i32.const(2));
  return {
    name: 'listPositive',
    parameters: [I32, I32, I32],
    results: [I32],
    locals: [I32, I32],
    body: [
      op.while(i32.less(get(unit), get(count)), [
        set(bits, i32.load(addressOf(get(units), get(unit)))),
        i32.store(address, get(unit)),
        i32.store(address, get(bits), 4),
        set(list, i32.add(get(list), step)),
        increase(unit, 1),
      ]),
      get(list),
    ],
  };
}
