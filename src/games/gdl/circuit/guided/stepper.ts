import type { Batch } from '../../../../search/tree/expander.js';
import type { Compiled } from '../compile.js';
import { WORDS, type Lanes } from '../lanes.js';

/** The bits from `first` up to `end`, which lie in one word. */
const runOf = (first: number, end: number) => (-1 >>> (32 - (end - first))) << first;

/** Puts a batch's states and actions into runs of lanes, and takes one step of the general circuit. */
export class Stepper {
  /** The facts as they were before the step. */
  readonly before: Int32Array;

  constructor(
    private readonly compiled: Compiled,
    private readonly lanes: Lanes,
    private readonly batch: Batch,
    private readonly firstActions: readonly number[],
  ) {
    this.before = new Int32Array(WORDS * compiled.facts.length);
  }

  clear(): void {
    const { lanes } = this;
    const { map, roles } = this.compiled;
    this.before.fill(0);
    lanes.clear(map.active, 1);
    map.moves[0].forEach(({ does, moved }, role) => {
      lanes.clear(does, roles[role].moves.length);
      lanes.clear(moved, 1);
    });
  }

  load(leaf: number, first: number, end: number): void {
    const { before } = this;
    const { states, stateWords } = this.batch;
    const run = runOf(first, end);
    this.lanes.words[(this.compiled.map.active >> 2) + (first >> 5)] |= run;
    for (let word = 0; word < stateWords; word++) {
      const last = WORDS * (32 * word + 31) + (first >> 5);
      for (let bits = states[leaf * stateWords + word]; bits !== 0; bits &= bits - 1) {
        before[last - WORDS * Math.clz32(bits & -bits)] |= run;
      }
    }
  }

  act(seat: number, action: number, first: number, end: number): void {
    const { words, seats } = this.lanes;
    const { does, moved } = this.compiled.map.moves[0][seats[seat]];
    const move = action - this.firstActions[seats[seat]];
    words[(does >> 2) + WORDS * move + (first >> 5)] |= runOf(first, end);
    words[(moved >> 2) + (first >> 5)] |= runOf(first, end);
  }

  /** Works out `terminal` and `legal` for the states that were loaded. */
  look(): void {
    this.lanes.words.set(this.before, this.compiled.map.facts >> 2);
    this.lanes.general.look();
  }

  /** The same for the states that the actions lead to. */
  step(): void {
    this.look();
    this.lanes.general.step();
    this.lanes.general.look();
  }
}
