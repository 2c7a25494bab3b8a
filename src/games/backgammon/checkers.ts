import { BAR, CHECKERS, OFF, opponent } from './state.js';
import type { BackgammonState, Checkers, HouseRules, Multiple, Side } from './state.js';

/** Both sides' checkers, white's first. */
export type Layout = BackgammonState['checkers'];

/** The highest point of the home board. */
export const HOME = 6;

/** The other side's number for a point. */
export const mirror = (point: number): number => BAR - point;

/** One side's checkers from its counts by point; the rest of the fifteen are off. */
export function checkersOn(counts: Readonly<Record<number, number>>): Checkers {
  const checkers = Array.from({ length: BAR + 1 }, (_, point) => counts[point] ?? 0);
  checkers[OFF] = 0;
  checkers[OFF] = CHECKERS - checkers.reduce((sum, count) => sum + count);
  return checkers;
}

const STARTING_CHECKERS = checkersOn({ 24: 2, 13: 5, 8: 3, 6: 5 });

export const STARTING_LAYOUT: Layout = [STARTING_CHECKERS, STARTING_CHECKERS];

const NACKGAMMON_CHECKERS = checkersOn({ 24: 2, 23: 2, 13: 4, 8: 3, 6: 4 });

export function startingLayout({ nackgammon }: HouseRules): Layout {
  return nackgammon ? [NACKGAMMON_CHECKERS, NACKGAMMON_CHECKERS] : STARTING_LAYOUT;
}

/** The rules of the game that begins with these checkers, if one does. */
export function rulesStartingAt(layout: Layout): HouseRules | undefined {
  return [{}, { nackgammon: true }].find(
    (rules) => layoutKey(startingLayout(rules)) === layoutKey(layout),
  );
}

export function layoutFor(side: Side, own: Checkers, theirs: Checkers): Layout {
  return side === 0 ? [own, theirs] : [theirs, own];
}

/** Equal for equal layouts. */
export function layoutKey([white, black]: Layout): string {
  return String.fromCharCode(...white, ...black);
}

export function pips(checkers: Checkers): number {
  return checkers.reduce((sum, count, point) => sum + count * point, 0);
}

/** The point of the checker that has the furthest to go; `OFF` when all are off. */
export function rearPoint(checkers: Checkers): number {
  return checkers.findLastIndex((count) => count > 0);
}

export function hasContact([white, black]: Layout): boolean {
  return rearPoint(white) > mirror(rearPoint(black));
}

/** How many opposing checkers stand on one of `side`'s points. */
export function opposing(layout: Layout, side: Side, point: number): number {
  return point === OFF || point === BAR ? 0 : layout[opponent(side)][mirror(point)];
}

/** Moves one checker and hits the blot that it lands on. It asks nothing about the rules. */
export function moveChecker(layout: Layout, side: Side, from: number, to: number): Layout {
  const own = [...layout[side]];
  own[from]--;
  own[to]++;
  if (opposing(layout, side, to) !== 1) return layoutFor(side, own, layout[opponent(side)]);
  const theirs = [...layout[opponent(side)]];
  theirs[mirror(to)]--;
  theirs[BAR]++;
  return layoutFor(side, own, theirs);
}

/** What a side loses if the game ends while its checkers stand so. */
export function lossMultiple(loser: Checkers): Multiple {
  if (loser[OFF] > 0) return 1;
  return rearPoint(loser) >= mirror(HOME) ? 3 : 2;
}

/** Why the checkers could not stand so on a real board, if they could not. */
export function layoutFault(layout: Layout): string | undefined {
  const crowded = layout.findIndex((checkers) => checkers[OFF] < 0);
  if (crowded >= 0) {
    const count = CHECKERS - layout[crowded][OFF];
    return `${crowded === 0 ? 'white' : 'black'} has ${count} checkers, and a side has only 15`;
  }
  const shared = layout[0].findIndex((count, point) => count && opposing(layout, 0, point));
  if (shared >= 0) return `both sides have checkers on white's point ${shared}`;
  if (layout.every((checkers) => checkers[OFF] === CHECKERS)) return 'the board is empty';
  return undefined;
}
