import type { Term } from '../syntax/term.js';
import { build, type Pattern, type Scope, type Values } from './pattern.js';
import { ABSENT, mix, PARTS, type Store } from './store.js';

const NONE: readonly number[] = [];
const SMALL_INTEGER = 0x3fffffff;

/** The facts by the hash of what they have at some paths. It catches up when it is read. */
interface Index {
  paths: number[][];
  buckets: Map<number, number[]>;
  covered: number;
}

/** Gives every fact that may match a condition under the values, and perhaps a few that do not. */
export type Lookup = (values: Values) => readonly number[];

/** The facts of one relation, with an index for each way in which rules look them up. */
export class Facts {
  private list: number[] = [];
  private readonly members = new Set<number>();
  private readonly indexes = new Map<string, Index>();

  constructor(private readonly store: Store) {}

  get size(): number {
    return this.list.length;
  }

  has(fact: number): boolean {
    return this.members.has(fact);
  }

  add(fact: number): void {
    if (this.members.has(fact)) return;
    this.members.add(fact);
    this.list.push(fact);
  }

  clear(): void {
    if (this.list.length === 0) return;
    this.list = [];
    this.members.clear();
    for (const index of this.indexes.values()) {
      if (index.covered > 0) index.buckets.clear();
      index.covered = 0;
    }
  }

  lookup(atom: Term, scope: Scope): Lookup {
    const { store } = this;
    if (scope.knows(atom)) {
      const pattern = scope.pattern(atom);
      return (values) => {
        const fact = build(store, pattern, values, false);
        return this.members.has(fact) ? [fact] : NONE;
      };
    }
    const paths: number[][] = [];
    const keys: Pattern[] = [];
    const collect = (term: Term, path: number[]) => {
      if (scope.knows(term)) {
        paths.push(path);
        keys.push(scope.pattern(term));
      } else if (typeof term !== 'string') term.forEach((part, at) => collect(part, [...path, at]));
    };
    for (let at = 1; at < atom.length; at++) collect(atom[at], [at]);
    if (paths.length === 0) return () => this.list;

    const shape = paths.join(' ');
    const index = this.indexes.get(shape) ?? { paths, buckets: new Map(), covered: 0 };
    this.indexes.set(shape, index);
    return (values) => {
      if (this.list.length <= 4) return this.list;
      if (index.covered < this.list.length) this.catchUp(index);
      let hash = 0;
      for (let at = 0; at < keys.length; at++)
        hash = mix(hash, build(store, keys[at], values, false));
      return index.buckets.get(hash & SMALL_INTEGER) ?? NONE;
    };
  }

  private catchUp(index: Index): void {
    const { cells } = this.store;
    for (; index.covered < this.list.length; index.covered++) {
      const fact = this.list[index.covered];
      let hash = 0;
      for (const path of index.paths) {
        let id = fact;
        for (const at of path)
          id = id !== ABSENT && at < cells[id] ? cells[id + PARTS + at] : ABSENT;
        hash = mix(hash, id);
      }
      const bucket = index.buckets.get(hash & SMALL_INTEGER);
      if (bucket) bucket.push(fact);
      else index.buckets.set(hash & SMALL_INTEGER, [fact]);
    }
  }
}
