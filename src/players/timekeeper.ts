import type { Table } from '../match/table.js';

const WATCH_MS = 500;
/** A page whose timers have stood still for this long was asleep. */
const ASLEEP_MS = 2500;

/** Runs a table's clocks while its players are asked, and ends the match when one runs out. */
export class Timekeeper {
  #timer?: ReturnType<typeof setTimeout>;
  #lastAwake = 0;

  constructor(
    private readonly table: Table,
    private readonly isProgram: (role: string) => boolean,
    private readonly fail: (error: unknown) => void,
  ) {}

  get isRunning(): boolean {
    return this.#timer !== undefined;
  }

  start(): void {
    const { stopwatch, now } = this.table;
    this.stop();
    stopwatch!.run(now.deciders);
    this.#lastAwake = performance.now();
    this.#timer = setTimeout(this.#watch);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.table.stopwatch!.run([]);
  }

  /** A person can think while a tab sleeps. A program cannot, so it gets that time back. */
  excuseSleep(): void {
    const stopwatch = this.table.stopwatch!;
    const { running, spent } = stopwatch;
    const slept = performance.now() - this.#lastAwake;
    this.#lastAwake = performance.now();
    if (slept < ASLEEP_MS || !('document' in globalThis)) return;
    const excused = running
      .filter(this.isProgram)
      .map((role) => [role, Math.max(Math.round(spent[role] - slept), 0)]);
    stopwatch.set({ ...spent, ...Object.fromEntries(excused) });
    stopwatch.run(running);
  }

  readonly #watch = async (): Promise<void> => {
    const { table } = this;
    this.excuseSleep();
    const ms = Math.min(...table.stopwatch!.running.map((role) => table.now.timeLeft(role)));
    if (ms > 0) return void (this.#timer = setTimeout(this.#watch, Math.min(ms + 1, WATCH_MS)));
    try {
      // The match turns any entry that comes too late into the loss.
      await table.enter!({ note: 'time' });
    } catch (error) {
      this.fail(error);
    }
  };
}
