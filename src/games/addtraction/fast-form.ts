import { finalValue, WON, type FastForm } from '../../search/fast-form.js';
import { hashKeys, scramble } from '../grid/keys.js';
import { insertMove } from '../grid/ordering.js';
import { FIELDS, NEIGHBOURS, type AddTractionState } from './rules.js';

const SIZE = FIELDS.all.length;
const [KEYS_LOW, KEYS_HIGH] = hashKeys(SIZE);
const AROUND = NEIGHBOURS.map((fields) => Int32Array.from(fields));

/** A value's parts of a point. */
const UNIT = 16;
/** How much of a field's sum is still to come for each of its empty neighbours. */
const GROWTH = 0.4;
/** Turns a share of what is in play back into points. */
const USUAL_STAKE = 60;
const EMPTIES_TO_SOLVE = 9;

const bounded = (value: number) => Math.min(Math.max(Math.round(value), 1 - WON), WON - 2) | 0;

/** A move is a field's number. Red's numbers are positive and green's negative, whoever plays. */
export class AddTractionForm implements FastForm {
  mover: number;
  keyLow = 0;
  keyHigh = 0;
  readonly solvable: boolean;

  private readonly taken = new Uint8Array(SIZE);
  private readonly values = new Float64Array(SIZE);
  /** The sum of each field's neighbours, and how many of them are empty. */
  private readonly sums = new Float64Array(SIZE);
  private readonly room = Int32Array.from(AROUND, (fields) => fields.length);
  private readonly reach = new Float64Array(SIZE);
  private empties = SIZE;
  private total = 0;

  constructor({ tiles, mover }: AddTractionState) {
    tiles.forEach((tile, field) => {
      if (tile) this.change(field, tile.seat === 0 ? tile.value : -tile.value, 1);
    });
    this.mover = mover;
    this.solvable = this.empties <= EMPTIES_TO_SOLVE;
  }

  moveOf(action: string): number {
    return FIELDS.named(action);
  }

  make(field: number): void {
    this.change(field, this.sums[field], 1);
  }

  unmake(field: number): void {
    this.change(field, this.values[field], -1);
  }

  outcome(): number | undefined {
    return this.empties === 0 ? finalValue(bounded(UNIT * this.sign * this.total)) : undefined;
  }

  listMoves(moves: Int32Array, at: number): number {
    let end = at;
    for (let field = 0; field < SIZE; field++) {
      if (this.taken[field]) continue;
      const priority = bounded(this.sign * this.sums[field] * this.room[field]);
      end = insertMove(moves, at, end, field, priority);
    }
    return end;
  }

  /**
   * Every empty field will get its sum one day, and pass it on to those around it. The numbers grow
   * so fast that a lead means little by its size: it counts by how it compares with what is in play.
   */
  evaluate(): number {
    const { taken, sums, room, reach } = this;
    for (let field = 0; field < SIZE; field++)
      reach[field] = taken[field] ? 0 : 1 + GROWTH * room[field];
    let lead = this.total;
    let squares = 0;
    for (let field = 0; field < SIZE; field++) {
      if (taken[field]) continue;
      const around = AROUND[field];
      let further = 0;
      for (let i = 0; i < around.length; i++) further += reach[around[i]];
      const worth = sums[field] * (1 + GROWTH * further);
      lead += worth;
      squares += worth * worth;
    }
    return bounded((UNIT * USUAL_STAKE * this.sign * lead) / (Math.sqrt(squares) + 1));
  }

  lead(value: number): number {
    return (Math.abs(value) >= WON ? value - Math.sign(value) * WON : value) / UNIT;
  }

  private get sign(): number {
    return this.mover === 0 ? 1 : -1;
  }

  private change(field: number, value: number, step: number): void {
    const around = AROUND[field];
    for (let i = 0; i < around.length; i++) {
      this.sums[around[i]] += step * value;
      this.room[around[i]] -= step;
    }
    this.taken[field] += step;
    this.values[field] = value;
    this.total += step * value;
    this.empties -= step;
    this.mover ^= 1;
    this.keyLow ^= scramble(KEYS_LOW[field] + value);
    this.keyHigh ^= scramble(KEYS_HIGH[field] + value);
  }
}
