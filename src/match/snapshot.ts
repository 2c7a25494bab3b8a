import { pieceAt, type Board, type Piece, type Spot } from './board.js';
import type { MatchEvent, Outcome } from './events.js';
import type { Game } from './game.js';
import { positionOf } from './narration.js';

/** How a match stood just after one of its events. Plain data, so it can cross to a worker. */
export interface Moment<State> {
  state: State;
  /** The roles that have acted in a simultaneous step that is not complete. */
  acted?: readonly string[];
  outcome?: Outcome;
}

/** What all snapshots of one match share. */
export interface History<State> {
  game: Game<State>;
  names: Readonly<Record<string, string>>;
  events: readonly MatchEvent[];
}

/** A read-only view of a match at one event. It never changes, and it holds no seed. */
export class MatchSnapshot<State = unknown> {
  readonly game: Game<State>;
  /** The names that were given, by role. */
  readonly names: Readonly<Record<string, string>>;
  readonly state: State;
  readonly outcome: Outcome | undefined;
  /** The latest event. */
  readonly event: MatchEvent;

  readonly #acted: readonly string[];
  readonly #allEvents: readonly MatchEvent[];
  #events?: readonly MatchEvent[];
  #board?: Board;
  readonly #legal = new Map<string, readonly string[]>();

  constructor(history: History<State>, index: number, moment: Moment<State>) {
    this.game = history.game;
    this.names = history.names;
    this.state = moment.state;
    this.outcome = moment.outcome;
    this.event = history.events[index];
    this.#acted = moment.acted ?? [];
    this.#allEvents = history.events;
    Object.freeze(this);
  }

  get roles(): readonly string[] {
    return this.game.roles;
  }

  get toAct(): string[] {
    return this.roles.filter((role) => this.legal(role).length > 0);
  }

  get position(): string {
    return positionOf(this.game, this.state);
  }

  /** The log up to and including `event`. */
  get events(): readonly MatchEvent[] {
    return (this.#events ??= Object.freeze(this.#allEvents.slice(0, this.event.index + 1)));
  }

  get board(): Board | undefined {
    return (this.#board ??= this.game.board?.(this.state));
  }

  get facts(): readonly string[] | undefined {
    return this.game.facts?.(this.state);
  }

  /** What is doubtful about the rules, or about this state. */
  get warnings(): readonly string[] {
    return this.game.warnings?.(this.state) ?? [];
  }

  legal(role: string): readonly string[] {
    let actions = this.#legal.get(role);
    if (!actions) {
      const owes = this.roles.includes(role) && !this.#acted.includes(role) && !this.#waits();
      actions = Object.freeze(owes ? [...this.game.legal(this.state, role)] : []);
      this.#legal.set(role, actions);
    }
    return actions;
  }

  clicks(role: string, action: string): readonly Spot[] | undefined {
    return this.game.clicks?.(this.state, role, action);
  }

  getField(x: number, y: number): Piece | undefined {
    const piece = pieceAt(this.board, x, y);
    return piece && { role: piece.role, value: piece.value };
  }

  #waits(): boolean {
    const { game, state } = this;
    return Boolean(this.outcome ?? game.scores(state) ?? game.chance?.(state));
  }
}
