// Things that lie on one another: the towers of Hanoi, or a world of blocks.
import type { Board, Piece, Spot } from '../../../match/board.js';
import { MOST_TRIALS, range, sameSpot, type Drawing, type Evidence } from './drawing.js';
import { asWritten } from './order.js';
import { textsOf, valuesAt, type Row } from './row.js';
import type { Kind } from './sample.js';

const MOST_THINGS = 16;

/** A kind of fact that says which thing lies on which. */
interface Tower {
  kind: string;
  /** Which of its two symbols is the upper thing. */
  upper: number;
  things: string[];
  /** What each column stands on: a peg, or the one thing that lies on the floor there. */
  columns: string[];
  /** The kind of fact that lists what has nothing on top, which the picture shows. */
  tops: string;
  /** A symbol that stands for the floor, if the sheet has one. */
  floor?: string;
}

const supportsIn = (rows: Row[], { kind, upper }: Pick<Tower, 'kind' | 'upper'>) =>
  new Map(
    rows.flatMap((row) => (row.kind === kind ? [[row.values[upper], row.values[1 - upper]]] : [])),
  );

/** The thing, then all that is under it. It ends early if the facts go in a circle. */
function downFrom(thing: string, supports: Map<string, string>): string[] {
  const below = new Set([thing]);
  for (const at of below) if (supports.has(at)) below.add(supports.get(at)!);
  return [...below];
}

function towerOf(on: Kind, upper: number, { program, kinds }: Evidence): Tower | undefined {
  const { kind, rows, states } = on;
  const [uppers, lowers] = [valuesAt(rows, upper), valuesAt(rows, 1 - upper)];
  const isStacked = (state: Row[]) => {
    const supports = supportsIn(state, { kind, upper });
    const rests = (thing: string) => !supports.has(downFrom(thing, supports).at(-1)!);
    return supports.size === state.length && [...supports.keys()].every(rests);
  };
  if (![...uppers].some((thing) => lowers.has(thing)) || !states.every(isStacked)) return undefined;

  // Such a sheet keeps a list of what has nothing on top, which also tells up from down.
  const listsTops = (tops: Row[], at: number) => {
    const [clear, covered] = [valuesAt(tops, 0), valuesAt(states[at], 1 - upper)];
    return [...valuesAt(states[at], upper)].every((top) => clear.has(top) !== covered.has(top));
  };
  const tops = kinds.find((one) => one.rows[0].values.length === 1 && one.states.every(listsTops));
  if (!tops) return undefined;
  const all = asWritten(program, [...uppers, ...lowers, ...valuesAt(tops.rows, 0)]);
  const bearsMany = (lower: string) =>
    states.some((state) => state.filter(({ values }) => values[1 - upper] === lower).length > 1);
  const [floor, ...more] = all.filter(bearsMany);
  if (more.length > 0 || all.length > MOST_THINGS) return undefined;
  const hasPegs = !floor && states.every(({ length }) => length === uppers.size);
  const things = all.filter((thing) => (hasPegs ? uppers.has(thing) : thing !== floor));
  const columns = hasPegs ? all.filter((peg) => !uppers.has(peg)) : things;
  return { kind, upper, things, columns, floor, tops: tops.kind };
}

/** Where a thing lies, counted up from the ground; nowhere while it is lifted. */
function placeOf(thing: string, tower: Tower, supports: Map<string, string>) {
  const { columns, things, floor } = tower;
  const below = downFrom(thing, supports);
  if (floor && below.pop() !== floor) return undefined;
  const column = columns.indexOf(below.at(-1)!);
  return column < 0 ? undefined : { column, level: below.length - (columns === things ? 1 : 2) };
}

/** Widths for things from the smallest to the largest. */
export const graded = (things: string[], thing: string): Piece => ({
  value: thing,
  size: 0.3 + (0.65 * things.indexOf(thing)) / Math.max(things.length - 1, 1),
});

export function boardOf(columns: string[], height: number, notes: Row[]) {
  const fields = range(columns.length * height).map((): Piece | null => null);
  const frame = { width: columns.length, height, columns, look: 'stacks' } as const;
  return { ...frame, fields, notes: textsOf(notes) } satisfies Board;
}

export function findStacks(evidence: Evidence): Drawing | undefined {
  const towers = evidence.kinds
    .filter(({ changes, rows }) => changes && rows[0].values.length === 2)
    .flatMap((kind) => towerOf(kind, 0, evidence) ?? towerOf(kind, 1, evidence) ?? []);
  if (towers.length === 0) return undefined;
  const height = Math.max(...towers.map(({ things }) => things.length));
  const columns = towers.flatMap((tower) => tower.columns);

  const pieces = towers.flatMap((tower) => {
    const { things } = tower;
    // Discs on pegs are taken to start with the smaller on the larger.
    const first = supportsIn(evidence.sample.initial, tower);
    const depth = (thing: string) => downFrom(thing, first).length;
    const bySize = things.toSorted((a, b) => depth(b) - depth(a));
    const isTower = tower.columns !== things && depth(bySize[0]) > things.length;
    return things.map((thing) => (isTower ? graded(bySize, thing) : { value: thing }));
  });
  const spotsIn = (rows: Row[]): (Spot | undefined)[] =>
    towers.flatMap((tower, at) => {
      const left = towers.slice(0, at).flatMap((earlier) => earlier.columns).length;
      const supports = supportsIn(rows, tower);
      return tower.things.map((thing) => {
        const place = rows.length > 0 ? placeOf(thing, tower, supports) : undefined;
        return place && { x: left + place.column, y: height - 1 - place.level };
      });
    });

  return {
    board(rows) {
      const others = rows.filter(
        (row) => !towers.some(({ kind, tops }) => [kind, tops].includes(row.kind)),
      );
      const board = { ...boardOf(columns, height, others), drops: true };
      spotsIn(rows).forEach((spot, at) => {
        if (spot) board.fields[spot.y * board.width + spot.x] = pieces[at];
      });
      return board;
    },

    clicks(move, turn) {
      const after = move.values.length > 0 && turn.legal.length <= MOST_TRIALS && turn.after(move);
      if (!after) return undefined;
      const [was, now] = [spotsIn(turn.rows), spotsIn(after)];
      const clicks = was.flatMap((from, at) => {
        const to = now[at];
        return from && to && sameSpot(from, to) ? [] : [from ?? [], to ?? []].flat();
      });
      // A move may only take hold of a thing, and leave it to the next to put it down.
      const held = was.filter((_, at) => move.values.includes(String(pieces[at].value)));
      return clicks.length > 0 ? clicks : held.length === 1 && held[0] ? [held[0]] : undefined;
    },
  };
}
