import type { Estimate } from './contract.js';

/** The sums of a line's first `count` trials. Trial number n belongs to stratum n modulo their number. */
export interface TrialSums {
  count: number;
  sums: number[];
  squares: number[];
  measures: number[];
}

export function noTrials(strata: number): TrialSums {
  return { count: 0, sums: Array(strata).fill(0), squares: Array(strata).fill(0), measures: [] };
}

/** Trials are added in their order, so that the sums do not depend on who ran them. */
export function addTrial(tally: TrialSums, [value, ...measures]: readonly number[]): void {
  const stratum = tally.count++ % tally.sums.length;
  tally.sums[stratum] += value;
  tally.squares[stratum] += value ** 2;
  tally.measures = measures.map((measure, index) => measure + (tally.measures[index] ?? 0));
}

const total = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number, 0);

export function estimateOf({ count, sums, squares, measures }: TrialSums): Estimate {
  const strata = sums.length;
  const value = total(sums) / count;
  const spread = Math.max(total(squares) - count * value ** 2, 0) / (count - 1);
  let variance = count > 1 ? spread / count : Infinity;
  if (count >= 2 * strata) {
    // Whole runs have no error from their first outcomes. Only the trials left over have that.
    const leftOver = count % strata;
    const sizeOf = (stratum: number) => Math.floor(count / strata) + Number(stratum < leftOver);
    const explained = total(sums.map((sum, stratum) => sum ** 2 / sizeOf(stratum)));
    const within = Math.max(total(squares) - explained, 0) / (count - strata);
    const between = Math.max(spread - within, 0);
    variance = within / count + (between * leftOver * (1 - leftOver / strata)) / count ** 2;
  }
  return { value, error: Math.sqrt(variance), measures: measures.map((sum) => sum / count) };
}
