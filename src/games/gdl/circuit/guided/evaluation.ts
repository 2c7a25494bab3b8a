import { WORDS } from '../lanes.js';
import { LANES } from '../simd.js';

/** The span of GDL's goals. */
export const TOP_GOAL = 100;

/** A fact's rate of learning starts high and falls with its lessons, but never to nothing. */
const RATE = { first: 0.04, least: 0.002, lessons: 10 };
const BIAS_RATE = 0.3;

/** The first role's expected lead at some log-odds. It follows `tanh`, which is slower. */
export const leadAt = (logit: number) => (TOP_GOAL * logit) / Math.sqrt(4 + logit * logit);

/**
 * Guesses who leads in a game of two rivals, by logistic regression on the facts. It learns from
 * the search's own playouts and never stops, so it fits the positions that lie just ahead.
 */
export class Evaluation {
  /** By fact: what it adds to the first role's log-odds. */
  readonly weights: Float64Array;
  /** What all states have. */
  bias = 0;

  /** By lane: its log-odds, and then how far they were off. */
  private readonly errors = new Float64Array(LANES);
  /** The facts that hold in some of a lesson's lanes and not in all, and how many lessons each had. */
  private readonly telling: Int32Array;
  private readonly lessons: Float64Array;
  /** The count of results, then the sums and the sums of squares of the scores' sum and difference. */
  private readonly moments = new Float64Array(5);

  constructor(facts: number) {
    this.weights = new Float64Array(facts);
    this.telling = new Int32Array(facts);
    this.lessons = new Float64Array(facts);
  }

  /** What one role gains the other mostly loses. Otherwise a lead is not what they play for. */
  get isRivalry(): boolean {
    const [count, sum, sumSquares, lead, leadSquares] = this.moments;
    return count === 0 || sumSquares - sum ** 2 / count <= (leadSquares - lead ** 2 / count) / 4;
  }

  /**
   * Learns from the states in the lanes of `mask`, which led to `scores`. All lanes step at once,
   * so their common error goes to the bias: the facts that they share would overshoot together.
   */
  learn(facts: Int32Array, mask: Int32Array, scores: Float64Array): void {
    const { weights, errors, telling, lessons } = this;
    const count = this.predict(facts, mask);
    const common = this.compare(mask, scores);
    this.bias += BIAS_RATE * common;
    for (let at = 0; at < count; at++) {
      const fact = telling[at];
      let total = 0;
      for (let word = 0; word < WORDS; word++) {
        for (let bits = facts[WORDS * fact + word] & mask[word]; bits !== 0; bits &= bits - 1) {
          total += errors[32 * word + 31 - Math.clz32(bits & -bits)] - common;
        }
      }
      weights[fact] +=
        total * Math.max(RATE.first / Math.sqrt(1 + lessons[fact]++ / RATE.lessons), RATE.least);
    }
  }

  /** Gives the number of telling facts. */
  private predict(facts: Int32Array, mask: Int32Array): number {
    const { weights, errors, telling } = this;
    let shared = this.bias;
    let count = 0;
    errors.fill(0);
    for (let fact = 0; fact < weights.length; fact++) {
      let holds = 0;
      let fails = 0;
      for (let word = 0; word < WORDS; word++) {
        holds |= facts[WORDS * fact + word] & mask[word];
        fails |= ~facts[WORDS * fact + word] & mask[word];
      }
      if (holds === 0) continue;
      const weight = weights[fact];
      if (fails === 0) shared += weight;
      else telling[count++] = fact;
      for (let word = 0; fails !== 0 && word < WORDS; word++) {
        for (let bits = facts[WORDS * fact + word] & mask[word]; bits !== 0; bits &= bits - 1) {
          errors[32 * word + 31 - Math.clz32(bits & -bits)] += weight;
        }
      }
    }
    for (let lane = 0; lane < LANES; lane++) errors[lane] += shared;
    return count;
  }

  /** Gives the mean error. */
  private compare(mask: Int32Array, scores: Float64Array): number {
    const { errors, moments } = this;
    let total = 0;
    let count = 0;
    for (let lane = 0; lane < LANES; lane++) {
      if (((mask[lane >> 5] >>> lane) & 1) === 0) continue;
      const sum = scores[2 * lane] + scores[2 * lane + 1];
      const lead = scores[2 * lane] - scores[2 * lane + 1];
      total += errors[lane] = (lead - leadAt(errors[lane])) / (2 * TOP_GOAL);
      count++;
      moments[1] += sum;
      moments[2] += sum * sum;
      moments[3] += lead;
      moments[4] += lead * lead;
    }
    moments[0] += count;
    return count && total / count;
  }
}
