import { WON, type FastForm } from '../../search/fast-form.js';
import { DIRECTIONS } from '../grid/fields.js';
import type { Placed } from '../grid/in-a-row.js';
import { LineForm, Windows } from '../grid/line-form.js';
import { insertMove } from '../grid/ordering.js';
import { FIELDS, RULES } from './rules.js';

const WINDOWS = new Windows(RULES, {
  worth: [0, 1, 8, 40, 60],
  attack: [1, 12, 90, 700, 0],
  defence: [1, 8, 60, 500, 0],
  scale: 250,
});

/** Of some two hundred moves, only the most urgent are searched. */
const MOVES_SEARCHED = 12;
const MOVES_SEARCHED_NEAR_LEAVES = 8;

const NEARBY = FIELDS.all.map((field) =>
  Int32Array.from(DIRECTIONS.flatMap((step) => FIELDS.ray(field, step).slice(0, 2))),
);
const CENTRE = (FIELDS.all.length - 1) / 2;
/** Added to a taken field's count of stones nearby, which makes it negative. */
const TAKEN = -100;

/** A move is a field's number. */
export class GomokuForm extends LineForm implements FastForm {
  private readonly stonesNearby = new Int32Array(FIELDS.all.length);

  constructor({ taken }: Placed) {
    super(WINDOWS);
    this.stonesNearby[CENTRE] = 1;
    for (const field of taken) this.make(field);
  }

  moveOf(action: string): number {
    return FIELDS.named(action);
  }

  make(field: number): void {
    this.place(field);
    this.countStone(field, 1);
  }

  unmake(field: number): void {
    this.lift(field);
    this.countStone(field, -1);
  }

  outcome(): number | undefined {
    if (this.won) return -WON - this.empties;
    if (this.empties === 0) return 0;
    return this.threatCounts[this.mover] > 0 ? WON + this.empties - 1 : undefined;
  }

  unsettled(): boolean {
    return this.threatCounts[this.mover ^ 1] > 0;
  }

  listMoves(moves: Int32Array, at: number, depth: number): number {
    const { size, stonesNearby } = this;
    if (this.unsettled()) {
      const other = (this.mover ^ 1) * size;
      for (moves[at] = 0; this.threats[other + moves[at]] === 0;) moves[at]++;
      return at + 1;
    }
    const most = depth > 3 ? MOVES_SEARCHED : MOVES_SEARCHED_NEAR_LEAVES;
    let end = at;
    for (let field = 0; field < size; field++) {
      if (stonesNearby[field] > 0)
        end = insertMove(moves, at, end, field, this.priorityOf(field), most);
    }
    return end;
  }

  evaluate(): number {
    return this.mover === 0 ? this.worth : 0 - this.worth;
  }

  private countStone(field: number, change: number): void {
    const nearby = NEARBY[field];
    this.stonesNearby[field] += change * TAKEN;
    for (let i = 0; i < nearby.length; i++) this.stonesNearby[nearby[i]] += change;
  }
}
