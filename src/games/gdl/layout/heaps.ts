// Heaps that moves take from, as in nim: a row of counters for each.
import { isInteger } from '../syntax/term.js';
import { MOST_TRIALS, range, type Drawing, type Evidence } from './drawing.js';
import { listsAll, LONGEST_SIDE, soleness } from './fields/coordinates.js';
import { orderOn } from './order.js';
import { textsOf, valuesAt, type Row } from './row.js';
import type { Kind, Sample } from './sample.js';

function countsIn(rows: Row[], kind: string): Map<string, number> {
  const own = rows.filter((row) => row.kind === kind);
  return new Map(own.map(({ values: [heap, count] }) => [heap, Number(count)]));
}

/** In every step one heap shrinks, which a move names, and the others stay. */
function isHeaps(kind: Kind, { steps, roles }: Sample): boolean {
  const { rows, states } = kind;
  const isCount = ({ values }: Row) =>
    values.length === 2 && isInteger(values[1]) && !roles.includes(values[0]);
  if (!kind.changes || states[0].length < 2 || !rows.every(isCount)) return false;
  if (!listsAll(kind, 0, 1) || soleness(states, 0, 1) < 1) return false;
  return steps.every(({ before, moves, after }) => {
    const [was, now] = [countsIn(before, kind.kind), countsIn(after, kind.kind)];
    const [heap, ...others] = [...was.keys()].filter((name) => was.get(name) !== now.get(name));
    const isNamed = moves.some(({ move }) => move.values.includes(heap));
    return others.length === 0 && isNamed && now.get(heap)! < was.get(heap)!;
  });
}

export function findHeaps({ program, sample, kinds }: Evidence): Drawing | undefined {
  const found = kinds.find((kind) => isHeaps(kind, sample));
  if (!found) return undefined;
  const { kind, rows } = found;
  const heaps = orderOn(program, valuesAt(rows, 0));
  const width = Math.max(...countsIn(sample.initial, kind).values());
  if (width < 2 || Math.max(width, heaps.length) > LONGEST_SIDE) return undefined;
  const columns = range(width).map((x) => String(x + 1));
  return {
    board(facts) {
      const counts = countsIn(facts, kind);
      const fields = heaps.flatMap((heap) =>
        range(width).map((x) => (x < (counts.get(heap) ?? 0) ? { value: rows[0].name } : null)),
      );
      const notes = textsOf(facts.filter((row) => row.kind !== kind));
      return { width, height: heaps.length, columns, rows: heaps, fields, notes };
    },

    /** A click takes that counter and all to the right of it. */
    clicks(move, turn) {
      const y = heaps.findIndex((heap) => move.values.includes(heap));
      if (y < 0 || turn.legal.length > MOST_TRIALS) return undefined;
      const [was, now] = [countsIn(turn.rows, kind), countsIn(turn.after(move) ?? [], kind)];
      const heap = move.values.find((name) => now.get(name)! < was.get(name)!);
      return heap === undefined ? undefined : [{ x: now.get(heap)!, y: heaps.indexOf(heap) }];
    },
  };
}
