import { range } from '../drawing.js';
import { runsIn } from '../fields/fields.js';
import { keyAt, type Row } from '../row.js';

/** For each field, its neighbours. */
export type Graph = number[][];

export type Pair = readonly [from: number, to: number];

/** What one fixed relation says of the fields. */
export interface Links {
  pairs: Pair[];
  /** If its facts name more than two fields: those of each fact. Their neighbours are the pairs. */
  lines: number[][];
  /** Every pair holds both ways. */
  isMutual: boolean;
}

/** A relation that gives a field more is about reach or difference, and not about neighbours. */
const MOST_NEIGHBOURS = 8;

function neighboursOf(count: number, pairs: readonly Pair[]): Graph {
  const sets = range(count).map(() => new Set<number>());
  for (const [from, to] of pairs) {
    sets[from].add(to);
    sets[to].add(from);
  }
  return sets.map((set) => [...set].sort((a, b) => a - b));
}

const isSparse = (graph: Graph) => graph.every(({ length }) => length <= MOST_NEIGHBOURS);

/** The relations whose facts name two or more fields, by `length` symbols each. */
export function linksAmong(keys: string[], length: number, relations: Row[][]): Links[] {
  const spots = new Map(keys.map((key, x) => [key, { x, y: 0 }]));
  const spotAt = (values: readonly string[], start: number) =>
    spots.get(keyAt(values, start, length));
  return relations.flatMap((rows) => {
    // A rule for neighbours may reach over the board's edge, where no piece can go.
    const isPairs = length === 2 && rows[0].values.length === 4;
    const starts = isPairs ? [0, 2] : runsIn({ length, spotAt }, rows);
    const named = rows
      .map(({ values }) => starts.map((start) => spotAt(values, start)?.x ?? -1))
      .filter((fields) => !fields.includes(-1) && new Set(fields).size === fields.length);
    const pairs = named.flatMap((line) => line.slice(1).map((to, at): Pair => [line[at], to]));
    if (pairs.length === 0 || !isSparse(neighboursOf(keys.length, pairs))) return [];
    const texts = new Set(pairs.map(String));
    const isMutual = pairs.every(([from, to]) => texts.has(`${to},${from}`));
    return { pairs, lines: starts.length > 2 ? named : [], isMutual };
  });
}

/** The number of steps from one field to each; `Infinity` where there is no way. */
export function distancesFrom(graph: Graph, first: number): number[] {
  const distances = graph.map((_, at) => (at === first ? 0 : Infinity));
  const reached = new Set([first]);
  for (const from of reached) {
    for (const to of graph[from]) {
      distances[to] = Math.min(distances[to], distances[from] + 1);
      reached.add(to);
    }
  }
  return distances;
}

/** The graph of these pairs, if it is sparse and all of one piece. */
export function graphOf(count: number, pairs: readonly Pair[]): Graph | undefined {
  const graph = neighboursOf(count, pairs);
  return isSparse(graph) && distancesFrom(graph, 0).every(Number.isFinite) ? graph : undefined;
}
