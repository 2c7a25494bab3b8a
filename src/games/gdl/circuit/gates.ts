import { mix } from '../reasoner/store.js';
import { MOST, Uncompilable } from './budget.js';

/** Twice a node's number, plus 1 if it is negated. Node 0 is the constant. */
export type Wire = number;

export const FALSE: Wire = 0;
export const TRUE: Wire = 1;

export const not = (wire: Wire): Wire => wire ^ 1;
export const nodeOf = (wire: Wire) => wire >> 1;

/** Nodes whose values are the least fixpoint of their definitions, which may read one another. */
export interface Cycle {
  /** The nodes from `first` up to `end` were made for it. */
  first: number;
  end: number;
}

/** A node of a cycle. It can be updated once the nodes below `ready` have their values. */
export interface Latch {
  cycle: Cycle;
  ready: number;
}

/** A network of AND gates with negated wires. Equal gates are one node, made after its operands. */
export class Gates {
  /** By node: a gate's operands; a latch's definition; nothing for an input. */
  readonly operands: (readonly Wire[])[] = [[]];
  readonly latches = new Map<number, Latch>();
  private readonly byHash = new Map<number, number>();

  get size(): number {
    return this.operands.length;
  }

  input(): Wire {
    return this.add([]);
  }

  and(wires: readonly Wire[]): Wire {
    const operands = simplifyProduct(wires);
    if (!operands) return FALSE;
    if (operands.length <= 1) return operands[0] ?? TRUE;
    for (let hash = operands.reduce(mix, 0) & 0x3fffffff; ; hash++) {
      const node = this.byHash.get(hash);
      if (node === undefined) {
        this.byHash.set(hash, this.size);
        return this.add(operands);
      }
      const known = this.operands[node];
      if (known.length === operands.length && known.every((wire, at) => wire === operands[at]))
        return 2 * node;
    }
  }

  or(wires: readonly Wire[]): Wire {
    return not(this.and(wires.map(not)));
  }

  /** Turns an input into a latch of the cycle. */
  define(latch: Wire, definition: Wire, cycle: Cycle): void {
    this.operands[nodeOf(latch)] = [definition];
    this.latches.set(nodeOf(latch), { cycle, ready: this.size });
    cycle.end = this.size;
  }

  private add(operands: readonly Wire[]): Wire {
    if (this.size >= MOST.gates) throw new Uncompilable('its circuit is too large');
    return 2 * (this.operands.push(operands) - 1);
  }
}

/** The wires in order, without repeats and constants; undefined if they cannot all be true. */
export function simplifyProduct(wires: readonly Wire[]): Wire[] | undefined {
  const kept: Wire[] = [];
  const sorted = wires.length > 8 ? Int32Array.from(wires).sort() : wires;
  for (const wire of sorted) {
    if (wire === FALSE) return undefined;
    if (wire === TRUE) continue;
    let at = kept.length;
    while (at > 0 && kept[at - 1] > wire) at--;
    if (at > 0 && kept[at - 1] === wire) continue;
    if ((at > 0 && kept[at - 1] === not(wire)) || (at < kept.length && kept[at] === not(wire)))
      return undefined;
    if (at === kept.length) kept.push(wire);
    else kept.splice(at, 0, wire);
  }
  return kept;
}
