import type { Random } from '../../../../match/random.js';
import type { Slices } from '../../../../match/slices.js';
import { LONGEST_PLAYOUT } from '../../../../search/model.js';
import type { Compiled } from '../compile.js';
import { WORDS, type Lanes } from '../lanes.js';
import { Evaluation } from './evaluation.js';
import { Policy } from './policy.js';
import { Trainer } from './trainer.js';

const STEPS_PER_CLOCK = 16;
/** The batches from one writing of the policy's table to the next. */
const BATCHES_PER_POLICY = 32;

/** Plays the active lanes to their end: uniformly, or guided by what it has learned so far. */
export class Playouts {
  readonly policy: Policy;
  /** Only guided playouts of two roles have one. */
  readonly evaluation?: Evaluation;
  /** The steps of the longest playout in a batch, lately. */
  length = 0;

  private readonly trainer?: Trainer;
  private readonly saved: Int32Array;
  private readonly waiting = new Int32Array(WORDS);
  private batches = 0;

  constructor(
    private readonly compiled: Compiled,
    private readonly lanes: Lanes,
    private readonly isGuided: boolean,
  ) {
    this.policy = new Policy(compiled, lanes);
    this.saved = new Int32Array(WORDS * compiled.facts.length);
    if (!isGuided || lanes.players.length !== 2) return;
    this.evaluation = new Evaluation(compiled.facts.length);
    this.trainer = new Trainer(compiled, lanes, this.evaluation, this.policy);
  }

  /** Sets the scores of each lane whose playout ends in time. */
  run(scores: Float64Array, slices: Slices, random: Random): void {
    const { lanes, trainer, policy } = this;
    const { map } = this.compiled;
    lanes.seed(random);
    if (this.isGuided) {
      if (this.batches++ % BATCHES_PER_POLICY === 0 || lanes.policyOwner !== policy) {
        policy.install(Boolean(this.evaluation?.isRivalry && trainer?.takesTurns), random);
      }
      lanes.words[map.cursor >> 2] = random() * 2 ** 32;
      lanes.clear(map.played, policy.actions);
    }
    this.align(scores);
    const watched = trainer ? Math.floor(random() * this.length) : -2;
    let step = 0;
    for (; lanes.count(map.active) > 0 && step < LONGEST_PLAYOUT; step++) {
      if (step % STEPS_PER_CLOCK === STEPS_PER_CLOCK - 1 && slices.expired) return;
      this.play(lanes.fittingCircuit(), scores, step - watched);
    }
    if (step > watched + 1 && step < LONGEST_PLAYOUT) trainer?.teach(scores);
    this.length += (step - this.length) / (this.length === 0 ? 1 : 16);
  }

  /** `sinceWatched` is 0 in the step that the trainer learns from. */
  private play(circuit: number, scores: Float64Array, sinceWatched = -1): void {
    const { lanes, trainer, isGuided } = this;
    const { look, findWins, prefer, draw, record, score, step } = lanes.circuits[circuit];
    look();
    if (sinceWatched === 0) trainer!.noteChoices(circuit);
    if (isGuided) {
      findWins();
      prefer();
    }
    draw();
    if (isGuided) record();
    if (sinceWatched === 0) trainer!.noteMoves(circuit);
    if (sinceWatched === 1) trainer!.noteEffects();
    const { ended } = this.compiled.map;
    if (lanes.count(ended) > 0) {
      score();
      lanes.writeScores(ended, scores);
    }
    step();
  }

  /** Brings all lanes into the last phase, those ahead waiting, since a phase's circuit is faster. */
  private align(scores: Float64Array): void {
    const { lanes, saved, waiting } = this;
    const { words } = lanes;
    const { map, phases } = this.compiled;
    const [active, facts] = [map.active >> 2, map.facts >> 2];
    for (let phase = 0; phase < phases.length - 1 && lanes.fittingCircuit() === 0; phase++) {
      for (let word = 0; word < WORDS; word++) {
        waiting[word] = words[active + word] & ~lanes.inPhase(phase, word);
        words[active + word] ^= waiting[word];
      }
      saved.set(words.subarray(facts, facts + saved.length));
      this.play(phase + 1, scores);
      for (let at = 0; at < saved.length; at++) {
        words[facts + at] ^= (words[facts + at] ^ saved[at]) & waiting[at % WORDS];
      }
      for (let word = 0; word < WORDS; word++) words[active + word] |= waiting[word];
    }
  }
}
