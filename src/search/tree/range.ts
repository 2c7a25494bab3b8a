/** The scores that a search has seen. A game need not say what they can be. */
export class ScoreRange {
  lowest = Infinity;
  highest = -Infinity;

  get spread(): number {
    return this.highest > this.lowest ? this.highest - this.lowest : 1;
  }

  get middle(): number {
    return this.highest >= this.lowest ? (this.lowest + this.highest) / 2 : 0;
  }

  include(score: number): void {
    if (score < this.lowest) this.lowest = score;
    if (score > this.highest) this.highest = score;
  }
}
