import { DIRECTIONS } from '../grid/fields.js';
import { NamedFields } from '../grid/named-fields.js';

export const ROLES = ['red', 'green'];
export const FIELDS = new NamedFields(6);

export const NEIGHBOURS = FIELDS.all.map((field) =>
  DIRECTIONS.flatMap((step) => FIELDS.ray(field, step).slice(0, 1)),
);

export interface Tile {
  /** An index into `ROLES`. */
  seat: number;
  value: number;
}

export interface AddTractionState {
  tiles: readonly (Tile | null)[];
  mover: number;
}

/** The tile that a field would get if the mover picked it. */
export function tileFor({ tiles, mover }: AddTractionState, field: number): Tile {
  const sum = NEIGHBOURS[field].reduce((sum, neighbour) => {
    const { seat = mover, value = 0 } = tiles[neighbour] ?? {};
    return seat === mover ? sum + value : sum - value;
  }, 0);
  return { seat: sum > 0 ? mover : 1 - mover, value: Math.abs(sum) };
}
