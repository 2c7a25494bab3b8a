import { MOST_LANES_PER_LEAF, type Batch } from '../../../../search/tree/expander.js';
import type { Compiled } from '../compile.js';
import { WORDS, type Lanes } from '../lanes.js';
import { LANES } from '../simd.js';
import { leadAt } from './evaluation.js';
import type { Playouts } from './playouts.js';
import type { Stepper } from './stepper.js';

/** Tries the actions of new leaves, one in each lane, to guess their worth and to find endings. */
export class LookAhead {
  /** By lane: the action's place in the batch, its leaf, and the first role's log-odds. */
  private readonly places = new Int32Array(LANES);
  private readonly leaves = new Int32Array(LANES);
  private readonly logits = new Float64Array(LANES);
  private readonly choosers = new Int32Array(LANES);
  private count = 0;

  constructor(
    private readonly compiled: Compiled,
    private readonly lanes: Lanes,
    private readonly stepper: Stepper,
    private readonly playouts: Playouts,
    private readonly batch: Batch,
  ) {}

  run(leaves: readonly number[]): void {
    const { batch, playouts } = this;
    const { starts, legal, guesses, states, stateWords, roles } = batch;
    const { policy, evaluation } = playouts;
    batch.endings.clear();
    batch.hasGuesses = Boolean(evaluation?.isRivalry);
    // A try costs about as much as two steps of a playout. On a small circuit neither matters.
    const isCheap = batch.lanesPerLeaf === MOST_LANES_PER_LEAF || leaves.length === 1;
    const affordable = isCheap ? Infinity : (batch.lanesPerLeaf * playouts.length) / 2;
    for (const leaf of leaves) {
      const seat = batch.chooserAt(leaf);
      if (seat < 0) continue;
      const [first, end] = [
        starts[leaf * (roles + 1) + seat],
        starts[leaf * (roles + 1) + seat + 1],
      ];
      const logit = this.logitOf(leaf);
      if (end - first <= affordable) {
        for (let place = first; place < end; place++) this.add(leaf, seat, place, logit);
        continue;
      }
      // Trying them all would cost more than the playouts, so the policy's gains stand in.
      for (let place = first; batch.hasGuesses && place < end; place++) {
        const trigger = policy.triggerOf(legal[place]);
        const isTriggered =
          trigger >= 0 && ((states[leaf * stateWords + (trigger >> 5)] >>> trigger) & 1) > 0;
        const gain = policy.gainOf(this.lanes.players[seat], legal[place], isTriggered);
        guesses[place] = leadAt((seat === 0 ? logit : -logit) + gain);
      }
    }
    if (this.count > 0) this.flush();
  }

  private logitOf(leaf: number): number {
    const { states, stateWords, hasGuesses } = this.batch;
    let logit = this.playouts.evaluation?.bias ?? 0;
    for (let word = 0; hasGuesses && word < stateWords; word++) {
      const { weights } = this.playouts.evaluation!;
      for (let bits = states[leaf * stateWords + word]; bits !== 0; bits &= bits - 1) {
        logit += weights[32 * word + 31 - Math.clz32(bits & -bits)];
      }
    }
    return logit;
  }

  private add(leaf: number, seat: number, place: number, logit: number): void {
    const lane = this.count++;
    this.leaves[lane] = leaf;
    this.choosers[lane] = seat;
    this.places[lane] = place;
    this.logits[lane] = logit;
    if (this.count === LANES) this.flush();
  }

  private flush(): void {
    const { lanes, stepper, batch, leaves, places, logits, choosers, count } = this;
    const { starts, legal, roles } = batch;
    const { map } = this.compiled;
    this.count = 0;
    stepper.clear();
    for (let first = 0, end = 1; first < count; first = end++) {
      const leaf = leaves[first];
      while (end % 32 !== 0 && end < count && leaves[end] === leaf) end++;
      stepper.load(leaf, first, end);
      for (let seat = 0; seat <= roles; seat++) {
        const at = leaf * (roles + 1) + seat;
        if (seat === choosers[first]) {
          for (let lane = first; lane < end; lane++)
            stepper.act(seat, legal[places[lane]], lane, lane + 1);
        } else if (starts[at] < starts[at + 1]) stepper.act(seat, legal[starts[at]], first, end);
      }
    }
    stepper.step();

    if (batch.hasGuesses) {
      this.addChanges();
      for (let lane = 0; lane < count; lane++) {
        batch.guesses[places[lane]] = leadAt(choosers[lane] === 0 ? logits[lane] : -logits[lane]);
      }
    }
    if (lanes.count(map.terminal, map.active) === 0) return;
    lanes.general.score();
    for (const lane of lanes.among(map.terminal)) {
      if (lane < count) batch.endings.set(places[lane], lanes.scoresIn(lane));
    }
  }

  private addChanges(): void {
    const { logits } = this;
    const { before } = this.stepper;
    const { words } = this.lanes;
    const { weights } = this.playouts.evaluation!;
    const [facts, active] = [this.compiled.map.facts >> 2, this.compiled.map.active >> 2];
    for (let at = 0; at < before.length; at++) {
      const last = 32 * (at % WORDS) + 31;
      const changed = (before[at] ^ words[facts + at]) & words[active + (at % WORDS)];
      for (let bits = changed; bits !== 0; bits &= bits - 1) {
        const bit = bits & -bits;
        logits[last - Math.clz32(bit)] += before[at] & bit ? -weights[at >> 2] : weights[at >> 2];
      }
    }
  }
}
