import { layoutKey, mirror, moveChecker, opposing, type Layout } from '../checkers.js';
import { makePlay, pointName, type Hop } from '../notation.js';
import { afterHops, legalPlays, stepsOfDie } from '../plays.js';
import { readPlay } from '../read-play.js';
import { BAR, opponent, type Side } from '../state.js';
import type { PlayEntry } from './sheet.js';

export interface WrittenPlay {
  action: string;
  illegal?: true;
  /** Nothing was written, and there was only one thing to do. */
  forced?: boolean;
}

/** The action that a sheet's play stands for. Throws if no real board could have seen it. */
export function writtenPlay(layout: Layout, side: Side, entry: PlayEntry): WrittenPlay {
  const { dice, result } = entry;
  const hops = result ? hopsBetween(layout, result, side) : entry.hops;
  const plays = legalPlays(layout, side, dice);
  if (hops.length === 0 && !result && plays.length === 1)
    return { action: plays[0].notation, forced: true };

  const after = result ?? afterHops(layout, side, hops);
  const exact = plays.find((play) => layoutKey(play.checkers) === layoutKey(after));
  if (exact) return { action: exact.notation };
  if (!result) {
    try {
      return { action: readPlay(layout, side, dice, hops).notation };
    } catch {
      checkPossible(layout, side, hops);
    }
  }
  return { action: makePlay(withHits(layout, side, hops)), illegal: true };
}

function checkPossible(layout: Layout, side: Side, hops: readonly Hop[]): void {
  const after = afterHops(layout, side, hops)[side];
  for (const { from, to } of hops) {
    const name = `${pointName(from)}/${pointName(to)}`;
    if (after[from] < 0) throw new Error(`${name} moves a checker that is not there.`);
    if (after[to] > 0 && opposing(layout, side, to) > 1) {
      throw new Error(`${name} lands on the opponent's point.`);
    }
  }
}

function withHits(start: Layout, side: Side, hops: readonly Hop[]): Hop[] {
  let layout = start;
  return hops.map(({ from, to }) => {
    const hit = opposing(layout, side, to) === 1;
    layout = moveChecker(layout, side, from, to);
    return { from, to, hit };
  });
}

/** Pairs the checkers that left with those that arrived, from the rear. */
function hopsBetween(before: Layout, after: Layout, side: Side): Hop[] {
  const surplus = (more: Layout, fewer: Layout) =>
    more[side]
      .flatMap((count, point) => Array<number>(Math.max(count - fewer[side][point], 0)).fill(point))
      .reverse();
  const arrivals = surplus(after, before);
  return surplus(before, after).map((from, index) => {
    const to = arrivals[index];
    return { from, to, hit: before[opponent(side)][mirror(to)] === 1 };
  });
}

export function isClosedOut(layout: Layout, side: Side): boolean {
  const blocked = (die: number) => stepsOfDie(layout, side, die).length === 0;
  return layout[side][BAR] > 0 && [1, 2, 3, 4, 5, 6].every(blocked);
}
