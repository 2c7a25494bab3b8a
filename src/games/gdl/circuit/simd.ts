import { I32, signed, unsigned, V128 } from '../../../wasm/encode.js';

/** WebAssembly instructions as bytes. An expression leaves one value on the stack. */
export type Code = readonly number[];

/** The bytes of a vector, which holds one bit for each lane. */
export const VECTOR = 16;
export const LANES = 128;

export const integer = (value: number): Code => [0x41, ...signed(value)];

export const sequence = (...parts: Code[]): Code => ([] as number[]).concat(...parts);

const operation =
  (...opcode: number[]) =>
  (...operands: Code[]) =>
    sequence(...operands, opcode);

export const AND = [0xfd, 0x4e];
export const AND_NOT = [0xfd, 0x4f];
export const OR = [0xfd, 0x50];

export const not = operation(0xfd, 0x4d);
export const and = operation(...AND);
export const andNot = operation(...AND_NOT);
export const or = operation(...OR);
export const xor = operation(0xfd, 0x51);
/** The bits of the first operand where the third has ones, and of the second elsewhere. */
export const select = operation(0xfd, 0x52);
export const anyTrue = operation(0xfd, 0x53);
export const shiftLeft64 = operation(0xfd, 0xcb, 0x01);
export const shiftRight64 = operation(0xfd, 0xcd, 0x01);
export const add64 = operation(0xfd, 0xce, 0x01);
export const addIntegers = operation(0x6a);
export const multiplyIntegers = operation(0x6c);
export const shiftIntegerRight = operation(0x76);
export const below = operation(0x49);

export const ZERO: Code = [0xfd, 0x0c, ...new Array<number>(VECTOR).fill(0)];
const ORIGIN = integer(0);

export const load = (offset: number, base = ORIGIN): Code => [
  ...base,
  0xfd,
  0x00,
  4,
  ...unsigned(offset),
];
export const store = (offset: number, value: Code, base = ORIGIN) =>
  sequence(base, value, [0xfd, 0x0b, 4], unsigned(offset));
export const loadInteger = (base: Code, offset = 0) => sequence(base, [0x28, 2], unsigned(offset));
export const storeInteger = (base: Code, value: Code) => sequence(base, value, [0x36, 2, 0]);
export const copy = (to: number, from: number, bytes: number) =>
  sequence(integer(to), integer(from), integer(bytes), [0xfc, 0x0a, 0, 0]);

export const call = (index: number): Code => [0x10, ...unsigned(index)];
export const when = (condition: Code, then: Code, otherwise: Code = []) =>
  sequence(condition, [0x04, 0x40], then, [0x05], otherwise, [0x0b]);
export const repeatWhile = (body: Code, condition: Code) =>
  sequence([0x03, 0x40], body, condition, [0x0d, 0, 0x0b]);

/** A local variable. As code, it reads itself. It starts as zero. */
export type Local = Code & { set(value: Code): Code };

/** The locals of one function. */
export class Locals {
  readonly types: number[] = [];

  vector(): Local {
    return this.add(V128);
  }

  vectors(length: number): Local[] {
    return Array.from({ length }, () => this.vector());
  }

  integer(): Local {
    return this.add(I32);
  }

  private add(type: number): Local {
    const index = unsigned(this.types.push(type) - 1);
    return Object.assign([0x20, ...index], {
      set: (value: Code) => sequence(value, [0x21], index),
    });
  }
}
