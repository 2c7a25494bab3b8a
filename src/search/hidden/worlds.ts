// A world is one way that the match may truly have gone, given what a role has seen of it.
import type { Game } from '../../match/game.js';
import { actionSeen } from '../../match/observation.js';
import type { Knowledge, ViewHistory } from '../../match/snapshot.js';
import { stateKey } from '../state-key.js';
import { choicesIn } from './choices.js';
import type { Effort } from './effort.js';

/** Roles that move at once and unseen may have more joint actions than are worth listing. */
const MOST_GUESSES = 4096;

/** The true actions of one step, and how likely they are. Other roles are taken to play at random. */
export interface Guess {
  actions: readonly string[];
  odds: number;
}

export interface World<State> extends Guess {
  state: State;
  previous?: World<State>;
  /** The steps up to here. */
  depth: number;
  /** Other actions would have looked the same. */
  isOpen: boolean;
}

export const firstWorld = <State>(state: State): World<State> => ({
  state,
  actions: [],
  odds: 1,
  depth: 0,
  isOpen: false,
});

/** From the first world on, so that each stands at its depth. */
export function pathTo<State>(last: World<State>): World<State>[] {
  const path = [];
  for (let world: typeof last | undefined = last; world; world = world.previous) path.push(world);
  return path.reverse();
}

/** What a role has seen, as a test that a world passes or fails step by step. */
export class Evidence<State> {
  readonly state: State;
  readonly role: string;
  readonly history: ViewHistory<State>;
  /** The state that was seen at each depth. */
  readonly sights: string[];

  constructor(
    readonly game: Game<State>,
    { state, role, history }: Knowledge<State>,
    readonly effort: Effort,
  ) {
    [this.state, this.role, this.history] = [state, role, history!];
    this.sights = [...history!.steps.map(({ before }) => before), state].map(stateKey);
  }

  get depth(): number {
    return this.history.steps.length;
  }

  /** Equal for two histories that are the same up to this depth. */
  keyAt(depth: number): string {
    const { options, steps } = this.history;
    const told = steps.slice(0, depth).map(({ actions }) => actions);
    return stateKey([options, told]) + this.sights.slice(0, depth + 1).join();
  }

  fits(state: State, depth: number): boolean {
    const { game, role } = this;
    this.effort.spend(2);
    if (stateKey(game.observe!(state, role)) !== this.sights[depth]) return false;
    if (depth < this.depth) return true;
    const own = choicesIn(game, state).find((choice) => choice.role === role);
    return stateKey(own?.actions ?? []) === stateKey(this.history.legal);
  }

  /** The actions that could be a world's next step, as far as can be told without playing them. */
  guessesAfter({ state, depth }: World<State>): Guess[] {
    const { game, role: viewer } = this;
    const seen = this.history.steps[depth].actions;
    if (seen[0]?.unlisted) return [{ actions: [seen[0].action], odds: 1 }];
    const choices = choicesIn(game, state);
    this.effort.spend();
    if (choices.length !== seen.length || choices.some(({ role }, at) => role !== seen[at].role))
      return [];
    let guesses: Guess[] = [{ actions: [], odds: 1 }];
    choices.forEach(({ role, actions, odds }, seat) => {
      const told = seen[seat].hidden ? undefined : seen[seat].action;
      const even = role === viewer ? 1 : 1 / actions.length;
      const longer: Guess[] = [];
      actions.forEach((action, at) => {
        if (actionSeen(game, state, viewer, role, action) !== told) return;
        for (const guess of guesses)
          longer.push({
            actions: [...guess.actions, action],
            odds: guess.odds * (odds?.[at] ?? even),
          });
      });
      this.effort.spend(actions.length / 32);
      const stride = seat < choices.length - 1 ? Math.ceil(longer.length / MOST_GUESSES ** 0.5) : 1;
      guesses = longer.filter((_, at) => at % stride === 0);
    });
    return guesses;
  }

  /** The world after a guess, if it looks as the match did. */
  follow(previous: World<State>, guess: Guess, isOpen: boolean): World<State> | undefined {
    const { game } = this;
    const [{ role, unlisted }] = this.history.steps[previous.depth].actions;
    const state = unlisted
      ? (game.resign?.(previous.state, role!, guess.actions[0]) ?? previous.state)
      : game.next(previous.state, ...guess.actions);
    const depth = previous.depth + 1;
    return this.fits(state, depth) ? { ...guess, state, previous, depth, isOpen } : undefined;
  }
}
