/** Knows which seats have been empty for so long that the others may claim the match. */
export class Absences {
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #gone = new Set<string>();

  constructor(
    private readonly waitMs: number,
    private readonly changed: () => void,
  ) {}

  isGone(role: string): boolean {
    return this.#gone.has(role);
  }

  /** Call it with all the roles that are away now. */
  follow(away: readonly string[]): void {
    for (const [role, timer] of this.#timers) {
      if (away.includes(role)) continue;
      clearTimeout(timer);
      this.#timers.delete(role);
      this.#gone.delete(role);
    }
    for (const role of away.filter((one) => !this.#timers.has(one))) {
      const expire = () => (this.#gone.add(role), this.changed());
      this.#timers.set(role, setTimeout(expire, this.waitMs));
    }
  }
}
