import { Slices } from '../../match/slices.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Table } from '../../match/table.js';

export interface PresenterHost {
  /** Draws the presenter's new snapshot. `previous` is given when the change may be animated. */
  show(previous: MatchSnapshot | undefined, signal: AbortSignal): Promise<void>;
  /** An event is on screen for the first time. Resolves when it has been there long enough. */
  present(snapshot: MatchSnapshot, animation: Promise<void>, signal: AbortSignal): Promise<void>;
  fail(error: unknown): void;
}

/** Takes a table's events one at a time and has each shown, or shows a moment of the past. */
export class Presenter {
  /** The match as it is on screen. */
  snapshot: MatchSnapshot;
  /** The mode keeps one event on screen, and new ones wait. */
  #pinned = false;
  #running = false;
  #busy = false;
  #showing = new AbortController();
  #waiting: (() => void)[] = [];

  /** `presented` is the index of the last event that is not to be presented again. */
  constructor(
    private readonly table: Table,
    private readonly host: PresenterHost,
    public presented: number,
  ) {
    this.snapshot = table.at(Math.max(presented, 0));
  }

  /** The screen shows the match as it stands. */
  get settled(): boolean {
    return !this.#pinned && !this.#busy && !this.#behind;
  }

  get #behind(): boolean {
    return this.presented < this.table.now.event.index || this.snapshot !== this.table.now;
  }

  start(): void {
    this.#running = true;
    this.catchUp();
  }

  stop(): void {
    this.#running = false;
    this.hurry();
    this.#release();
  }

  /** Resolves when the screen has settled, or never will. */
  shown(): Promise<void> {
    if (this.settled || !this.#running) return Promise.resolve();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Ends the animation and the pause of the event on screen. */
  hurry(): void {
    this.#showing.abort();
  }

  async pin(index: number): Promise<void> {
    const previous = this.snapshot;
    this.#pinned = true;
    this.snapshot = this.table.at(index);
    const forward = index > previous.event.index && index - previous.event.index <= 4;
    const before = forward ? this.table.at(index - 1) : undefined;
    await this.host.show(before, this.#nextSignal());
  }

  /** Goes back to the live match. */
  unpin(): void {
    if (!this.#pinned) return;
    this.#pinned = false;
    this.snapshot = this.table.at(this.presented);
    this.catchUp();
  }

  catchUp(): void {
    if (this.#busy) return;
    // A change that brings no event must not take the board from the person for a moment.
    const { now } = this.table;
    if (!this.#pinned && now.event === this.snapshot.event && this.presented === now.event.index) {
      this.snapshot = now;
      return this.#release();
    }
    this.#busy = true;
    void this.#presentAll();
  }

  async #presentAll(): Promise<void> {
    const slices = new Slices();
    // The change may come from inside a listener, which must not be called again from there.
    await undefined;
    while (this.#running && !this.#pinned && this.presented < this.table.now.event.index) {
      const previous = this.snapshot;
      const signal = this.#nextSignal();
      this.snapshot = this.table.at(++this.presented);
      const animation = this.host.show(previous, signal);
      await this.host.present(this.snapshot, animation, signal).catch(this.host.fail);
      if (slices.due) await slices.rest();
    }
    this.#busy = false;
    if (!this.#running || this.#pinned) return;
    this.snapshot = this.table.now;
    await this.host.show(undefined, this.#showing.signal);
    if (this.settled) this.#release();
  }

  #nextSignal(): AbortSignal {
    this.hurry();
    this.#showing = new AbortController();
    return this.#showing.signal;
  }

  #release(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
