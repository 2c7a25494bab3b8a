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
 * Asks the rules about each member when it is first read. A spread of it is the whole. With `view`,
 * `state` is what a viewer sees of the true one.
 */
export function situationOf<State>(
  game: Game<State>,
  state: State,
  view?: { viewer?: string; truth: State },
): Situation<State> {
  const known: Partial<Situation<State>> = {};
  const truth = view ? view.truth : state;
  const scores = game.scores(truth);
  const chance = scores ? undefined : game.chance?.(truth);
  const owed = (role: string) => (scores || chance ? [] : game.legal(truth, role));
  const isOther = (role: string) => view && role !== view.viewer;
  const legalFor = (role: string) => Object.freeze(isOther(role) ? [] : [...owed(role)]);
  return {
    state,
    scores,
    chance: view ? undefined : chance,
    others: view && game.roles.filter((role) => isOther(role) && owed(role).length > 0),
    get position() {
      return (known.position ??= positionOf(game, state));
    },
    get legal() {
      return (known.legal ??= game.roles.map(legalFor));
    },
    get clicks() {
      return (known.clicks ??= game.roles.map((role, seat) =>
        this.legal[seat].map((action) => game.clicks?.(state, role, action)),
      ));
    },
    get board() {
      return (known.board ??= game.board?.(state));
    },
    get hands() {
      return game.hands?.(state);
    },
    get facts() {
      return game.facts?.(state);
    },
    get warnings() {
      return game.warnings?.(state);
    },
  };
}
