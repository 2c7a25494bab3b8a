// The ends of a match that its rules do not list: a resignation, a forfeit and an agreed draw.
import type { DrawOffer, DrawWord } from './draw-offer.js';
import type { EventBody, Outcome } from './events.js';
import type { Game, GameInfo, Scores } from './game.js';
import { outcomeOf, scoresBy, winEvents } from './narration.js';

const prizeOf = (game: GameInfo) => (game.gdl === undefined ? 1 : game.topScore!);

export const drawnScores = (game: GameInfo): Scores => scoresBy(game, () => prizeOf(game) / 2);

/** The outcome when `loser` resigns outright, runs out of time or leaves. */
export function forfeitOutcome<State>(
  game: Game<State>,
  state: State,
  loser: string,
  reason: string,
): Outcome {
  const couldLose = game.roles.some(
    (role) => role !== loser && (game.canWin?.(state, role) ?? true),
  );
  if (reason === 'timeout' && !couldLose && game.roles.length > 1)
    return outcomeOf(game, drawnScores(game), reason);
  const own = reason === 'resign' ? undefined : game.forfeit?.(state, loser, reason);
  const scores = own ?? scoresBy(game, (role) => (role === loser ? 0 : prizeOf(game)));
  return { scores, winners: game.roles.filter((role) => role !== loser), reason };
}

export function narrateResignation(role: string, outcome: Outcome): EventBody[] {
  const points = Math.max(...Object.values(outcome.scores));
  return [{ type: 'resign', role, points }, ...winEvents(outcome, 'resign')];
}

/** The offer after a role's word on it. Once it waits for nobody, the match is drawn. */
export function offerAfter(
  game: GameInfo,
  standing: DrawOffer | undefined,
  role: string,
  word: DrawWord,
): DrawOffer | undefined {
  if (!game.draws) throw new Error(`A match of ${game.id} cannot be drawn.`);
  const without = (roles: readonly string[]) => roles.filter((other) => other !== role);
  if (!standing && word === 'offer') return { by: role, waitingFor: without(game.roles) };
  if (!standing) throw new Error('No draw has been offered.');
  if (!standing.waitingFor.includes(role)) throw new Error('The draw waits for the other side.');
  // To offer what is on offer is to accept it.
  return word === 'decline' ? undefined : { ...standing, waitingFor: without(standing.waitingFor) };
}
