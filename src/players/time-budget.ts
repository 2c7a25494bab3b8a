import type { MatchView } from './player.js';

/** Kept back from a clock, for the answer to travel and for a busy machine. */
const CLOCK_MARGIN = { share: 0.15, leastMs: 60, mostMs: 500 };

/** The moves that a clock is shared out over, and the most that one of them gets. */
const BUDGET = { moves: 30, mostMs: 3000 };

/** How long the computer may think now, under a play clock or the match's. */
export const budgetMs = (view: MatchView): number =>
  usableMs(Math.min(view.timeLeftMs, shareOfClock(view)));

function shareOfClock({ snapshot: { clocks, timeControl }, role }: MatchView): number {
  if (!clocks || !timeControl) return Infinity;
  const earned = timeControl.increment + timeControl.delay;
  const share = Math.min(
    clocks[role] / BUDGET.moves + earned / 2,
    (clocks[role] + timeControl.delay) / 2,
  );
  return Math.min(share, BUDGET.mostMs);
}

function usableMs(timeLeftMs: number): number {
  const { share, leastMs, mostMs } = CLOCK_MARGIN;
  const margin = Math.min(Math.max(timeLeftMs * share, leastMs), mostMs);
  return Math.max(timeLeftMs - margin, timeLeftMs / 4);
}
