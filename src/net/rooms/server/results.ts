import { messageOf } from '../../../match/errors.js';
import type { Outcome } from '../../../match/events.js';
import type { Terms } from '../protocol.js';
import type { Store } from '../stores/store.js';

export interface RoomResult {
  room: string;
  /** The match's id. A result may come more than once, and this tells the repeats. */
  id: string;
  outcome: Outcome;
  seats: { role: string; user?: string; name?: string; program?: string }[];
  /** As `loadMatch` takes it. */
  record: string;
  terms: Terms;
  /** An undo, a hint or the tutor was used. */
  assisted: boolean;
}

const SWEEP_MS = 5000;
const RETRY_MS = { first: 500, longest: 300_000 };
/** A site that has not answered by then is asked again. */
const ANSWER_MS = 30_000;

/**
 * Delivers each result at least once. A room is marked as due in the store before its last entry
 * is, and the mark goes only when the site has taken the result; so any server can find it again.
 */
export class Results {
  /** The rooms that this server is delivering, each with its timer. */
  readonly #underWay = new Map<string, NodeJS.Timeout | undefined>();
  #seenBefore?: Set<string>;
  #sweeper?: NodeJS.Timeout;
  #closed = false;

  constructor(
    private readonly store: Store,
    private readonly onResult: (result: RoomResult) => unknown,
    /** Undefined while the match goes on; null when the room is gone. */
    private readonly find: (room: string) => Promise<RoomResult | null | undefined>,
    private readonly warn: (message: string) => void,
  ) {}

  start(): void {
    void this.#sweep();
  }

  send(room: string, result: RoomResult): void {
    if (!this.#underWay.has(room)) void this.#deliver(room, result, RETRY_MS.first);
  }

  close(): void {
    this.#closed = true;
    for (const timer of [this.#sweeper, ...this.#underWay.values()]) clearTimeout(timer);
  }

  async #deliver(room: string, result: RoomResult, retryMs: number): Promise<void> {
    const late = new Promise((_, reject) => {
      this.#underWay.set(room, setTimeout(reject, ANSWER_MS, new Error('no answer')).unref());
    });
    try {
      await Promise.race([late, (async () => this.onResult(structuredClone(result)))()]).finally(
        () => clearTimeout(this.#underWay.get(room)),
      );
      await this.store.markDue(room, false);
      this.#underWay.delete(room);
    } catch (error) {
      if (this.#closed) return;
      this.warn(`The result of the room ${room} will be sent again: ${messageOf(error)}`);
      const again = () => this.#deliver(room, result, Math.min(2 * retryMs, RETRY_MS.longest));
      this.#underWay.set(room, setTimeout(again, retryMs));
    }
  }

  /** After its first sweep a server leaves a fresh mark alone, since whoever made it is at work. */
  async #sweep(): Promise<void> {
    const due = await this.store.dueRooms().catch(() => []);
    for (const room of due) {
      if (this.#closed || this.#underWay.has(room) || this.#seenBefore?.has(room) === false)
        continue;
      const result = await this.find(room).catch(() => undefined);
      if (result && !this.#closed) this.send(room, result);
      if (result === null) await this.store.markDue(room, false).catch(() => {});
    }
    this.#seenBefore = new Set(due);
    if (!this.#closed) this.#sweeper = setTimeout(() => this.#sweep(), SWEEP_MS).unref();
  }
}
