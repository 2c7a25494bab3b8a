// From the equities of not doubling and of a double that is taken, to what each cube action is worth.
import { legalActions, playOn } from '../rules.js';
import { opponent, type BackgammonState, type Side } from '../state.js';
import type { DoublingEquities } from '../types.js';

export interface Choice {
  action: string;
  /** For the side that chooses, with the cube as it stands as 1. */
  equity: number;
}

export const bestFirst = <Item extends Choice>(choices: Item[]): Item[] =>
  choices.sort((a, b) => b.equity - a.equity);

/** Taking a beaver or a raccoon leaves the cube where taking a redouble of that size would. */
export function onRollAtOffer(state: BackgammonState): BackgammonState {
  const { phase, cube } = state;
  if (phase.kind !== 'doubled' || !phase.raises) return state;
  return { ...state, cube: { ...cube, owner: phase.side } };
}

/** Best first. `taken` is the equity of the side on roll if the offer that stands is taken. */
export function answersTo(state: BackgammonState, taken: number): Choice[] {
  const isDoubler = 'raises' in state.phase && state.phase.raises === 1;
  const equityOf = (action: string): number => {
    if (action === 'drop') return -1;
    if (action === 'take') return isDoubler ? taken : -taken;
    // The cube stays with the same side, so the game is the same at twice the stake.
    return -2 * answersTo(playOn(state, action), taken)[0].equity;
  };
  return bestFirst(legalActions(state).map((action) => ({ action, equity: equityOf(action) })));
}

/** `state` is before the double, or at any answer to it. */
export function cubeEquities(
  state: BackgammonState,
  noDouble: number,
  taken: number,
): DoublingEquities {
  const doubled = state.phase.kind === 'doubled' ? state : playOn(state, 'double');
  const isBeavered = legalActions(doubled).includes('beaver') && taken < 0;
  const doubleTake = isBeavered ? -answersTo(doubled, taken)[0].equity : taken;
  return { noDouble, doubleTake, doublePass: 1 };
}

/** Best first. */
export function doublingChoices(
  state: BackgammonState,
  side: Side,
  { noDouble, doubleTake }: DoublingEquities,
): Choice[] {
  const double = { action: 'double', equity: Math.min(doubleTake, 1) };
  const { matchLength, score, cube } = state;
  // When any loss loses the match, a double that is taken costs nothing, so waiting cannot gain.
  const nothingToLose = matchLength > 0 && score[opponent(side)] + cube.value >= matchLength;
  if (nothingToLose && doubleTake < 1)
    return [double, { action: 'roll', equity: Math.min(noDouble, doubleTake) }];
  return bestFirst([{ action: 'roll', equity: noDouble }, double]);
}
