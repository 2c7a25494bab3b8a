import type { Slices } from '../../match/slices.js';

/**
 * A search's allowance, counted in steps of the rules so that one seed gives one answer on any
 * machine. Time only cuts short a search on a slow one.
 */
export class Effort {
  constructor(
    readonly slices: Slices,
    public left: number,
    private readonly whole?: Effort,
  ) {}

  get isSpent(): boolean {
    return this.left <= 0 || this.slices.expired;
  }

  spend(steps = 1): void {
    this.left -= steps;
    this.whole?.spend(steps);
  }

  /** For a part of the work, which may take these shares of the steps and of the time. */
  share(ofSteps: number, ofTime: number): Effort {
    return new Effort(this.slices.share(ofTime), this.left * ofSteps, this);
  }
}
