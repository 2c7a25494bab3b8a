import type { Compiled } from '../compile.js';
import { WORDS, type Lanes } from '../lanes.js';
import { LANES } from '../simd.js';
import { TOP_GOAL, type Evaluation } from './evaluation.js';
import type { Policy } from './policy.js';

/** The gain in log-odds that a move is credited with for winning at once. */
const WINNING_GAIN = 2;

/** Watches one step of a batch's playouts, and teaches the evaluation and the policy from it. */
export class Trainer {
  /** The facts before the step, and the lanes that took it. */
  private readonly before: Int32Array;
  private readonly mask = new Int32Array(WORDS);
  /** For each of the two roles: the lanes in which it had a choice, and its action in each. */
  private readonly hadChoice = new Int32Array(2 * WORDS);
  private readonly actions = new Int32Array(2 * LANES);
  /** By lane: the change in the first role's log-odds. */
  private readonly changes = new Float64Array(LANES);
  /** For each role and lane: the fact whose removal gained it most, or -1. */
  private readonly removed = new Int32Array(2 * LANES);
  private readonly ended = new Int32Array(WORDS);
  /** The choices that a role made alone, less those that it made along with the other. */
  private aloneSurplus = 0;

  constructor(
    private readonly compiled: Compiled,
    private readonly lanes: Lanes,
    private readonly evaluation: Evaluation,
    private readonly policy: Policy,
  ) {
    this.before = new Int32Array(WORDS * compiled.facts.length);
  }

  /** Mostly one role chooses at a time. Otherwise a step's gain is as much the other's doing. */
  get takesTurns(): boolean {
    return this.aloneSurplus >= 0;
  }

  /** After `look`, while `legal` is still whole. */
  noteChoices(circuit: number): void {
    const { words, players } = this.lanes;
    const { map, moveNumbers } = this.compiled;
    players.forEach((role, seat) => {
      const legal = map.moves[circuit][role].legal >> 2;
      for (let word = 0; word < WORDS; word++) {
        let once = 0;
        let twice = 0;
        for (let move = 0; move < moveNumbers[circuit][role].length; move++) {
          twice |= once & words[legal + WORDS * move + word];
          once |= words[legal + WORDS * move + word];
        }
        this.hadChoice[WORDS * seat + word] = twice;
      }
    });
  }

  /** After `draw`. */
  noteMoves(circuit: number): void {
    const { words, players } = this.lanes;
    const { map, moveNumbers } = this.compiled;
    this.before.set(words.subarray(map.facts >> 2, (map.facts >> 2) + this.before.length));
    for (let word = 0; word < WORDS; word++) this.mask[word] = words[(map.active >> 2) + word];
    this.actions.fill(-1);
    this.ended.fill(0);
    players.forEach((role, seat) => {
      const does = map.moves[circuit][role].does >> 2;
      const numbers = moveNumbers[circuit][role];
      for (let at = 0; at < WORDS * numbers.length; at++) {
        const word = at % WORDS;
        const lanes = words[does + at] & this.hadChoice[WORDS * seat + word] & this.mask[word];
        for (let bits = lanes; bits !== 0; bits &= bits - 1) {
          const lane = 32 * word + 31 - Math.clz32(bits & -bits);
          this.actions[LANES * seat + lane] = this.policy.firstActions[role] + numbers[at >> 2];
        }
      }
    });
  }

  /** After the next step's `draw`, which has found out where the game is over. */
  noteEffects(): void {
    const { before, mask, changes, removed } = this;
    const { words } = this.lanes;
    const { map, clocks } = this.compiled;
    const { weights } = this.evaluation;
    changes.fill(0);
    removed.fill(-1);
    for (let at = 0; at < before.length; at++) {
      const fact = at >> 2;
      const word = at % WORDS;
      let bits = (before[at] ^ words[(map.facts >> 2) + at]) & mask[word];
      if (bits === 0 || clocks[fact]) continue;
      for (const weight = weights[fact]; bits !== 0; bits &= bits - 1) {
        const lane = 32 * word + 31 - Math.clz32(bits & -bits);
        const isRemoved = (before[at] & bits & -bits) !== 0;
        changes[lane] += isRemoved ? -weight : weight;
        if (!isRemoved) continue;
        const slot = weight < 0 ? lane : LANES + lane;
        if (removed[slot] < 0 || Math.abs(weight) > Math.abs(weights[removed[slot]])) {
          removed[slot] = fact;
        }
      }
    }
    for (let word = 0; word < WORDS; word++) this.ended[word] = words[(map.ended >> 2) + word];
  }

  /** Once the playouts have their scores. */
  teach(scores: Float64Array): void {
    const { policy, before } = this;
    const { weights } = this.evaluation;
    for (let slot = 0; slot < 2 * LANES; slot++) {
      const action = this.actions[slot];
      if (action < 0) continue;
      const lane = slot % LANES;
      this.aloneSurplus += this.actions[slot ^ LANES] < 0 ? 1 : -1;
      const sign = slot < LANES ? 1 : -1;
      const removed = this.removed[slot];
      let trigger = policy.triggerOf(action);
      if (removed >= 0 && (trigger < 0 || sign * weights[removed] < sign * weights[trigger])) {
        policy.setTrigger(action, (trigger = removed));
      }
      const isTriggered =
        trigger >= 0 && ((before[WORDS * trigger + (lane >> 5)] >>> lane) & 1) > 0;
      const isOver = (this.ended[lane >> 5] >>> lane) & 1;
      const lead = (scores[2 * lane] - scores[2 * lane + 1]) / TOP_GOAL;
      const change = isOver ? WINNING_GAIN * lead : this.changes[lane];
      policy.learn(this.lanes.players[slot < LANES ? 0 : 1], action, isTriggered, sign * change);
    }
    this.evaluation.learn(before, this.mask, scores);
  }
}
