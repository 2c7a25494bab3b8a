import { WON, type FastForm } from '../../search/fast-form.js';
import type { Placed } from '../grid/in-a-row.js';
import { LineForm, Windows } from '../grid/line-form.js';
import { insertMove } from '../grid/ordering.js';
import { Rows } from './follow-up.js';
import { COLUMNS, ROWS, RULES } from './rules.js';

const WINDOWS = new Windows(RULES, {
  worth: [0, 2, 7, 10],
  attack: [2, 6, 24, 0],
  defence: [2, 4, 10, 0],
  scale: 80,
});

/** When the board fills up, the first side gets the odd rows and the second the even ones. */
const THREAT = 16;
const THREAT_ON_OWN_ROW = 60;
/** With fewer discs down, a second is seldom enough to see the end. */
const DISCS_TO_SOLVE = 8;

/** A move is a column, from 0. */
export class FourInARowForm extends LineForm implements FastForm {
  readonly solvable: boolean;

  /** The field that each column's next disc lands on; negative when it is full. */
  private readonly landings = Int32Array.from(
    { length: COLUMNS },
    (_, column) => COLUMNS * (ROWS - 1) + column,
  );

  readonly #rows = new Rows();

  constructor({ taken }: Placed) {
    super(WINDOWS);
    for (const field of taken) this.make(field % COLUMNS);
    this.solvable = taken.length >= DISCS_TO_SOLVE;
  }

  moveOf(action: string): number {
    return Number(action) - 1;
  }

  make(column: number): void {
    this.#rows.toggle(this.mover, this.landings[column]);
    this.place(this.landings[column]);
    this.landings[column] -= COLUMNS;
  }

  unmake(column: number): void {
    this.lift((this.landings[column] += COLUMNS));
    this.#rows.toggle(this.mover, this.landings[column]);
  }

  outcome(): number | undefined {
    if (this.won) return -WON - this.empties;
    if (this.empties === 0) return 0;
    return this.#openThreat(this.mover) >= 0 ? WON + this.empties - 1 : undefined;
  }

  ceiling(): number | undefined {
    return this.mover === 0 ? this.#rows.firstSidesCeiling() : undefined;
  }

  unsettled(): boolean {
    return this.#openThreat(this.mover ^ 1) >= 0;
  }

  /** Leaves out the moves that let the other side win at once. */
  listMoves(moves: Int32Array, at: number): number {
    const { landings, threats, size } = this;
    const own = this.mover * size;
    const other = size - own;
    moves[at] = this.#openThreat(this.mover ^ 1);
    if (moves[at] >= 0) return at + 1;

    let end = at;
    for (let column = 0; column < COLUMNS; column++) {
      const field = landings[column];
      if (field < 0) continue;
      const above = field - COLUMNS;
      if (above >= 0 && threats[other + above] > 0) {
        if (end === at) moves[at] = column;
        continue;
      }
      const spoilsOwnThreat = above >= 0 && threats[own + above] > 0;
      end = insertMove(moves, at, end, column, this.priorityOf(field) - (spoilsOwnThreat ? 60 : 0));
    }
    return Math.max(end, at + 1);
  }

  evaluate(): number {
    const { landings, threats, size } = this;
    let value = this.worth;
    for (let column = 0; column < COLUMNS; column++) {
      // Only the lowest threat of a column is likely ever to be reached.
      for (let field = landings[column]; field >= 0; field -= COLUMNS) {
        const first = threats[field] > 0;
        const second = threats[size + field] > 0;
        const oddRow = ((field / COLUMNS) & 1) === 1;
        if (first) value += oddRow ? THREAT_ON_OWN_ROW : THREAT;
        if (second) value -= oddRow ? THREAT : THREAT_ON_OWN_ROW;
        if (oddRow ? first : second) break;
      }
    }
    return this.mover === 0 ? value : 0 - value;
  }

  /** A column in which the side could make four now, or -1. */
  #openThreat(side: number): number {
    if (this.threatCounts[side] === 0) return -1;
    for (let column = 0; column < COLUMNS; column++) {
      const field = this.landings[column];
      if (field >= 0 && this.threats[side * this.size + field] > 0) return column;
    }
    return -1;
  }
}
