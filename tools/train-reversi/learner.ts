import { COUNTS, Features, KIND_OF, KINDS, rearranged } from '../../src/games/reversi/features.js';
import {
  FIRST_COUNT_WEIGHT,
  mostAt,
  NET_STARTS,
  WEIGHT_COUNT,
} from '../../src/games/reversi/weights.js';
import { pick, type Random } from '../../src/match/random.js';
import type { Lesson } from './self-play.js';

const BATCH = 128;
const RATE = 0.008;
/** Past this, an error counts by its size and not by its square. */
const LARGE_ERROR = 10;

/** Fits the pattern nets and the counts' weights to lessons, by Adam. */
export class Learner {
  readonly weights: Float32Array;
  private readonly gradient = new Float32Array(WEIGHT_COUNT);
  private readonly momentum = new Float32Array(WEIGHT_COUNT);
  private readonly variance = new Float32Array(WEIGHT_COUNT).fill(1e4);
  private readonly features = new Features();
  /** The hidden units of every use of a net in the current lesson, one after another. */
  private readonly hidden = new Float32Array(4096);
  private readonly rows = new Int32Array(16);
  private hiddenAt = 0;

  constructor(private readonly random: Random) {
    this.weights = Float32Array.from({ length: WEIGHT_COUNT }, () => 0.5 * (random() - 0.5));
  }

  /** Gives the root mean square error of the last tenth of the batches. */
  fit(lessons: readonly Lesson[], batches: number): number {
    let squares = 0;
    for (let batch = 0; batch < batches; batch++) {
      for (let i = 0; i < BATCH; i++) {
        const error = this.learn(pick(lessons, this.random));
        if (batch >= 0.9 * batches) squares += error * error;
      }
      this.step(RATE * (1 - batch / batches));
    }
    return Math.sqrt(squares / (0.1 * batches * BATCH));
  }

  private learn({ discs, target }: Lesson): number {
    this.features.read(...discs);
    const error = this.pass() - target;
    this.pass(Math.min(Math.max(error, -LARGE_ERROR), LARGE_ERROR));
    return error;
  }

  /** Forwards, it gives the evaluation. With an error, it adds to the gradient. */
  private pass(error?: number): number {
    const { patterns, counts, firstCount } = this.features;
    let sum = 0;
    this.hiddenAt = 0;
    for (let i = 0; i < patterns.length; i++) {
      const { mirror } = KINDS[KIND_OF[i]];
      sum += this.passNet(KIND_OF[i], patterns[i], error);
      if (mirror) sum += this.passNet(KIND_OF[i], rearranged(patterns[i], mirror), error);
    }
    for (let i = 0; i < COUNTS; i++) {
      const at = FIRST_COUNT_WEIGHT + firstCount + i;
      sum += this.weights[at] * counts[i];
      this.gradient[at] += (error ?? 0) * counts[i];
    }
    return sum;
  }

  private passNet(kind: number, pattern: number, error?: number): number {
    const { weights, gradient, hidden, rows, hiddenAt } = this;
    const { squares, units } = KINDS[kind];
    const start = NET_STARTS[kind];
    const output = start + (1 + 2 * squares + this.features.stage) * units;
    this.hiddenAt += units;
    let rowCount = 1;
    rows[0] = start;
    for (let square = 0; pattern > 0; square++, pattern = (pattern / 3) | 0) {
      if (pattern % 3 > 0) rows[rowCount++] = start + (2 * square + (pattern % 3)) * units;
    }

    let sum = 0;
    for (let unit = 0; unit < units; unit++) {
      if (error === undefined) {
        let value = 0;
        for (let row = 0; row < rowCount; row++) value += weights[rows[row] + unit];
        sum += weights[output + unit] * (hidden[hiddenAt + unit] = (value + Math.abs(value)) / 2);
      } else if (hidden[hiddenAt + unit] > 0) {
        gradient[output + unit] += error * hidden[hiddenAt + unit];
        const slope = error * weights[output + unit];
        for (let row = 0; row < rowCount; row++) gradient[rows[row] + unit] += slope;
      }
    }
    return sum;
  }

  private step(rate: number): void {
    const { weights, gradient, momentum, variance } = this;
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      momentum[at] += 0.1 * (gradient[at] - momentum[at]);
      variance[at] += 0.01 * (gradient[at] ** 2 - variance[at]);
      const moved = weights[at] - (rate * momentum[at]) / (Math.sqrt(variance[at]) + 1e-3);
      weights[at] = Math.min(Math.max(moved, -mostAt(at)), mostAt(at));
    }
    gradient.fill(0);
  }
}
