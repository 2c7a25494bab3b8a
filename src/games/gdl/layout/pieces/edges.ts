import type { Board } from '../../../../match/board.js';
import { range } from '../drawing.js';

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 1],
].flatMap(([x, y]) => [
  [x, y],
  [-x, -y],
]);

/** Whether a role's hexagons reach from the top to the bottom, or from the left to the right. */
function spans({ width, height, fields }: Board, role: string, downward: boolean): boolean {
  const depthOf = (at: number) => (downward ? Math.floor(at / width) : at % width);
  const isOwn = (at: number) => fields[at]?.role === role;
  const reached = new Set(range(fields.length).filter((at) => isOwn(at) && depthOf(at) === 0));
  for (const at of reached) {
    if (depthOf(at) === (downward ? height : width) - 1) return true;
    for (const [across, down] of STEPS) {
      const [x, next] = [(at % width) + across, at + across + down * width];
      if (x >= 0 && x < width && isOwn(next)) reached.add(next);
    }
  }
  return false;
}

/** The roles' edges, if every game ended just as a role joined its own two. */
export function findEdges(
  endings: [before: Board, after: Board][],
  roles: string[],
): Board['edges'] {
  if (roles.length !== 2 || endings.length === 0) return undefined;
  for (const [down, across] of [roles, roles.toReversed()]) {
    const isWon = (board: Board) => spans(board, down, true) || spans(board, across, false);
    if (endings.every(([before, after]) => !isWon(before) && isWon(after)))
      return { top: down, bottom: down, left: across, right: across };
  }
  return undefined;
}
