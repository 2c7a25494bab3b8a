// What lies under the pieces: hexagons, points or posts, with their lines and names.
import { nothing, svg } from 'lit';
import type { Board, Spot } from '../../../match/board.js';
import { colourOf } from '../grid/draw-piece.js';
import { columnName, rowName } from '../grid/names.js';
import type { Scene } from '../grid/scene.js';
import type { Geometry, Place } from './geometry.js';

/** From a hexagon's middle to a corner. */
const RADIUS = 1 / Math.sqrt(3);

/** More names than this would crowd a board of points. */
const MOST_NAMES = 16;

/** Corners are counted clockwise from the top. */
function cornerOf({ x, y }: Place, corner: number): string {
  const angle = (corner * Math.PI) / 3;
  return `${(x + RADIUS * Math.sin(angle)).toFixed(3)},${(y - RADIUS * Math.cos(angle)).toFixed(3)}`;
}

const label = (words: string, x: number, y: number, room = 1) =>
  svg`<text x=${x} y=${y} .style=${`--fit: ${(1.6 * room) / [...words].length}`}>${words}</text>`;

/** The outer sides of the hexagons along each edge, in its owner's colour. */
function drawEdges({ board, looks, flipped }: Scene, places: Place[]) {
  const { edges = {}, width, height } = board;
  const sides = [
    [edges.top, [5, 0, 1], ({ y }: Spot) => y === 0],
    [edges.bottom, [2, 3, 4], ({ y }: Spot) => y === height - 1],
    [edges.left, [3, 4, 5], ({ x }: Spot) => x === 0],
    [edges.right, [0, 1, 2], ({ x }: Spot) => x === width - 1],
  ] as const;
  return sides.map(([role, corners, isAlong]) => {
    if (role === undefined) return nothing;
    const outline = (place: Place) =>
      `M${corners.map((corner) => cornerOf(place, corner + (flipped ? 3 : 0))).join(' ')}`;
    const path = places.filter(({ spot }) => isAlong(spot)).map(outline);
    return svg`<path class="edge" part="edge" d=${path.join('')} .style=${`stroke: ${colourOf(looks.roles.indexOf(role))}`} />`;
  });
}

/** A row's name is before its first hexagon, and a column's after its last. */
function drawCoordinates({ board }: Scene, rows: Place[][]) {
  const lasts = new Map(rows.flat().map((place) => [place.spot.x, place]));
  return [
    rows.map(([{ spot, x, y }]) => label(rowName(board, spot.y), x - 0.97, y + 0.08, 0.5)),
    [...lasts].map(([column, { x, y }]) => label(columnName(board, column), x + 0.2, y + 1, 0.9)),
  ];
}

function drawHexagons(scene: Scene, { rows }: Geometry) {
  const places = rows.flat();
  const hexagon = (place: Place) =>
    svg`<polygon class="hexagon" points=${[0, 1, 2, 3, 4, 5].map((corner) => cornerOf(place, corner)).join(' ')} />`;
  return [
    drawEdges(scene, places),
    places.map(hexagon),
    scene.board.names ? nothing : drawCoordinates(scene, rows),
  ];
}

function drawPosts(board: Board, { rows, field: [wide], width }: Geometry) {
  const [top, floor] = [rows[0][0].y - 0.9, rows.at(-1)![0].y + 0.5];
  // Only discs on several columns are threaded; blocks and a single pile just stand.
  const hasPosts = board.width > 1 && board.fields.some((piece) => piece?.size);
  return [
    rows.at(-1)!.map(
      ({ x, spot }) => svg`
        ${hasPosts ? svg`<path class="post" d="M${x} ${top}V${floor}" />` : nothing}
        ${hasPosts ? label(columnName(board, spot.x), x, floor + 0.62, wide) : nothing}`,
    ),
    svg`<rect class="floor" x="0.3" y=${floor} width=${width - 0.6} height="0.22" rx="0.11" />`,
  ];
}

function drawPoints({ names, look }: Board, places: Place[]) {
  const shown = places.length <= MOST_NAMES && look !== 'pits' ? names : undefined;
  return places.map(
    ({ x, y, at }) => svg`<circle class="point" cx=${x} cy=${y} r="0.13" />
      ${shown?.[at] ? label(shown[at], x, y + 0.56, 1.1) : nothing}`,
  );
}

export function drawGround(scene: Scene, geometry: Geometry) {
  const { board } = scene;
  const { kind, rows, centre } = geometry;
  if (kind === 'stacks') return drawPosts(board, geometry);
  const lines = board.lines?.map(
    (ends) => svg`<polyline class="line" part="line" points=${ends.map(centre).join(' ')} />`,
  );
  if (kind === 'hexagons') return [drawHexagons(scene, geometry), lines];
  return [lines, drawPoints(board, rows.flat())];
}
