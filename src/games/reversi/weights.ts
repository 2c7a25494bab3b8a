// Tables for all patterns would be hundreds of kilobytes, so each kind ships as a net with one
// hidden layer, which fills its table on first use. A kind's rows, each as long as it has units:
// the biases; two for each square, for the mover's disc and the other's; then one for each stage,
// the output weights. After the last kind come the weights of the counts.
import { COUNT_WEIGHTS, COUNTS, KIND_OF, KINDS, rearranged, STAGES } from './features.js';
import type { Features, Kind } from './features.js';

function startsOf(sizes: number[]): number[] {
  return sizes.reduce((starts, size) => [...starts, starts.at(-1)! + size], [0]);
}

export const NET_STARTS = startsOf(KINDS.map((it) => (1 + 2 * it.squares + STAGES) * it.units));
export const FIRST_COUNT_WEIGHT = NET_STARTS[KINDS.length];
export const WEIGHT_COUNT = FIRST_COUNT_WEIGHT + COUNT_WEIGHTS;

const TABLE_STARTS = startsOf(KINDS.map(({ squares }) => 3 ** squares));
const PATTERN_STARTS = Int32Array.from(KIND_OF, (kind) => TABLE_STARTS[kind]);
/** A table's parts of a disc. */
const UNIT = 128;

/** A weight is packed as one character, in steps either side of the letter P. */
const ZERO = 80;
const MOST_STEPS = 45;
const NET_STEP = 1 / 32;
const COUNT_STEP = 1 / 4;

const stepAt = (at: number) => (at < FIRST_COUNT_WEIGHT ? NET_STEP : COUNT_STEP);

export const mostAt = (at: number): number => MOST_STEPS * stepAt(at);

export function parseWeights(text: string): Float32Array {
  return Float32Array.from(text, (letter, at) => (letter.charCodeAt(0) - ZERO) * stepAt(at));
}

export function makeWeights(weights: Float32Array): string {
  return String.fromCharCode(
    ...weights.map((weight, at) => ZERO + Math.round(weight / stepAt(at))),
  );
}

export class Evaluation {
  private readonly tables: Int16Array[] = [];

  constructor(private readonly weights: Float32Array) {}

  /** The expected final lead in discs. */
  weigh({ patterns, stage, counts, firstCount }: Features): number {
    const table = (this.tables[stage] ??= this.tableFor(stage));
    let parts = 0;
    for (let i = 0; i < patterns.length; i++) parts += table[PATTERN_STARTS[i] + patterns[i]];
    let sum = parts / UNIT;
    for (let i = 0; i < COUNTS; i++) {
      sum += this.weights[FIRST_COUNT_WEIGHT + firstCount + i] * counts[i];
    }
    return sum;
  }

  private tableFor(stage: number): Int16Array {
    const table = new Int16Array(TABLE_STARTS[KINDS.length]);
    KINDS.forEach((kind, at) => {
      const outputs = outputsOf(kind, this.weights.subarray(NET_STARTS[at]), stage);
      for (let pattern = 0; pattern < outputs.length; pattern++) {
        const mirrored = kind.mirror ? outputs[rearranged(pattern, kind.mirror)] : 0;
        table[TABLE_STARTS[at] + pattern] = Math.round(UNIT * (outputs[pattern] + mirrored));
      }
    });
    return table;
  }
}

/** The net's output for every pattern. Each square in turn triples the sums known so far. */
function outputsOf({ squares, units }: Kind, net: Float32Array, stage: number): Float32Array {
  const outputs = new Float32Array(3 ** squares);
  const sums = new Float32Array(outputs.length);
  for (let unit = 0; unit < units; unit++) {
    sums[0] = net[unit];
    for (let square = 0, known = 1; square < squares; square++, known *= 3) {
      const own = net[(1 + 2 * square) * units + unit];
      const other = net[(2 + 2 * square) * units + unit];
      for (let at = 0; at < known; at++) {
        sums[known + at] = sums[at] + own;
        sums[2 * known + at] = sums[at] + other;
      }
    }
    // Half of a sum and its size is the sum or 0, without a branch.
    const weight = net[(1 + 2 * squares + stage) * units + unit] / 2;
    for (let at = 0; at < sums.length; at++)
      outputs[at] += weight * (sums[at] + Math.abs(sums[at]));
  }
  return outputs;
}
