import { HOME } from '../checkers.js';
import { legalPlays } from '../plays.js';
import { BAR, OFF, opponent, type BackgammonState } from '../state.js';
import type { Bearoff } from './bearoff.js';
import { worstLoss } from './judge.js';
import { inContact, LAST_OUTFIELD_POINT, OTHER, OWN, positionFor, rearOf } from './position.js';
import type { Position } from './position.js';
import { Stakes } from './stakes.js';

/**
 * The resignation that the side on turn should offer: only when no dice can win the game for it,
 * and none can change what it loses.
 */
export function dueResignation(state: BackgammonState, bearoff: Bearoff): string | undefined {
  const { phase, checkers } = state;
  if (phase.kind !== 'deciding' && phase.kind !== 'moving') return undefined;
  const { side } = phase;
  const before = positionFor(checkers, side);
  if (inContact(before) || rearOf(before, OTHER) > HOME) return undefined;

  const rolled = phase.kind === 'moving';
  const rollsLeft = bearoff.mostRolls(before, OTHER) - (rolled ? 1 : 0);
  const positions = rolled
    ? legalPlays(checkers, side, phase.dice).map((play) => positionFor(play.checkers, side))
    : [before];
  const least = Math.min(...positions.map((position) => leastLoss(position, rollsLeft)));
  const most = Math.min(...positions.map((position) => worstLoss(position, OWN, false)));
  if (least === 0) return undefined;
  const stakes = new Stakes(state);
  const settled = stakes.prize(opponent(side), least) === stakes.prize(opponent(side), most);
  return settled ? `resign ${least}` : undefined;
}

/** What the side loses if all its rolls are double sixes; 0 if that would win. */
function leastLoss(position: Position, rolls: number): number {
  const sixes = 4 * rolls;
  if (sixesToReach(position, OFF) <= sixes) return 0;
  if (position[OWN + OFF] > 0 || sixesToReach(position, HOME) + 1 <= sixes) return 1;
  return sixesToReach(position, LAST_OUTFIELD_POINT) <= sixes ? 2 : 3;
}

function sixesToReach(position: Position, goal: number): number {
  let sixes = 0;
  for (let point = goal + 1; point <= BAR; point++) {
    sixes += position[OWN + point] * Math.ceil((point - goal) / 6);
  }
  return sixes;
}
