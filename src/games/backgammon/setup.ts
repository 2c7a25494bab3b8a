import { layoutFault } from './checkers.js';
import { beginTurn, MAX_CUBE, MAX_MATCH_LENGTH } from './rules.js';
import {
  CHECKERS,
  OFF,
  opponent,
  type BackgammonState,
  type Side,
  type TurnPhase,
} from './state.js';

/** Checks a position that came from outside, and puts it in the phase that the rules give it. */
export function settle(state: BackgammonState, refuse: (cause: string) => never): BackgammonState {
  const { checkers, cube, matchLength, phase, score } = state;
  const fault = layoutFault(checkers);
  if (fault) refuse(fault);
  if (cube.value > MAX_CUBE) refuse(`the cube goes no higher than ${MAX_CUBE}`);
  if (matchLength > MAX_MATCH_LENGTH) refuse(`a match has at most ${MAX_MATCH_LENGTH} points`);
  if (state.crawford && Math.max(...score) < matchLength - 1) {
    refuse(`${score.join('-')} in a match to ${matchLength} cannot be the Crawford game`);
  }
  if (phase.kind === 'doubled' && !phase.raises && cube.owner === opponent(phase.side)) {
    refuse('the side that doubles does not own the cube');
  }
  if (phase.kind === 'doubled' && phase.raises && matchLength > 0) refuse('a match has no beavers');

  const matchWinner = score.findIndex((points) => matchLength > 0 && points >= matchLength);
  if (matchWinner >= 0) {
    if ('side' in phase) refuse(`a match to ${matchLength} is already over at ${score.join('-')}`);
    return { ...state, phase: { kind: 'over', winner: matchWinner as Side } };
  }
  const finisher = checkers.findIndex((own) => own[OFF] === CHECKERS);
  if (finisher >= 0 && phase.kind !== 'over') refuse('one side has no checkers left to play');
  if (phase.kind === 'resigned') {
    const resume = settle({ ...state, phase: phase.resume }, refuse).phase as TurnPhase;
    return { ...state, phase: { ...phase, resume } };
  }
  return phase.kind === 'rolling' ? beginTurn(state, phase.side) : state;
}
