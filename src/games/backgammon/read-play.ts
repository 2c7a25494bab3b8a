import { HOME, layoutKey, opposing, rearPoint, type Layout } from './checkers.js';
import { PASS, pointName, type Hop } from './notation.js';
import { afterHops, legalPlays, numbersOf, stepsOfDie, without, type Play } from './plays.js';
import { BAR, OFF, opponent, type Dice, type Side } from './state.js';

/** The legal play that the hops stand for. Throws the reason when there is none. */
export function readPlay(layout: Layout, side: Side, dice: Dice, hops: readonly Hop[]): Play {
  const plays = legalPlays(layout, side, dice);
  if (plays[0].notation === PASS && hops.length > 0) {
    throw new Error(`No checker can move with ${dice.join('-')}, so you must pass.`);
  }
  const fault = hopFault(layout, side, hops);
  if (fault) throw new Error(fault);

  const result = afterHops(layout, side, hops);
  const exact = plays.find((play) => layoutKey(play.checkers) === layoutKey(result));
  if (exact) return exact;

  // `24/13` leaves out the stop on the way, where the checker may have had to hit.
  const theirs = result[opponent(side)];
  const hitting = plays.filter(
    ({ checkers }) =>
      checkers[side].every((count, point) => count === result[side][point]) &&
      checkers[opponent(side)].every((count, point) => point === BAR || count <= theirs[point]),
  );
  if (hitting.length === 1) return hitting[0];
  if (hitting.length > 1) {
    const choices = hitting.map((play) => play.notation).join(' or ');
    throw new Error(`Say which blot you hit on the way: ${choices}.`);
  }
  const overshoots = ({ from, to }: Hop) =>
    to === OFF && from < Math.max(...dice) && !dice.includes(from);
  if (hops.some((hop) => overshoots(hop) && hop.from < rearPoint(result[side]))) {
    throw new Error('A die larger than the point bears off only from your highest point.');
  }
  throw new Error(rollFault(layout, side, dice, result, plays));
}

/** Why no roll at all could move the checkers so. */
function hopFault(layout: Layout, side: Side, hops: readonly Hop[]): string | undefined {
  const after = afterHops(layout, side, hops)[side];
  for (const { from, to } of hops) {
    const name = `${pointName(from)}/${pointName(to)}`;
    if (to >= from) return `${name} goes the wrong way: you move from point 24 down to point 1.`;
    if (after[from] < 0) {
      const place = from === BAR ? 'the bar' : `point ${from}`;
      return `You have ${layout[side][from] ? 'too few checkers' : 'no checker'} on ${place}.`;
    }
  }
  if (after[BAR] > 0 && hops.some((hop) => hop.from !== BAR)) {
    return 'You must enter from the bar first.';
  }
  const blocked = hops.find((hop) => opposing(layout, side, hop.to) > 1);
  if (blocked) return `Point ${blocked.to} is blocked by your opponent.`;
  if (after[OFF] > layout[side][OFF] && rearPoint(after) > HOME) {
    return 'You cannot bear off until all your checkers are in your home board.';
  }
  return undefined;
}

function rollFault(
  layout: Layout,
  side: Side,
  dice: Dice,
  result: Layout,
  plays: readonly Play[],
): string {
  const roll = dice.join('-');
  const example = `${plays.length === 1 ? 'the only play is' : 'one play is'} ${plays[0].notation}`;
  const used = diceUsed(layout, side, numbersOf(dice), result[side].join());
  const needed = plays[0].steps.length;
  if (used === 0) return `You must play your ${roll} when you can; ${example}.`;
  if (used === undefined) return `That cannot be played with ${roll}; ${example}.`;
  if (used === needed)
    return `You must play the larger die when only one can be played; ${example}.`;
  if (dice[0] !== dice[1]) return `You must play both dice when you can; ${example}.`;
  return `You must play ${needed} moves of your ${roll} when you can; ${example}.`;
}

/** How many of the numbers bring the side's checkers to `target`, if any do. */
function diceUsed(
  layout: Layout,
  side: Side,
  numbers: number[],
  target: string,
): number | undefined {
  if (layout[side].join() === target) return 0;
  for (const die of new Set(numbers)) {
    for (const step of stepsOfDie(layout, side, die)) {
      const rest = diceUsed(afterHops(layout, side, [step]), side, without(numbers, die), target);
      if (rest !== undefined) return rest + 1;
    }
  }
  return undefined;
}
