// Lays a graph on squares or hexagons, so that neighbours touch.
import type { Spot } from '../../../../match/board.js';
import { range } from '../drawing.js';
import type { Graph } from './graph.js';

interface Lattice {
  /** Turns a spot round the origin, to where the next neighbour is. */
  turn(spot: Spot): Spot;
  sides: number;
}

export const SQUARES: Lattice = { sides: 4, turn: ({ x, y }) => ({ x: -y, y: x }) };
export const HEXAGONS: Lattice = { sides: 6, turn: ({ x, y }) => ({ x: -y, y: x + y }) };

/** A true lattice leaves next to no choice, so a long search is for one that is not there. */
const TRIES_FOR_A_FIELD = 20;

/** The spots as they are, and after each turn. */
function turnsOf(spots: Spot[], { sides, turn }: Lattice): Spot[][] {
  const turns = [spots];
  while (turns.length < sides) turns.push(turns.at(-1)!.map(turn));
  return turns;
}

function fromZero(spots: Spot[]): Spot[] {
  const [left, top] = [Math.min(...spots.map(({ x }) => x)), Math.min(...spots.map(({ y }) => y))];
  return spots.map(({ x, y }) => ({ x: x - left + 0, y: y - top + 0 }));
}

/** Of all turns and mirror images, one with no holes, or in the fields' own order, or small. */
function upright(spots: Spot[], lattice: Lattice): Spot[] {
  const mirrored = spots.map(({ x, y }) => ({ x: y, y: x }));
  const images = [spots, mirrored].flatMap((image) => turnsOf(image, lattice)).map(fromZero);
  const rated = images.map((image) => {
    const width = Math.max(...image.map(({ x }) => x)) + 1;
    const height = Math.max(...image.map(({ y }) => y)) + 1;
    const read = image.map(({ x, y }) => y * width + x);
    const disorder = read.filter((place, at) => place < read[at - 1]).length;
    return { image, area: width * height, disorder };
  });
  rated.sort((a, b) => a.area - b.area || a.disorder - b.disorder);
  const isWhole = rated[0].area === spots.length;
  return ((!isWhole && rated.find(({ disorder }) => disorder === 0)) || rated[0]).image;
}

export function onLattice(graph: Graph, lattice: Lattice): Spot[] | undefined {
  if (graph.some(({ length }) => length > lattice.sides)) return undefined;
  const steps = turnsOf([{ x: 1, y: 0 }], lattice).flat();
  const around = ({ x, y }: Spot) => steps.map((step) => ({ x: x + step.x, y: y + step.y }));
  const touch = (a: Spot, b: Spot) => steps.some(({ x, y }) => a.x + x === b.x && a.y + y === b.y);
  const spots: (Spot | undefined)[] = graph.map((_, at) => (at ? undefined : { x: 0, y: 0 }));
  const taken = new Set(['0 0']);
  let tries = TRIES_FOR_A_FIELD * graph.length;

  /** Goes on with the field that has the most neighbours in place. */
  function placeRest(): boolean {
    const anchors = graph.map((near, at) => (spots[at] ? [] : near.flatMap((n) => spots[n] ?? [])));
    const field = anchors.reduce(
      (best, { length }, at) => (length > anchors[best].length ? at : best),
      0,
    );
    if (anchors[field].length === 0) return true;
    for (const spot of around(anchors[field][0])) {
      const key = `${spot.x} ${spot.y}`;
      if (taken.has(key) || !anchors[field].every((anchor) => touch(anchor, spot))) continue;
      if (tries-- <= 0) return false;
      spots[field] = spot;
      taken.add(key);
      if (placeRest()) return true;
      spots[field] = undefined;
      taken.delete(key);
    }
    return false;
  }

  if (!placeRest()) return undefined;
  // Fields that touch must mostly be neighbours, or the picture would promise moves that are none.
  const touching = spots
    .flatMap((spot) => around(spot!))
    .filter(({ x, y }) => taken.has(`${x} ${y}`));
  return graph.flat().length > 0.75 * touching.length
    ? upright(spots as Spot[], lattice)
    : undefined;
}

/** Squares that the sheet lists along their diagonals stand on a corner, in rows of hexagons. */
export function asDiamond(squares: Spot[]): Spot[] | undefined {
  const mirrored = squares.map(({ x, y }) => ({ x: y, y: x }));
  for (const turned of [squares, mirrored].flatMap((image) => turnsOf(image, SQUARES))) {
    const spots = fromZero(turned.map(({ x, y }) => ({ x, y: x + y })));
    const follows = ({ x, y }: Spot, at: number) =>
      at === 0 || (y - spots[at - 1].y || x - spots[at - 1].x) > 0;
    if (spots.every(follows)) return fromZero(spots.map(({ x, y }) => ({ x: x - y, y })));
  }
  return undefined;
}

/** The square table whose rows and columns are all among these lines, as in tic-tac-toe. */
export function inRowsAndColumns(count: number, lines: number[][]): Spot[] | undefined {
  if (lines[0]?.length ** 2 !== count) return undefined;
  const known = new Set(lines.map(String));
  const startingAt = (field: number) => lines.filter(([first]) => first === field);
  for (const column of lines.toReversed()) {
    for (const top of startingAt(column[0])) {
      const below = column.slice(1).map((field) => startingAt(field)[0] ?? []);
      const fields = [top, ...below].flat();
      const columns = top.map((_, x) => fields.filter((_, at) => at % top.length === x));
      if (new Set(fields).size < count || !columns.every((line) => known.has(String(line))))
        continue;
      const places = range(count).map((field) => fields.indexOf(field));
      const spots = places.map((at) => ({ x: at % top.length, y: Math.floor(at / top.length) }));
      return upright(spots, SQUARES);
    }
  }
  return undefined;
}
