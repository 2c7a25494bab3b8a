import { FIRST_COUNT_WEIGHT, mirrorWeight, WEIGHT_COUNT } from './features.js';

export interface PackedWeights {
  /** One character for each pattern that is not the mirror image of an earlier one. */
  patterns: string;
  counts: readonly number[];
}

/** Characters run from `#` for -29 discs to `]` for 29. */
const ZERO = 64;
const MOST = 29;

function* distinctPatterns(): Generator<number> {
  for (let weight = 0; weight < FIRST_COUNT_WEIGHT; weight++) {
    if (mirrorWeight(weight) >= weight) yield weight;
  }
}

export function parseWeights({ patterns, counts }: PackedWeights): Float32Array {
  const weights = new Float32Array(WEIGHT_COUNT);
  let at = 0;
  for (const weight of distinctPatterns()) {
    weights[weight] = weights[mirrorWeight(weight)] = patterns.charCodeAt(at++) - ZERO;
  }
  weights.set(counts, FIRST_COUNT_WEIGHT);
  return weights;
}

export function makeWeights(weights: Float32Array): PackedWeights {
  const codes = [...distinctPatterns()].map(
    (weight) => ZERO + Math.min(Math.max(Math.round(weights[weight]), -MOST), MOST),
  );
  const counts = [...weights.subarray(FIRST_COUNT_WEIGHT)].map((weight) => +weight.toFixed(1));
  return { patterns: String.fromCharCode(...codes), counts };
}
