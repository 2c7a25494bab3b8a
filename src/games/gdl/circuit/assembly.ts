import { call, Locals, sequence, unsigned, type Code } from './simd.js';

const sized = (bytes: Code) => sequence(unsigned(bytes.length), bytes);
const list = (items: Code[]) => sequence(unsigned(items.length), items.flat());
const name = (text: string) => sized([...new TextEncoder().encode(text)]);
const section = (id: number, content: Code) => sequence([id], sized(content));

/** A module whose functions take and give nothing, and share one exported memory. */
export class Assembly {
  private readonly bodies: Uint8Array[] = [];
  private readonly exports: Code[] = [sequence(name('memory'), [2, 0])];

  /** Adds a function, and returns the code that calls it. */
  define(code: Code, locals = new Locals(), exportAs?: string): Code {
    const index = this.bodies.length;
    const body = sequence(list(locals.types.map((type) => [1, type])), code, [0x0b]);
    this.bodies.push(Uint8Array.from(sized(body)));
    if (exportAs) this.exports.push(sequence(name(exportAs), [0], unsigned(index)));
    return call(index);
  }

  encode(memoryBytes: number): Uint8Array<ArrayBuffer> {
    const count = unsigned(this.bodies.length);
    const size = this.bodies.reduce((sum, { length }) => sum + length, 0);
    const head = sequence(
      [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, list([[0x60, 0, 0]])),
      section(3, list(this.bodies.map(() => [0]))),
      section(5, list([[0, ...unsigned(Math.ceil(memoryBytes / 65536))]])),
      section(7, list(this.exports)),
      [10, ...unsigned(count.length + size), ...count],
    );
    const bytes = new Uint8Array(head.length + size);
    let at = 0;
    for (const part of [head, ...this.bodies]) {
      bytes.set(part, at);
      at += part.length;
    }
    return bytes;
  }
}
