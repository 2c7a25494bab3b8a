import { Stopwatch, type Times } from '../../../match/clock.js';
import type { RunningClocks } from '../protocol.js';
import type { Entry, Ledger } from './ledger.js';

/** A long think is stored now and then, so that a crash gives little of it back. */
const CHECKPOINT = { leastMs: 2000, ofTimeLeft: 0.01 };

/** Counts the time of a room's turn. It runs only while the room is open, so an outage is free. */
export class RoomClock {
  readonly #stopwatch = new Stopwatch();
  #turn?: number;
  #timer?: NodeJS.Timeout;

  /** `due` is called when `entry` may have something to store. */
  constructor(
    private readonly lagMs: number,
    private readonly due: () => void,
  ) {}

  get isRunning(): boolean {
    return this.#stopwatch.running.length > 0;
  }

  get reading(): RunningClocks {
    const { running, spent } = this.#stopwatch;
    return { running, spent };
  }

  /** Brings the count up to date with the ledger. */
  count({ standing, turn, spent, hasBegun }: Ledger): void {
    const stopwatch = this.#stopwatch;
    const counted = turn === this.#turn ? { ...stopwatch.spent } : {};
    // Another server may have counted the start of this turn.
    for (const role in spent) counted[role] = Math.max(counted[role] ?? 0, spent[role]);
    stopwatch.set(counted);
    stopwatch.run(hasBegun ? standing.deciders : []);
    this.#turn = turn;
  }

  /** Counts, and sets the alarm. Call it whenever the ledger may have changed. */
  follow(ledger: Ledger): void {
    this.count(ledger);
    clearTimeout(this.#timer);
    const { running, spent } = this.#stopwatch;
    const waits = running.map((role) => {
      const checkpoint = (ledger.spent[role] ?? 0) + this.#gap(ledger, role);
      return Math.min(ledger.standing.timeLeft![role] + this.lagMs, checkpoint) - spent[role];
    });
    if (waits.length > 0) this.#timer = setTimeout(this.due, Math.max(Math.min(...waits), 0) + 2);
  }

  /** What an action is charged. Its sender's own count is believed, up to the allowance for lag. */
  charge(role: string, counted?: number): Times {
    const { spent } = this.#stopwatch;
    if (!(role in spent) || counted === undefined) return spent;
    return { ...spent, [role]: Math.min(spent[role], Math.max(counted, spent[role] - this.lagMs)) };
  }

  /** The loss of a role whose time is up; or else a checkpoint, if one is due or `isLast`. */
  entry(ledger: Ledger, isLast = false): Entry | undefined {
    this.follow(ledger);
    const { running, spent } = this.#stopwatch;
    const role = running.find((it) => spent[it] >= ledger.standing.timeLeft![it] + this.lagMs);
    if (role !== undefined) return { type: 'forfeit', role, reason: 'timeout', spent };
    const isDue = (it: string) =>
      isLast || spent[it] >= (ledger.spent[it] ?? 0) + this.#gap(ledger, it);
    return running.some(isDue) ? { type: 'time', spent } : undefined;
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #gap({ standing }: Ledger, role: string): number {
    return Math.max(CHECKPOINT.leastMs, standing.timeLeft![role] * CHECKPOINT.ofTimeLeft);
  }
}
