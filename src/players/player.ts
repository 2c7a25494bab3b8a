import type { Piece } from '../match/board.js';
import type { MatchEvent, Outcome } from '../match/events.js';
import type { Game, GameInfo } from '../match/game.js';
import type { MatchSnapshot } from '../match/snapshot.js';
import type { Step } from '../match/step.js';

/** What a player may know of a match. It is read-only and holds no seed. */
export interface MatchView<State = unknown> {
  readonly role: string;
  legal(): readonly string[];
  readonly position: string;
  readonly events: readonly MatchEvent[];
  /** The steps that stand, from the first. */
  readonly steps: readonly Step<State>[];
  readonly outcome: Outcome | undefined;
  /** For this answer, by the play clock or by the match's. `Infinity` when there is neither. */
  readonly timeLeftMs: number;
  /** Aborted when the answer is no longer wanted. */
  readonly signal: AbortSignal;
  readonly info: GameInfo;
  /** The rules, for looking ahead. If the match is held elsewhere, reading this builds them here. */
  readonly game: Game<State>;
  /** The match as the role may see it. */
  readonly snapshot: MatchSnapshot<State>;
  readonly state: State;
  /** Counts from 0 at the top left; undefined for an empty field. */
  getField(x: number, y: number): Piece | undefined;
}

/** On a page no call may hold the thread for over a second; a promise may stay pending for longer. */
export interface Player<State = unknown> {
  /** Bounded by the start clock. */
  start?(view: MatchView<State>): void | Promise<void>;
  /** Called until it gives true. */
  think(view: MatchView<State>): boolean | Promise<boolean>;
  /** Called once after that. */
  getTurn(view: MatchView<State>): string | Promise<string>;
  /** Another role offers a draw. Default: no. */
  acceptsDraw?(view: MatchView<State>): boolean | Promise<boolean>;
  /** The match is over. */
  stop?(view: MatchView<State>): void;
  /** The match was abandoned. */
  abort?(): void;
  /** A person has no play clock, and is asked again after a fault where a program is played for. */
  readonly person?: boolean;
  /** A program that cannot think just now, and has said so, is asked again as a person is. */
  readonly isHeldUp?: boolean;
}

export function viewOf<State>(
  whole: MatchSnapshot<State>,
  role: string,
  signal: AbortSignal,
  deadline = Infinity,
): MatchView<State> {
  const snapshot = whole.viewFor(role);
  return Object.freeze({
    role,
    signal,
    snapshot,
    info: snapshot.info,
    state: snapshot.state,
    outcome: snapshot.outcome,
    legal: () => [...snapshot.legal(role)],
    getField: (x: number, y: number) => snapshot.getField(x, y),
    get game() {
      return snapshot.game;
    },
    get steps() {
      return snapshot.steps;
    },
    get position() {
      return snapshot.position;
    },
    get events() {
      return snapshot.events;
    },
    get timeLeftMs() {
      return Math.max(0, Math.min(deadline - performance.now(), snapshot.timeLeft(role)));
    },
  });
}
