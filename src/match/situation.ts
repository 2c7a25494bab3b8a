import type { Board, Spot } from './board.js';
import type { Game, Scores } from './game.js';
import { positionOf } from './position.js';

/** What the rules say about one state, as plain data. Lists are in role order. */
export interface Situation<State = unknown> {
  state: State;
  position: string;
  legal: readonly (readonly string[])[];
  /** For each legal action. */
  clicks: readonly (readonly (readonly Spot[] | undefined)[])[];
  scores?: Scores;
  chance?: Record<string, number>;
  board?: Board;
  facts?: readonly string[];
  warnings?: readonly string[];
}

/** Asks the rules about each member when it is first read. A spread of it is the whole. */
export function situationOf<State>(game: Game<State>, state: State): Situation<State> {
  const known: Partial<Situation<State>> = {};
  const scores = game.scores(state);
  const chance = scores ? undefined : game.chance?.(state);
  const legalFor = (role: string) =>
    Object.freeze(scores || chance ? [] : [...game.legal(state, role)]);
  return {
    state,
    scores,
    chance,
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
    get facts() {
      return game.facts?.(state);
    },
    get warnings() {
      return game.warnings?.(state);
    },
  };
}
