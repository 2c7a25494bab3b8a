import type { Board, Spot } from '../../../match/board.js';
import { sameSpot } from '../grid/change.js';
import { geometryOf, type Place } from './geometry.js';

type Way = readonly [across: number, down: number];
type Step = (from: Place, way: Way) => Place | undefined;

const WAYS = new Map<string, Way>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** A field that is straight ahead is preferred to one that is this many times nearer, but aside. */
const ASIDE = 4;

function cheapest(places: Place[], costOf: (place: Place) => number): Place | undefined {
  const costs = places.map(costOf);
  const least = Math.min(...costs);
  return least < Infinity ? places[costs.indexOf(least)] : undefined;
}

/** Along a row, or to the nearest field of the next row. Of two hexagons, the one in the same column. */
const byRows =
  (rows: Place[][]): Step =>
  (from, [across, down]) => {
    const at = rows.findIndex((row) => row.includes(from));
    if (across) return rows[at][rows[at].indexOf(from) + across];
    const costOf = ({ x, spot }: Place) =>
      Math.abs(x - from.x) + (spot.x === from.spot.x ? 0 : 0.01);
    return cheapest(rows[at + down] ?? [], costOf);
  };

const byDirection =
  (places: Place[]): Step =>
  (from, [across, down]) =>
    cheapest(places, ({ x, y }) => {
      const ahead = (x - from.x) * across + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * across);
      return ahead > 0.1 ? ahead + ASIDE * aside : Infinity;
    });

/** Every field can be reached from every other. */
function reachesAll(places: Place[], step: Step): boolean {
  const onward = new Map(
    places.map((from) => [from, [...WAYS.values()].flatMap((way) => step(from, way) ?? [])]),
  );
  const back = (to: Place) => places.filter((from) => onward.get(from)!.includes(to));
  return [(from: Place) => onward.get(from)!, back].every((next) => {
    const reached = new Set(places.slice(0, 1));
    for (const place of reached) for (const other of next(place)) reached.add(other);
    return reached.size === places.length;
  });
}

export function moveCursor(key: string, cursor: Spot, board: Board, flipped: boolean) {
  const { kind, rows } = geometryOf(board, flipped);
  const places = rows.flat();
  const from = places.find(({ spot }) => sameSpot(spot, cursor)) ?? places[0];
  const way = WAYS.get(key);
  if (way) {
    // Going by direction follows a board's lines, but on an odd one it might pass a field over.
    const direct = kind === 'points' && reachesAll(places, byDirection(places));
    return ((direct ? byDirection(places) : byRows(rows))(from, way) ?? from).spot;
  }
  const row = rows.find((some) => some.includes(from))!;
  const nearestIn = (some: Place[]) => cheapest(some, ({ x }) => Math.abs(x - from.x));
  if (key === 'Home' || key === 'End') return row.at(key === 'Home' ? 0 : -1)!.spot;
  if (key === 'PageUp' || key === 'PageDown')
    return nearestIn(rows.at(key === 'PageUp' ? 0 : -1)!)!.spot;
  return undefined;
}
