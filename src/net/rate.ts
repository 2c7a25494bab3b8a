/** Counts messages by sender, afresh each second. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private since = performance.now();

  constructor(private readonly perSecond: number) {}

  allows(sender: string): boolean {
    if (performance.now() - this.since >= 1000) {
      this.counts.clear();
      this.since = performance.now();
    }
    const count = (this.counts.get(sender) ?? 0) + 1;
    this.counts.set(sender, count);
    return count <= this.perSecond;
  }
}
