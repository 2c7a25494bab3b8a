import type { Stopwatch } from './clock.js';
import type { Game } from './game.js';
import type { LogEntry, Notes } from './record.js';
import type { MatchSnapshot } from './snapshot.js';

/**
 * Where a match is played: a `Match` itself, or one that lives in a worker or on a server.
 * When a promise from here resolves, `now` already shows the change.
 */
export interface Table<State = unknown> {
  /** The rules. If the match is held elsewhere, reading this builds them here. */
  readonly game: Game<State>;
  /** The match at its latest event. */
  readonly now: MatchSnapshot<State>;
  /** The match just after the event with this index. */
  at(index: number): MatchSnapshot<State>;
  act(role: string, action: string): void | Promise<void>;
  /** Counts the time that the next entry is charged. Absent where a server keeps the clocks. */
  readonly stopwatch?: Stopwatch;
  /** Enters a note or a forfeit. */
  enter?(entry: LogEntry): void | Promise<void>;
  /** Changes the record's notes on the entry at this place in the log, or on the start. */
  annotate?(notes: Notes, entry?: number): void | Promise<void>;
  /** Goes back to the last action chosen; or to the last real choice of one of `roles`. */
  undo(roles?: readonly string[]): void | Promise<void>;
  /** Takes back all that came after the step to which this event belongs. */
  rewind?(index: number): void | Promise<void>;
  /** Lets a match that began with `dice: 'manual'` throw its own. */
  startDice?(): void | Promise<void>;
  save(): string;
  /** Calls `listener` after each change, until the function that it returns is called. */
  watch(listener: () => void): () => void;
  /** Frees what the table holds elsewhere. */
  close?(): void;
}

/** Matches with manual dice that `playMatch` is to start. */
export const startsWhenPlayed = /* @__PURE__ */ new WeakSet<object>();
