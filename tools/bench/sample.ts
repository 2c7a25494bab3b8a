/** How often a thing is timed. */
export const RUNS = 5;

/** Measurements of one quantity. */
export class Sample {
  constructor(readonly values: number[] = []) {}

  /** The sample of one figure of each run. */
  static of<Run>(runs: readonly Run[], figure: (run: Run) => number): Sample {
    return new Sample(runs.map(figure));
  }

  add(value: number): void {
    this.values.push(value);
  }

  get mean(): number {
    return this.values.reduce((sum, value) => sum + value, 0) / this.values.length;
  }

  /** Half the width of the mean's 95% interval. */
  get margin(): number {
    const { mean, values } = this;
    const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
    return 1.96 * Math.sqrt(squares / (values.length - 1) / values.length);
  }

  quantile(share: number): number {
    return this.values.toSorted((a, b) => a - b)[Math.ceil(share * this.values.length) - 1];
  }

  get median(): number {
    const sorted = this.values.toSorted((a, b) => a - b);
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  }

  get range(): number[] {
    return [Math.min(...this.values), Math.max(...this.values)];
  }

  /** The median, with the least and the most. */
  spread(digits: number): string {
    const [median, least, most] = [this.median, ...this.range].map((value) =>
      value.toFixed(digits),
    );
    return `${median} (${least} to ${most})`;
  }

  describe(digits: number): string {
    return `${this.mean.toFixed(digits)} ± ${this.margin.toFixed(digits)}`;
  }
}

/** Measures `RUNS` times, one after the other. */
export async function repeat<Run>(measure: (run: number) => Run | Promise<Run>): Promise<Run[]> {
  const runs: Run[] = [];
  while (runs.length < RUNS) runs.push(await measure(runs.length));
  return runs;
}
