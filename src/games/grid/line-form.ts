import { WON } from '../../search/fast-form.js';
import { DIRECTIONS } from './fields.js';
import type { InARow } from './in-a-row.js';
import { hashKeys } from './keys.js';

/** A window's state is the first side's count plus this many times the second's. */
const BASE = 8;

/** By the number of one side's pieces in a window that the other side is not in. */
export interface LineWeights {
  worth: readonly number[];
  /** How urgent it is to play in such a window of one's own, and in one of the other side's. */
  attack: readonly number[];
  defence: readonly number[];
  /** The value at which a win is about three times as likely as a loss. */
  scale: number;
}

/** A game's windows: every run of fields that is just long enough to win. */
export class Windows {
  /** The windows through field f are `through[starts[f]]` up to `through[starts[f + 1]]`. */
  readonly through: Int32Array;
  readonly starts: Int32Array;
  /** The sum of each window's field numbers. */
  readonly sums: number[] = [];
  /** By state, for the first side. */
  readonly worth = new Int32Array(BASE * BASE);
  /** By state, for each side in turn. */
  readonly priority = new Int32Array(2 * BASE * BASE);
  readonly keys: [Int32Array, Int32Array];

  constructor(
    readonly rules: InARow,
    readonly weights: LineWeights,
  ) {
    const { fields, length } = rules;
    const byField = fields.all.map((): number[] => []);
    for (const first of fields.all) {
      for (const step of DIRECTIONS.slice(4)) {
        const window = [first, ...fields.ray(first, step)].slice(0, length);
        if (window.length < length) continue;
        for (const field of window) byField[field].push(this.sums.length);
        this.sums.push(window.reduce((sum, field) => sum + field));
      }
    }
    this.through = Int32Array.from(byField.flat());
    this.starts = new Int32Array(byField.length + 1);
    byField.forEach(
      (windows, field) => (this.starts[field + 1] = this.starts[field] + windows.length),
    );
    for (let count = 0; count < length; count++) {
      this.worth[count] = weights.worth[count];
      this.worth[BASE * count] = -weights.worth[count];
      this.priority[BASE * count] = this.priority[BASE * BASE + count] = weights.defence[count];
      this.priority[count] = this.priority[BASE * BASE + BASE * count] = weights.attack[count];
    }
    this.keys = hashKeys(2 * byField.length);
  }
}

/** The part of a fast form that counts each side's pieces in every window. */
export class LineForm {
  mover = 0;
  keyLow = 0;
  keyHigh = 0;

  protected readonly size: number;
  protected empties: number;
  /** The last move made a line. */
  protected won = false;
  /** The worth of all windows, for the first side. */
  protected worth = 0;
  /** `threats[side * size + field]`: the windows that the side would fill by playing there. */
  protected readonly threats: Int32Array;
  /** The same, over all fields. */
  protected readonly threatCounts = new Int32Array(2);

  private readonly states: Int32Array;
  /** The sum of each window's empty fields. With one left, that is the field. */
  private readonly gaps: Int32Array;
  private readonly nearlyFull: number;

  constructor(private readonly windows: Windows) {
    this.size = this.empties = windows.rules.fields.all.length;
    this.threats = new Int32Array(2 * this.size);
    this.states = new Int32Array(windows.sums.length);
    this.gaps = Int32Array.from(windows.sums);
    this.nearlyFull = windows.rules.length - 1;
  }

  lead(value: number): number {
    if (Math.abs(value) >= WON) return Math.sign(value);
    return value / (Math.abs(value) + this.windows.weights.scale);
  }

  protected place(field: number): void {
    this.won = this.threats[this.mover * this.size + field] > 0;
    this.#change(field, 1);
    this.mover ^= 1;
  }

  protected lift(field: number): void {
    this.mover ^= 1;
    this.#change(field, -1);
    this.won = false;
  }

  protected priorityOf(field: number): number {
    const { through, starts, priority } = this.windows;
    const side = this.mover * BASE * BASE;
    let sum = 0;
    for (let i = starts[field]; i < starts[field + 1]; i++)
      sum += priority[side + this.states[through[i]]];
    return sum;
  }

  #change(field: number, sign: number): void {
    const { states, gaps, mover, nearlyFull } = this;
    const { through, starts, worth, keys } = this.windows;
    const step = mover === 0 ? sign : BASE * sign;
    for (let i = starts[field]; i < starts[field + 1]; i++) {
      const window = through[i];
      const before = states[window];
      const after = before + step;
      if (before === nearlyFull || before === BASE * nearlyFull)
        this.#count(before, gaps[window], -1);
      states[window] = after;
      gaps[window] -= sign * field;
      if (after === nearlyFull || after === BASE * nearlyFull) this.#count(after, gaps[window], 1);
      this.worth += worth[after] - worth[before];
    }
    this.empties -= sign;
    this.keyLow ^= keys[0][mover * this.size + field];
    this.keyHigh ^= keys[1][mover * this.size + field];
  }

  #count(state: number, gap: number, change: number): void {
    const side = state < BASE ? 0 : 1;
    this.threats[side * this.size + gap] += change;
    this.threatCounts[side] += change;
  }
}
