// Snowie's text for a position, which a .mat file gives in place of an illegal play. Fields 13 to
// 38 are the waiting side's bar, the 24 points and the other bar, all as the side on roll sees them.
import { checkersOn, layoutFault, layoutFor, mirror, type Layout } from '../checkers.js';
import { BAR, opponent, type Side } from '../state.js';

const BOARD_START = 12;

export function parseSnowie(text: string, onRoll: Side): Layout {
  const counts = text
    .split(';')
    .slice(BOARD_START, BOARD_START + BAR + 1)
    .map(Number);
  if (counts.length <= BAR || !counts.every(Number.isInteger)) {
    throw new Error('the position after the illegal play is incomplete.');
  }
  const own = counts.map((count, point) => (point === BAR ? Math.abs(count) : Math.max(count, 0)));
  const theirs = counts
    .toReversed()
    .map((count, point) => (point === BAR ? Math.abs(count) : Math.max(-count, 0)));
  const layout = layoutFor(onRoll, checkersOn(own), checkersOn(theirs));
  const fault = layoutFault(layout);
  if (fault) throw new Error(`after the illegal play, ${fault}.`);
  return layout;
}

export function makeSnowie(layout: Layout, onRoll: Side, matchLength: number): string {
  const [own, theirs] = [layout[onRoll], layout[opponent(onRoll)]];
  const board = own.map(
    (count, point) => (point > 0 ? count : 0) - (point < BAR ? theirs[mirror(point)] : 0),
  );
  return `${[matchLength, 0, 1, 0, 0, 'A', 'B', 0, 0, 0, 1, 0, ...board, 0, 0].join(';')};`;
}
