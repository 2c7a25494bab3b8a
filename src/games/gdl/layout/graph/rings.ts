// Fields that lie in one ring, as in mancala, or in rings within rings, as in the morris games.
import type { Spot } from '../../../../match/board.js';
import { distancesFrom, graphOf, type Graph, type Pair } from './graph.js';

/** The fields in order, in a graph where each has two neighbours. */
function walkRound(graph: Graph, first: number, second = graph[first][0]): number[] {
  const ring = [first];
  for (let at = second; at !== first; at = graph[at].find((next) => next !== ring.at(-2))!)
    ring.push(at);
  return ring;
}

/** Clockwise from the top. */
function onCircle(turns: number, radius: number): Spot {
  const angle = 2 * Math.PI * turns;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** One ring. Two opposite fields that may be passed over are stores, at the ends of two rows. */
export function inRing(count: number, pairs: Pair[]): { places: Spot[]; graph: Graph } | undefined {
  const has = (from: number, to: number) => pairs.some(([a, b]) => a === from && b === to);
  const passedBy = ([from, to]: Pair) => pairs.find(([a, b]) => a === from && has(b, to))?.[1];
  const steps = pairs.filter((pair) => passedBy(pair) === undefined);
  const graph = graphOf(count, steps);
  if (!graph?.every(({ length }) => length === 2)) return undefined;

  const stores = [...new Set(pairs.flatMap((pair) => passedBy(pair) ?? []))];
  const half = count / 2;
  const from = (first: number) => walkRound(graph, first, steps.find(([a]) => a === first)?.[1]);
  if (stores.length !== 2 || from(stores[0])[half] !== stores[1]) {
    const ring = from(0);
    return { graph, places: graph.map((_, field) => onCircle(ring.indexOf(field) / count, 1)) };
  }
  const ring = from(from(0).findLast((field) => stores.includes(field))!);
  const places = graph.map((_, field) => {
    const at = ring.indexOf(field);
    return { x: Math.min(at, count - at), y: at % half === 0 ? 0 : at < half ? 0.6 : -0.6 };
  });
  return { graph, places };
}

/** Polygons within one another, whose sides are joined at their middles. */
export function inNestedRings(graph: Graph): Spot[] | undefined {
  const isCorner = (field: number) => graph[field].length === 2;
  const sides = graph.map((near, field) => near.filter((to) => isCorner(to) !== isCorner(field)));
  const spokes = graph.map((near, field) => near.filter((to) => !sides[field].includes(to)));
  const first = spokes.findIndex(({ length }, field) => length === 1 && !isCorner(field));
  if (first < 0 || sides.some(({ length }) => length !== 2)) return undefined;

  const outer = walkRound(sides, first);
  const rings = graph.length / outer.length;
  const middles = outer.filter((_, at) => at % 2 === 0);
  const places: (Spot | undefined)[] = graph.map(() => undefined);
  middles.forEach((middle, side) => {
    distancesFrom(spokes, middle).forEach((depth, field) => {
      if (depth < rings) places[field] = onCircle(side / middles.length, rings - depth);
    });
  });
  // A corner is where the two sides meet that touch the circle at its neighbours.
  const stretch = 1 / (1 + Math.cos((2 * Math.PI) / middles.length));
  for (const [field, near] of graph.entries()) {
    const [a, b] = near.map((to) => places[to]);
    if (isCorner(field) && a && b)
      places[field] = { x: (a.x + b.x) * stretch, y: (a.y + b.y) * stretch };
  }
  return middles.length > 2 && places.every(Boolean) ? (places as Spot[]) : undefined;
}
