/** A stored value is the true one, or the least or the most that it can be. */
export const EXACT = 0;
export const AT_LEAST = 1;
export const AT_MOST = 2;

// An entry's four words. Two entries make a bucket: the first keeps the work that cost most to do,
// and the second the latest.
const KEY = 0;
const VALUE = 1;
const MOVE = 2;
/** The effort (the logarithm of the nodes searched) << 16 | the depth << 2 | the bound. */
const FACTS = 3;
const ENTRY = 4;

export class Transpositions {
  private readonly words: Int32Array;
  readonly #mask: number;

  constructor(bucketBits: number) {
    this.words = new Int32Array((2 * ENTRY) << bucketBits);
    this.#mask = (1 << bucketBits) - 1;
  }

  /** The position's entry, or -1. */
  find(keyLow: number, keyHigh: number): number {
    const { words } = this;
    const first = (keyLow & this.#mask) * 2 * ENTRY;
    if (words[first + KEY] === keyHigh && words[first + FACTS] !== 0) return first;
    const second = first + ENTRY;
    return words[second + KEY] === keyHigh && words[second + FACTS] !== 0 ? second : -1;
  }

  value(entry: number): number {
    return this.words[entry + VALUE];
  }

  move(entry: number): number {
    return this.words[entry + MOVE];
  }

  depth(entry: number): number {
    return (this.words[entry + FACTS] & 0xffff) >> 2;
  }

  bound(entry: number): number {
    return this.words[entry + FACTS] & 3;
  }

  store(
    keyLow: number,
    keyHigh: number,
    value: number,
    move: number,
    depth: number,
    bound: number,
    nodes: number,
  ): void {
    const { words } = this;
    const effort = 32 - Math.clz32(nodes);
    let entry = (keyLow & this.#mask) * 2 * ENTRY;
    if (words[entry + KEY] !== keyHigh && words[entry + FACTS] >> 16 > effort) entry += ENTRY;
    words[entry + KEY] = keyHigh;
    words[entry + VALUE] = value;
    words[entry + MOVE] = move;
    words[entry + FACTS] = (effort << 16) | (depth << 2) | bound;
  }
}
