/** Measurements of one quantity. */
export class Sample {
  constructor(readonly values: number[] = []) {}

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
