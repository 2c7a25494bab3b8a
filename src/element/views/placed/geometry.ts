import type { Board, Spot } from '../../../match/board.js';
import { spotsOf } from '../grid/change.js';

/** A field, with its middle. The unit is the width of a piece's field. */
export interface Place {
  spot: Spot;
  /** Its place in the board's `fields`. */
  at: number;
  x: number;
  y: number;
}

export interface Geometry {
  kind: 'hexagons' | 'points' | 'stacks';
  width: number;
  height: number;
  /** The width and height of one field. */
  field: [number, number];
  /** All but the holes, in rows as they are read on the screen. */
  rows: Place[][];
  centre(spot: Spot): [number, number];
}

/** From one row of hexagons to the next. */
const ROW_HEIGHT = Math.sqrt(3) / 2;
/** The width of a column in the look `stacks`. */
const DISC_WIDTH = 3.6;
const BLOCK_WIDTH = 1.7;
/** A board of points is at least so many fields across, or a few would have huge pieces. */
const FEWEST_ACROSS = 6;
/** Points that differ by less in height are in one row. */
const SAME_ROW = 0.3;

/** The places at the scale where the two nearest are one field apart. */
function spaced({ places: all = [], holes }: Board): Spot[] {
  const places = all.filter((_, at) => !holes?.includes(at));
  let gap = Infinity;
  for (const [at, a] of places.entries())
    for (const b of places.slice(0, at)) gap = Math.min(gap, Math.hypot(a.x - b.x, a.y - b.y));
  const extent = (axis: 'x' | 'y') => spanOf(places.map((place) => place[axis])).length;
  const longest = Math.max(extent('x'), extent('y'));
  const unit = Math.min(gap, longest / (FEWEST_ACROSS - 1)) || 1;
  return all.map(({ x, y }) => ({ x: x / unit, y: y / unit }));
}

function spanOf(values: number[]) {
  const least = Math.min(...values);
  return { least, length: Math.max(...values) - least };
}

function inRows(places: Place[]): Place[][] {
  const rows: Place[][] = [];
  for (const place of places.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && place.y - row[0].y < SAME_ROW) row.push(place);
    else rows.push([place]);
  }
  return rows.map((row) => row.sort((a, b) => a.x - b.x));
}

function planOf(board: Board) {
  const spots = spotsOf(board);
  if (board.places)
    return { kind: 'points', middles: spaced(board), field: [1, 1], margin: [0.75, 0.85] } as const;
  if (board.shape) {
    const middles = spots.map(({ x, y }) => ({ x: x + y / 2, y: y * ROW_HEIGHT }));
    const margin = board.names && !board.edges ? [0.75, 0.8] : [1.25, 1.2];
    return { kind: 'hexagons', middles, field: [1, 1], margin } as const;
  }
  const hasSizes = board.fields.some((piece) => piece?.size);
  const wide = board.width === 1 ? 2 * DISC_WIDTH : hasSizes ? DISC_WIDTH : BLOCK_WIDTH;
  const middles = spots.map(({ x, y }) => ({ x: x * wide, y }));
  return {
    kind: 'stacks',
    middles,
    field: [wide, 1],
    margin: [wide / 2 + 0.3, hasSizes && board.width > 1 ? 1.8 : 1.1],
  } as const;
}

export function geometryOf(board: Board, flipped = false): Geometry {
  const { kind, middles, field, margin } = planOf(board);
  const way = flipped && kind !== 'stacks' ? -1 : 1;
  const holes = new Set(board.holes);
  const kept = middles.filter((_, at) => !holes.has(at));
  const [across, down] = [kept.map(({ x }) => way * x), kept.map(({ y }) => way * y)].map(spanOf);
  const centre = ({ x, y }: Spot): [number, number] => {
    const middle = middles[y * board.width + x];
    return [way * middle.x - across.least + margin[0], way * middle.y - down.least + margin[1]];
  };
  const places = spotsOf(board).flatMap((spot, at) => {
    const [x, y] = centre(spot);
    return holes.has(at) ? [] : { spot, at, x, y };
  });
  const [width, height] = [across.length + 2 * margin[0], down.length + 2 * margin[1]];
  return { kind, width, height, field: [...field], rows: inRows(places), centre };
}
