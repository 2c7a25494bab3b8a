import type { Board, Spot } from './board.js';
import type { Game, Scores } from './game.js';
import type { Hand } from './hand.js';
import { positionOf } from './position.js';

/** What the rules say about one state, as plain data. Lists are in role order. */
export interface Situation<State = unknown> {
  state: State;
  position: string;
  legal: readonly (readonly string[])[];
  /** For each legal action. */
  clicks: readonly (readonly (readonly Spot[] | undefined)[])[];
  /** In a view: the other roles that owe an action. Their lists in `legal` are empty. */
  others?: readonly string[];
  scores?: Scores;
  chance?: Record<string, number>;
  board?: Board;
  hands?: readonly Hand[];
  facts?: readonly string[];
  warnings?: readonly string[];
}

/**
 * Asks the rules about each member when it is first read. With `view`, `state` is what a viewer
 * sees of the true one.
 */
export class LazySituation<State> implements Situation<State> {
  readonly scores?: Scores;
  readonly chance?: Record<string, number>;
  readonly others?: readonly string[];

  readonly #game: Game<State>;
  readonly #legalFor: (role: string) => readonly string[];
  readonly #known: Partial<Situation<State>> = {};

  constructor(
    game: Game<State>,
    readonly state: State,
    view?: { viewer?: string; truth: State },
  ) {
    const truth = view ? view.truth : state;
    const scores = game.scores(truth);
    const chance = scores ? undefined : game.chance?.(truth);
    const owed = (role: string) => (scores || chance ? [] : game.legal(truth, role));
    const isOther = (role: string) => view && role !== view.viewer;
    this.#game = game;
    this.#legalFor = (role) => Object.freeze(isOther(role) ? [] : [...owed(role)]);
    this.scores = scores;
    this.chance = view ? undefined : chance;
    this.others = view && game.roles.filter((role) => isOther(role) && owed(role).length > 0);
  }

  get position() {
    return (this.#known.position ??= positionOf(this.#game, this.state));
  }

  get legal() {
    return (this.#known.legal ??= this.#game.roles.map(this.#legalFor));
  }

  get clicks() {
    return (this.#known.clicks ??= this.#game.roles.map((role, seat) =>
      this.legal[seat].map((action) => this.#game.clicks?.(this.state, role, action)),
    ));
  }

  get board() {
    return (this.#known.board ??= this.#game.board?.(this.state));
  }

  get hands() {
    return this.#game.hands?.(this.state);
  }

  get facts() {
    return this.#game.facts?.(this.state);
  }

  get warnings() {
    return this.#game.warnings?.(this.state);
  }
}
