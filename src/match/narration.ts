import type { EventBody, Outcome } from './events.js';
import type { Deed, Game, Scene, Scores } from './game.js';

const GDL_TOP_GOAL = 100;

export function positionOf<State>(game: Game<State>, state: State): string {
  return game.position ? game.position(state) : JSON.stringify(state);
}

export function outcomeOf<State>(game: Game<State>, state: State): Outcome | undefined {
  const given = game.scores(state);
  if (!given) return undefined;
  const scores = scoresBy(game, (role) => given[role] ?? 0);
  const top = Math.max(...Object.values(scores));
  const best = game.roles.filter((role) => scores[role] === top);
  return { scores, winners: best.length === game.roles.length ? [] : best };
}

/** The outcome when `loser` gives up a game that has no resignation rules of its own. */
export function resignedOutcome(game: Game, loser: string): Outcome {
  const prize = game.gdl === undefined ? 1 : GDL_TOP_GOAL;
  return {
    scores: scoresBy(game, (role) => (role === loser ? 0 : prize)),
    winners: game.roles.filter((role) => role !== loser),
  };
}

export function narrateStart<State>(game: Game<State>, state: State): Scene<State>[] {
  if (game.narrateStart) return game.narrateStart(state);
  const position = positionOf(game, state);
  const score = scoresBy(game, () => 0);
  return [{ event: { type: 'start', roles: [...game.roles], score, position }, state }];
}

export function narrateStep<State>(
  game: Game<State>,
  before: State,
  deeds: readonly Deed[],
  after: State,
): Scene<State>[] {
  if (game.narrate) return game.narrate(before, deeds, after);
  const events = deeds.map(({ role, action, forced }): EventBody => {
    return role === undefined ? { type: 'roll', action } : { type: 'move', role, action, forced };
  });
  const outcome = outcomeOf(game, after);
  if (outcome) events.push(...winEvents(outcome, 'score'));
  return events.map((event) => ({ event, state: after }));
}

export function narrateResignation(role: string, outcome: Outcome): EventBody[] {
  const points = Math.max(...Object.values(outcome.scores));
  return [{ type: 'resign', role, points }, ...winEvents(outcome, 'resign')];
}

function winEvents({ scores, winners }: Outcome, reason: 'score' | 'resign'): EventBody[] {
  return winners.map((role) => ({
    type: 'win',
    role,
    points: scores[role],
    reason,
    score: { ...scores },
  }));
}

function scoresBy(game: Game, scoreOf: (role: string) => number): Scores {
  return Object.fromEntries(game.roles.map((role) => [role, scoreOf(role)]));
}
