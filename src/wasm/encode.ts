// Writes WebAssembly modules at run time, so the package needs no compiler and ships no binary.
// The numbers are those of the WebAssembly 2.0 binary format.

/** Bytes, nested as deeply as is convenient. */
export type Code = number | Uint8Array | readonly Code[];

export const I32 = 0x7f;
export const V128 = 0x7b;

export const PAGE_BYTES = 65536;

export interface WasmFunction {
  /** The name to export it by, if any. */
  name?: string;
  parameters: readonly number[];
  results?: readonly number[];
  /** Numbered after the parameters. */
  locals?: readonly number[];
  body: Code;
}

export function unsigned(value: number): number[] {
  const bytes = [];
  for (; value > 0x7f; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  return [...bytes, value];
}

export function signed(value: number): number[] {
  const bytes = [];
  for (; value > 0x3f || value < -0x40; value >>= 7) bytes.push((value & 0x7f) | 0x80);
  return [...bytes, value & 0x7f];
}

const simd = (opcode: number) => [0xfd, unsigned(opcode)];
const atOffset = (opcode: Code, alignment: number, offset: number) => [
  opcode,
  alignment,
  unsigned(offset),
];

/** Instructions as expressions: operands come first, as the stack machine wants them. */
export const op = {
  get: (local: number): Code => [0x20, unsigned(local)],
  set: (local: number, value: Code): Code => [value, 0x21, unsigned(local)],
  /** Runs `body` for as long as `condition` is not zero. */
  while: (condition: Code, body: Code): Code => [
    [0x02, 0x40, 0x03, 0x40],
    [condition, 0x45, 0x0d, 1],
    body,
    [0x0c, 0, 0x0b, 0x0b],
  ],
};

export const i32 = {
  const: (value: number): Code => [0x41, signed(value)],
  load: (address: Code, offset = 0): Code => [address, atOffset(0x28, 2, offset)],
  store: (address: Code, value: Code, offset = 0): Code => [
    address,
    value,
    atOffset(0x36, 2, offset),
  ],
  less: (a: Code, b: Code): Code => [a, b, 0x48],
  add: (a: Code, b: Code): Code => [a, b, 0x6a],
  mul: (a: Code, b: Code): Code => [a, b, 0x6c],
};

export const v128 = {
  load: (address: Code, offset = 0): Code => [address, atOffset(simd(0), 4, offset)],
  loadSplat32: (address: Code, offset = 0): Code => [address, atOffset(simd(9), 2, offset)],
  store: (address: Code, value: Code, offset = 0): Code => [
    address,
    value,
    atOffset(simd(11), 4, offset),
  ],
};

export const f32x4 = {
  add: (a: Code, b: Code): Code => [a, b, simd(228)],
  mul: (a: Code, b: Code): Code => [a, b, simd(230)],
};

function lengthOf(code: Code): number {
  if (typeof code === 'number') return 1;
  if (code instanceof Uint8Array) return code.length;
  return code.reduce<number>((sum, part) => sum + lengthOf(part), 0);
}

/** Returns where the next byte goes. */
function write(code: Code, bytes: Uint8Array, at: number): number {
  if (typeof code === 'number') bytes[at++] = code;
  else if (code instanceof Uint8Array) {
    bytes.set(code, at);
    at += code.length;
  } else for (const part of code) at = write(part, bytes, at);
  return at;
}

function flatten(code: Code): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(lengthOf(code));
  write(code, bytes, 0);
  return bytes;
}

const sized = (code: Code): Code => [unsigned(lengthOf(code)), code];

const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const text = (name: string): Code => list([...new TextEncoder().encode(name)]);

/** A module of these functions that imports its memory as `env.memory`. */
export function encodeModule(functions: readonly WasmFunction[]): Uint8Array<ArrayBuffer> {
  const types = functions.map(({ parameters, results = [] }) => [
    0x60,
    list(parameters),
    list(results),
  ]);
  const exports = functions.flatMap(({ name }, index) =>
    name === undefined ? [] : [[text(name), 0, unsigned(index)]],
  );
  const bodies = functions.map(({ locals = [], body }) =>
    sized([list(locals.map((type) => [1, type])), body, 0x0b]),
  );
  return flatten([
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    [1, sized(list(types))],
    [2, sized(list([[text('env'), text('memory'), 2, 0, 0]]))],
    [3, sized(list(functions.map((_, index) => unsigned(index))))],
    [7, sized(list(exports))],
    [10, sized(list(bodies))],
  ]);
}
