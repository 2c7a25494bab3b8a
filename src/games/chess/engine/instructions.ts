// The vector instructions on whole numbers that only the chess net needs. They are kept out of
// wasm/encode.ts, which other games download.
import { unsigned, type Code } from '../../../wasm/encode.js';

const simd =
  (opcode: number) =>
  (...operands: Code[]): Code => [operands, 0xfd, unsigned(opcode)];

const BYTES = Array.from({ length: 16 }, (_, index) => index);
const I64_POPCNT = 0x7b;
const I32_WRAP_I64 = 0xa7;

export const bits = {
  and: simd(78),
  without: simd(79),
  or: simd(80),
  reverseBytes: (vector: Code): Code => [simd(13)(vector, vector), BYTES.map((at) => 15 - at)],
};

export const i16x8 = {
  splat: simd(16),
  shiftRight: simd(140),
  add: simd(142),
  sub: simd(145),
  mul: simd(149),
  min: simd(150),
  max: simd(152),
};

export const i32x4 = {
  add: simd(174),
  /** Multiplies two `i16x8`, and adds neighbours. */
  dot: simd(186),
  lane: (vector: Code, lane: number): Code => [simd(27)(vector), lane],
};

export const i64x2 = {
  both: (value: bigint): Code => [
    simd(12)(),
    BYTES.map((at) => Number((value >> BigInt(8 * (at & 7))) & 255n)),
  ],
  shiftLeft: simd(203),
  shiftRight: simd(205),
  differs: simd(215),
  /** Gives an `i32`. */
  countBits: (vector: Code, lane: number): Code => [
    simd(29)(vector),
    lane,
    I64_POPCNT,
    I32_WRAP_I64,
  ],
};
