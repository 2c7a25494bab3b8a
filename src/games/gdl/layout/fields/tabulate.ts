// From where each field lies to a board's frame.
import type { Spot } from '../../../../match/board.js';
import { range } from '../drawing.js';
import type { Graph } from '../graph/graph.js';
import { indexOf, tabulated, type Fields, type Run } from './fields.js';

/** The names along an edge, if one of the two symbols is the same all along each line of fields. */
function edgeNames(keys: string[], lines: number[], count: number): string[] | undefined {
  for (const symbol of [0, 1]) {
    const symbols = keys.map((key) => key.split(' ')[symbol]);
    const names = range(count).map((line) => symbols[lines.indexOf(line)]);
    const fits = symbols.every((name, at) => name && name === names[lines[at]]);
    if (fits && new Set(names).size === count) return names;
  }
  return undefined;
}

/** Squares or hexagons, with the least coordinates at 0. */
export function latticeFields(run: Run, keys: string[], spots: Spot[], shape?: 'hex'): Fields {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const size = { width: Math.max(...xs) + 1, height: Math.max(...ys) + 1 };
  const names = range(size.width * size.height).map(() => '');
  spots.forEach((spot, at) => (names[indexOf(size, spot)] = keys[at]));
  const holes = names.flatMap((name, at) => (name ? [] : at));
  const [columns, rows] = [edgeNames(keys, xs, size.width), edgeNames(keys, ys, size.height)];
  const labels = columns && rows ? { columns, rows } : { names };
  const frame = { ...size, ...labels, holes, ...(shape && { shape }) };
  return tabulated(run, frame, new Map(keys.map((key, at) => [key, spots[at]])));
}

/** Fields that lie anywhere, with a line for each edge of the graph. */
export function placedFields(run: Run, keys: string[], places: Spot[], graph: Graph): Fields {
  const spots = keys.map((_, x) => ({ x, y: 0 }));
  const lines = graph.flatMap((neighbours, from) =>
    neighbours.filter((to) => to > from).map((to) => [spots[from], spots[to]] as const),
  );
  // Engines differ in the last digits of a sine.
  const rounded = (value: number) => Math.round(value * 1000) / 1000 + 0;
  const frame = {
    width: keys.length,
    height: 1,
    names: keys,
    places: places.map(({ x, y }) => ({ x: rounded(x), y: rounded(y) })),
    lines,
  };
  return tabulated(run, frame, new Map(keys.map((key, at) => [key, spots[at]])));
}
