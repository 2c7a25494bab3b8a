// What lies between and round the fields, for the eye and for the ear.
import { svg } from 'lit';
import type { Board, Spot } from '../../../../match/board.js';
import type { Text } from '../../../text/text.js';
import type { Frame } from '../../view.js';
import { sameSpot } from '../change.js';
import { fieldName } from '../names.js';

export function drawScenery({ lines = [], walls = [] }: Board, centre: (spot: Spot) => number[]) {
  const between = (ends: readonly Spot[]) => {
    const [[ax, ay], [bx, by]] = ends.map(centre);
    const [x, y, across, down] = [(ax + bx) / 2, (ay + by) / 2, (by - ay) / 2, (ax - bx) / 2];
    return `${x - across},${y - down} ${x + across},${y + down}`;
  };
  return [
    lines.map((ends) => svg`<polyline class="line" points=${ends.map(centre).join(' ')} />`),
    walls.map((ends) => svg`<polyline class="wall" points=${between(ends)} />`),
  ];
}

function edgeOwners({ edges = {}, width, height }: Board, { x, y }: Spot): Set<string> {
  const owners = [
    y === 0 && edges.top,
    y === height - 1 && edges.bottom,
    x === 0 && edges.left,
    x === width - 1 && edges.right,
  ];
  return new Set(owners.flatMap((role) => role || []));
}

export function speakSurroundings(field: string, spot: Spot, frame: Frame, text: Text): string {
  const board = frame.snapshot.board!;
  const isOnBoard = ({ x, y }: Spot) => x >= 0 && y >= 0 && x < board.width && y < board.height;
  const beyond = (pairs: Board['lines'] = []) =>
    pairs
      .flatMap(([a, b]) => (sameSpot(spot, a) ? b : sameSpot(spot, b) ? a : []))
      .filter(isOnBoard)
      .map((other) => fieldName(board, other))
      .join('; ');
  const [joined, walled] = [beyond(board.lines), beyond(board.walls)];
  if (joined) field = text('fieldJoins', { field, places: joined });
  if (walled) field = text('fieldWalled', { field, places: walled });
  for (const role of edgeOwners(board, spot))
    field = text('fieldAtEdge', { field, name: frame.nameOf(role) });
  return field;
}
