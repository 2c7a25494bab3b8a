import { layoutFault } from './checkers.js';
import { carryOn, legalActions, playOn, sideToAct, underRules } from './rules.js';
import type { BackgammonState, Side } from './state.js';
import { parseXgid } from './xgid.js';

/** The same match at another position. */
export function movedTo(state: BackgammonState, xgid: string): BackgammonState {
  return underRules({ ...parseXgid(xgid), gamesLeft: state.gamesLeft }, state);
}

/** Lets stand what a real match let stand: an illegal play, or a double with a dead cube. */
export function overrule(
  state: BackgammonState,
  side: Side,
  action: string,
  position?: string,
): BackgammonState {
  const { phase } = state;
  const doubles = action === 'double' && phase.kind === 'rolling' && phase.side === side;
  if (!doubles && sideToAct(state) !== side) throw new Error('It is not your turn.');
  if (!doubles && phase.kind !== 'moving' && !legalActions(state).includes(action)) {
    throw new Error(`"${action}" cannot be played here.`);
  }
  const played = playOn(state, action);
  const after = carryOn(state, played);
  if (position !== undefined) return movedTo(after, position);
  if (played.checkers.flat().some((count) => count < 0) || layoutFault(played.checkers)) {
    throw new Error(`${action} cannot be played on this board.`);
  }
  return after;
}
