import { HOME, layoutKey, moveChecker, opposing, rearPoint, type Layout } from './checkers.js';
import { makePlay, type Hop } from './notation.js';
import { BAR, OFF, type Dice, type Side } from './state.js';

/** One checker moved by one die. */
export interface Step extends Hop {
  die: number;
}

/** One way to play a whole roll. */
export interface Play {
  notation: string;
  checkers: Layout;
  /** In an order in which they can be made. */
  steps: readonly Step[];
}

/** One turn asks for the same plays several times over. */
let latest: { key: string; plays: readonly Play[] } | undefined;

/** The numbers to play, the larger first: four of them for a doublet. */
export function numbersOf([first, second]: Dice): number[] {
  if (first === second) return [first, first, first, first];
  return [Math.max(first, second), Math.min(first, second)];
}

export function without(numbers: readonly number[], die: number): number[] {
  return numbers.toSpliced(numbers.indexOf(die), 1);
}

/** What one die allows, rear checker first, whatever that leaves for the other die. */
export function stepsOfDie(layout: Layout, side: Side, die: number): Step[] {
  const rear = rearPoint(layout[side]);
  const steps: Step[] = [];
  for (let from = rear; from > (rear === BAR ? BAR - 1 : OFF); from--) {
    if (layout[side][from] === 0) continue;
    const to = Math.max(from - die, OFF);
    const mayBearOff = rear <= HOME && (from === die || from === rear);
    const blockers = opposing(layout, side, to);
    if (to === OFF ? mayBearOff : blockers < 2) steps.push({ from, to, die, hit: blockers === 1 });
  }
  return steps;
}

/**
 * One play for each position that the roll can lead to, always in the same order.
 * A roll that cannot be played has the single play `pass`.
 */
export function legalPlays(layout: Layout, side: Side, dice: Dice): readonly Play[] {
  const key = `${layoutKey(layout)}${side}${dice}`;
  if (latest?.key !== key) latest = { key, plays: findPlays(layout, side, dice) };
  return latest.plays;
}

function findPlays(layout: Layout, side: Side, dice: Dice): Play[] {
  const doublet = dice[0] === dice[1];
  const plays = new Map<string, Omit<Play, 'notation'>>();
  let mostPips = 0;

  function extend(checkers: Layout, numbers: readonly number[], steps: readonly Step[]): void {
    let ended = true;
    for (const die of new Set(numbers)) {
      for (const step of stepsOfDie(checkers, side, die)) {
        // A doublet's steps can always be made from the rear forwards, so one order is enough.
        if (doublet && step.from > (steps.at(-1)?.from ?? BAR)) continue;
        ended = false;
        const moved = moveChecker(checkers, side, step.from, step.to);
        extend(moved, without(numbers, die), [...steps, step]);
      }
    }
    if (!ended) return;
    // Using the most pips means both dice if possible, and else the larger.
    const used = steps.reduce((sum, step) => sum + step.die, 0);
    if (used < mostPips) return;
    if (used > mostPips) plays.clear();
    mostPips = used;
    const key = layoutKey(checkers);
    if (!plays.has(key)) plays.set(key, { checkers, steps });
  }

  extend(layout, numbersOf(dice), []);
  return [...plays.values()].map((play) => ({ ...play, notation: makePlay(play.steps) }));
}

/** Where the checkers stand after the hops, legal or not. */
export function afterHops(layout: Layout, side: Side, hops: readonly Hop[]): Layout {
  return hops.reduce((moved, { from, to }) => moveChecker(moved, side, from, to), layout);
}
