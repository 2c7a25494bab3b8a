import { symbolsOf, type Term } from '../syntax/term.js';

/** A fact or a move, with nested terms laid flat: `(at (cell 1 2) x)` has `cell 1 2 x`. */
export interface Row {
  /** The name and the number of symbols after it. */
  kind: string;
  name: string;
  values: string[];
  term: Term;
  /** As the sheet spells it. */
  text: string;
}

export function rowOf(term: Term, print: (term: Term) => string = String): Row {
  const [name, ...values] = symbolsOf(term);
  return { kind: `${name}/${values.length}`, name, values, term, text: print(term) };
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

export const groupByKind = (rows: Iterable<Row>) => groupBy(rows, ({ kind }) => kind);

export const valuesAt = (rows: Row[], at: number) => new Set(rows.map(({ values }) => values[at]));

/** A run of symbols as one text. */
export const keyAt = (values: readonly string[], start: number, length: number) =>
  values.slice(start, start + length).join(' ');

export const keysAt = (rows: Row[], start: number, length: number) =>
  new Set(rows.map(({ values }) => keyAt(values, start, length)));

export const textsOf = (rows: Row[]) => rows.map(({ text }) => text);

/** The share of the items that pass a test; 0 if there are none. */
export const shareOf = <Item>(items: readonly Item[], passes: (item: Item) => unknown) =>
  items.length && items.filter(passes).length / items.length;

export function mostCommon<Item>(items: Item[]): { item: Item; share: number } | undefined {
  const [first] = [...groupBy(items, (item) => item).values()].sort((a, b) => b.length - a.length);
  return first && { item: first[0], share: first.length / items.length };
}
