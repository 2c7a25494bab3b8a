// A pile of pancakes.
import { isVariable } from '../syntax/term.js';
import { MOST_TRIALS, type Drawing, type Evidence } from './drawing.js';
import { chainThrough } from './order.js';
import { rowOf, type Row } from './row.js';
import { boardOf, graded } from './stacks.js';

/** One fact that holds the same things in every state, in an order that the moves change. */
export function findPile({ program, kinds }: Evidence): Drawing | undefined {
  const pile = kinds.find(({ rows, states, changes }) => {
    const things = new Set(rows[0].values);
    const isOrder = ({ values }: Row) =>
      new Set(values).size === values.length && values.every((thing) => things.has(thing));
    const isOne = states.every(({ length }) => length === 1);
    return changes && isOne && things.size >= 4 && rows.every(isOrder);
  });
  if (!pile) return undefined;
  // The order that a rule asks for is the sorted one.
  const asked = program.rules
    .flatMap(({ body }) =>
      body.flatMap(({ term }) => (term[0] === 'true' && term[1] ? rowOf(term[1]) : [])),
    )
    .find(({ kind, values }) => kind === pile.kind && !values.some(isVariable));
  const things = asked?.values ?? chainThrough(program, pile.rows[0].values);
  if (!things || things.length !== pile.rows[0].values.length) return undefined;
  const orderIn = (rows: Row[]) => rows.find(({ kind }) => kind === pile.kind)?.values ?? [];
  return {
    board(rows) {
      const others = rows.filter(({ kind }) => kind !== pile.kind);
      const board = boardOf([pile.rows[0].name], things.length, others);
      orderIn(rows).forEach((thing, y) => (board.fields[y] = graded(things, thing)));
      return board;
    },

    /** A click is on the lowest thing that the move disturbs. */
    clicks(move, turn) {
      const was = orderIn(turn.rows);
      const now = turn.legal.length > MOST_TRIALS ? [] : orderIn(turn.after(move) ?? []);
      const y = now.findLastIndex((thing, at) => thing !== was[at]);
      return y < 0 ? undefined : [{ x: 0, y }];
    },
  };
}
