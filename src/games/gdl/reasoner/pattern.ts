import { isVariable, variablesOf, type Term } from '../syntax/term.js';
import { ABSENT, PARTS, type Store } from './store.js';

/**
 * A term made ready for one place in a rule, where it is known which variables have values.
 * A positive number is a ground term's id. A negative one is `~(2 * slot)` for a variable that has
 * a value, and `~(2 * slot + 1)` for one that gets its value here.
 */
export type Pattern = number | Pattern[];

/** The values of a rule's variables, by slot. */
export type Values = number[];

/** The variables of one rule, as its conditions are compiled from first to last. */
export class Scope {
  readonly bound = new Set<string>();
  private readonly slots = new Map<string, number>();

  constructor(readonly store: Store) {}

  newValues(): Values {
    return new Array<number>(this.slots.size).fill(0);
  }

  knows(term: Term): boolean {
    if (typeof term !== 'string') return term.every((part) => this.knows(part));
    return !isVariable(term) || this.bound.has(term);
  }

  /** After this, the term's variables count as bound. */
  pattern(term: Term): Pattern {
    if (variablesOf(term).size === 0) return this.store.add(term);
    if (typeof term !== 'string') return term.map((part) => this.pattern(part));
    if (!this.slots.has(term)) this.slots.set(term, this.slots.size);
    const code = 2 * this.slots.get(term)! + (this.bound.has(term) ? 0 : 1);
    this.bound.add(term);
    return ~code;
  }

  /** Compiles something whose bindings do not outlast it. */
  briefly<Result>(compile: () => Result): Result {
    const before = new Set(this.bound);
    const result = compile();
    for (const variable of this.bound) if (!before.has(variable)) this.bound.delete(variable);
    return result;
  }
}

export function match(cells: Int32Array, pattern: Pattern, id: number, values: Values): boolean {
  if (typeof pattern === 'number') return matchLeaf(pattern, id, values);
  if (cells[id] !== pattern.length) return false;
  for (let at = 0; at < pattern.length; at++) {
    const part = pattern[at];
    const found = cells[id + PARTS + at];
    const fits =
      typeof part === 'number' ? matchLeaf(part, found, values) : match(cells, part, found, values);
    if (!fits) return false;
  }
  return true;
}

function matchLeaf(leaf: number, id: number, values: Values): boolean {
  if (leaf > 0) return leaf === id;
  if ((~leaf & 1) === 0) return values[~leaf >> 1] === id;
  values[~leaf >> 1] = id;
  return true;
}

let scratch = new Int32Array(256);

/** The id of a pattern whose variables all have values; without `create`, `ABSENT` if it is new. */
export function build(
  store: Store,
  pattern: Pattern,
  values: Values,
  create = true,
  start = 0,
): number {
  if (typeof pattern === 'number') return pattern > 0 ? pattern : values[~pattern >> 1];
  const end = start + pattern.length;
  if (end > scratch.length) scratch = Int32Array.from({ length: 2 * end }, (_, at) => scratch[at]);
  for (let at = 0; at < pattern.length; at++) {
    const part = pattern[at];
    let id;
    if (typeof part === 'number') id = part > 0 ? part : values[~part >> 1];
    else if ((id = build(store, part, values, create, end)) === ABSENT) return ABSENT;
    scratch[start + at] = id;
  }
  return store.list(scratch, start, pattern.length, create);
}
