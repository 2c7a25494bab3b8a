import { LIMITS } from '../limits.js';
import type { Term } from '../syntax/term.js';

/** A limit was passed; whoever catches it knows the rule to blame. */
export class Overrun extends Error {}

export const ABSENT = -1;
/** From a term's id to its first part. */
export const PARTS = 2;

export const mix = (hash: number, value: number) => {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
};

/**
 * Ground terms, each kept once, so that equal terms have equal ids. An id is an offset in `cells`,
 * where a term is: its number of parts (0 for a symbol), its size in symbols, the ids of its parts.
 */
export class Store {
  cells = new Int32Array(1 << 12);
  /** The cells in use. No term has the id 0, which marks a free slot of the hash table. */
  used = 1;
  private slots = new Int32Array(1 << 10);
  private lists = 0;
  private readonly symbolIds = new Map<string, number>();
  private readonly names = new Map<number, string>();

  add(term: Term): number {
    if (typeof term !== 'string') {
      const parts = Int32Array.from(term, (part) => this.add(part));
      return this.list(parts, 0, parts.length, true);
    }
    let id = this.symbolIds.get(term);
    if (id === undefined) {
      id = this.allocate(0, 1);
      this.symbolIds.set(term, id);
      this.names.set(id, term);
    }
    return id;
  }

  term(id: number): Term {
    const length = this.cells[id];
    if (length === 0) return this.names.get(id)!;
    return Array.from({ length }, (_, at) => this.term(this.part(id, at)));
  }

  part(id: number, at: number): number {
    return this.cells[id + PARTS + at];
  }

  /** The list whose parts stand in `parts` from `start`. If it is new, it is `ABSENT` or created. */
  list(parts: Int32Array, start: number, length: number, create: boolean): number {
    const { cells, slots } = this;
    const mask = slots.length - 1;
    let slot = hashOf(parts, start, length) & mask;
    for (let id = slots[slot]; id !== 0; id = slots[(slot = (slot + 1) & mask)]) {
      if (cells[id] !== length) continue;
      let at = 0;
      while (at < length && cells[id + PARTS + at] === parts[start + at]) at++;
      if (at === length) return id;
    }
    if (!create) return ABSENT;

    let size = 0;
    for (let at = 0; at < length; at++) size += cells[parts[start + at] + 1];
    if (size > LIMITS.termSize) {
      throw new Overrun(`a term grows past the limit of ${LIMITS.termSize} symbols`);
    }
    const id = this.allocate(length, size);
    for (let at = 0; at < length; at++) this.cells[id + PARTS + at] = parts[start + at];
    slots[slot] = id;
    if (++this.lists * 2 > slots.length) this.rehash();
    return id;
  }

  private allocate(length: number, size: number): number {
    const id = this.used;
    this.used += PARTS + length;
    if (this.used > this.cells.length) {
      if (this.used > 1 << 25) throw new Overrun('it derives more facts than fit in memory');
      const larger = new Int32Array(this.cells.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells[id] = length;
    this.cells[id + 1] = size;
    return id;
  }

  private rehash(): void {
    const slots = new Int32Array(this.slots.length * 4);
    const mask = slots.length - 1;
    for (const id of this.slots) {
      if (id === 0) continue;
      let slot = hashOf(this.cells, id + PARTS, this.cells[id]) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = id;
    }
    this.slots = slots;
  }
}

function hashOf(parts: Int32Array, start: number, length: number): number {
  let hash = length;
  for (let at = 0; at < length; at++) hash = mix(hash, parts[start + at]);
  return hash;
}
