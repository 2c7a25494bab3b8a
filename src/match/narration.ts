import type { EventBody, Outcome } from './events.js';
import type { Game, GameInfo, Scene, Scores } from './game.js';
import { positionOf } from './position.js';
import type { PlayedAction } from './step.js';

export function outcomeOf(game: GameInfo, given: Scores, reason?: string): Outcome {
  const scores = scoresBy(game, (role) => given[role] ?? 0);
  const top = Math.max(...Object.values(scores));
  const best = game.roles.filter((role) => scores[role] === top);
  const winners = best.length === game.roles.length ? [] : best;
  return { scores, winners, ...(reason && { reason }) };
}

/** The game's own word for its end; or else the one with which it told of the last win. */
export function reasonFor<State>(game: Game<State>, state: State, scenes: Scene<State>[]) {
  const told = scenes.flatMap(({ event }) => (event.type === 'win' ? event.reason : []));
  return game.reason?.(state) ?? told.findLast((reason) => reason !== 'score');
}

export type Narrator<State> = Pick<Game<State>, 'narrateStart' | 'narrate'>;

export function narrateStart<State>(
  game: Game<State>,
  own: Narrator<State>,
  state: State,
): Scene<State>[] {
  if (own.narrateStart) return own.narrateStart(state);
  const position = positionOf(game, state);
  const score = scoresBy(game, () => 0);
  return [{ event: { type: 'start', roles: [...game.roles], score, position }, state }];
}

export function narrateStep<State>(
  game: Game<State>,
  own: Narrator<State>,
  before: State,
  actions: readonly PlayedAction[],
  after: State,
): Scene<State>[] {
  if (own.narrate) return own.narrate(before, actions, after);
  const events = actions.map(({ role, action, forced }): EventBody => {
    return role === undefined ? { type: 'roll', action } : { type: 'move', role, action, forced };
  });
  const scores = game.scores(after);
  if (scores) events.push(...winEvents(outcomeOf(game, scores), 'score'));
  return events.map((event) => ({ event, state: after }));
}

export function winEvents({ scores, winners }: Outcome, reason: 'score' | 'resign'): EventBody[] {
  return winners.map((role) => ({
    type: 'win',
    role,
    points: scores[role],
    reason,
    score: { ...scores },
  }));
}

export function scoresBy(game: GameInfo, scoreOf: (role: string) => number): Scores {
  return Object.fromEntries(game.roles.map((role) => [role, scoreOf(role)]));
}
