// Most nodes of an endgame lie in its last moves, where lists and tables cost more than they save.
import { count, findFlips, found, lowestBit } from './bitboard.js';

export const LAST_MOVES = 4;

const NO_MOVE = -65;
const squares = new Int32Array(LAST_MOVES);

/** The mover's final lead with best play, when at most `LAST_MOVES` squares are empty. */
export function finalLead(ownLow: number, ownHigh: number, otherLow: number, otherHigh: number) {
  let empties = 0;
  for (let half = 0; half < 2; half++) {
    let rest = half === 0 ? ~(ownLow | otherLow) : ~(ownHigh | otherHigh);
    for (; rest !== 0; rest &= rest - 1) squares[empties++] = 32 * half + lowestBit(rest);
  }
  return solve(ownLow, ownHigh, otherLow, otherHigh, empties, -64, 64, false);
}

export function leadAtEnd(ownLow: number, ownHigh: number, empties: number): number {
  const lead = 2 * (count(ownLow) + count(ownHigh)) - 64 + empties;
  return lead + Math.sign(lead) * empties;
}

function solve(
  ownLow: number,
  ownHigh: number,
  otherLow: number,
  otherHigh: number,
  empties: number,
  alpha: number,
  beta: number,
  passed: boolean,
): number {
  let best = NO_MOVE;
  const last = empties - 1;
  for (let at = last; at >= 0 && best < beta; at--) {
    const square = squares[at];
    findFlips(square, ownLow, ownHigh, otherLow, otherHigh);
    const turnedLow = found[0];
    const turnedHigh = found[1];
    if ((turnedLow | turnedHigh) === 0) continue;
    const low = ownLow | turnedLow | (square < 32 ? 1 << square : 0);
    const high = ownHigh | turnedHigh | (square < 32 ? 0 : 1 << square);
    if (last === 0) return leadAtEnd(low, high, 0);
    squares[at] = squares[last];
    const floor = Math.max(alpha, best);
    const reply = solve(
      otherLow ^ turnedLow,
      otherHigh ^ turnedHigh,
      low,
      high,
      last,
      0 - beta,
      0 - floor,
      false,
    );
    squares[at] = square;
    best = Math.max(best, 0 - reply);
  }
  if (best !== NO_MOVE) return best;
  if (passed) return leadAtEnd(ownLow, ownHigh, empties);
  return 0 - solve(otherLow, otherHigh, ownLow, ownHigh, empties, 0 - beta, 0 - alpha, true);
}
