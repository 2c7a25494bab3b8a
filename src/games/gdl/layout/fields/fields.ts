import type { Board, Spot } from '../../../../match/board.js';
import { keyAt, shareOf, type Row } from '../row.js';

/** Everything about a board that is the same in every state. */
export type Frame = Omit<Board, 'fields'>;

/** Where in a kind of fact the symbols stand that name a field. */
export interface Run {
  kind: string;
  start: number;
  length: number;
}

/** A board's fields. The run is that of the kind of fact which shows them best. */
export interface Fields extends Run {
  frame: Frame;
  /** The field that the symbols from `start` on name, if they name one. */
  spotAt(values: readonly string[], start: number): Spot | undefined;
}

/** Fields that are looked up by their symbols, and not counted along axes. */
export function tabulated(run: Run, frame: Frame, spots: Map<string, Spot>): Fields {
  return { ...run, frame, spotAt: (values, start) => spots.get(keyAt(values, start, run.length)) };
}

export const indexOf = ({ width }: Frame, { x, y }: Spot) => y * width + x;

export const spotOf = ({ width }: Frame, at: number): Spot => ({
  x: at % width,
  y: Math.floor(at / width),
});

/** Where the runs that name fields start, in nearly every one of these rows. */
export function runsIn(fields: Pick<Fields, 'length' | 'spotAt'>, rows: Row[]): number[] {
  const starts: number[] = [];
  for (let start = 0; start + fields.length <= rows[0].values.length; start++) {
    if (shareOf(rows, ({ values }) => fields.spotAt(values, start)) < 0.9) continue;
    starts.push(start);
    start += fields.length - 1;
  }
  return starts;
}
