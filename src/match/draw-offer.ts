import type { GameInfo } from './game.js';

/** A draw that has been offered, and the roles that have yet to accept it. */
export interface DrawOffer {
  by: string;
  waitingFor: readonly string[];
}

export type DrawWord = 'offer' | 'accept' | 'decline';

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
