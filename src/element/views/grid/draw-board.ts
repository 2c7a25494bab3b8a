import { html, nothing, svg } from 'lit';
import { pieceAt, type Board, type Spot } from '../../../match/board.js';
import { sameSpot, type Former } from './change.js';
import { drawPiece, type Looks } from './draw-piece.js';
import { columnName, rowName } from './names.js';

/** One moment of the board, with what is marked on it. */
export interface Scene {
  board: Board;
  looks: Looks;
  /** Turned by half a circle. */
  flipped: boolean;
  cursor: Spot;
  picked: Spot[];
  targets: Spot[];
  last: Spot[];
  /** Kept in sight until the piece that took them has passed. */
  captured: Former[];
  /** A finger has chosen this field, and a second tap will play it. */
  aim?: Spot;
  arrows: (readonly Spot[])[];
  label: string;
  /** How to play by keys. */
  help: string;
  describe(spot: Spot, isTarget: boolean): string;
}

const namesOf = (classes: Record<string, boolean>) =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');

function inOrder(count: number, flipped: boolean): number[] {
  return Array.from({ length: count }, (_, at) => (flipped ? count - 1 - at : at));
}

/** A piece that is part of the way through its jumps stands where it has got to. */
function shownPiece({ board, picked }: Scene, spot: Spot) {
  const [from] = picked;
  const jumper = picked.length > 1 && board.look === 'wood' && pieceAt(board, from.x, from.y);
  if (jumper && sameSpot(spot, picked.at(-1))) return jumper;
  return jumper && sameSpot(spot, from) ? undefined : pieceAt(board, spot.x, spot.y);
}

function drawField(scene: Scene, spot: Spot, targets: Set<number>) {
  const { board, flipped } = scene;
  const { x, y } = spot;
  const at = y * board.width + x;
  const piece = shownPiece(scene, spot);
  const captured = scene.captured.find((former) => sameSpot(former.spot, spot))?.piece;
  const preview = targets.has(at) ? board.previews?.[at] : undefined;
  const among = (spots: readonly Spot[]) => spots.some((other) => sameSpot(spot, other));
  const startsBlock = (place: number, count: number, size = count) => {
    const shown = flipped ? count - 1 - place : place;
    return shown > 0 && shown % size === 0;
  };
  const classes = {
    field: true,
    dark: Boolean(board.chequered) && (x + board.height - y) % 2 === 1,
    hole: Boolean(board.holes?.includes(at)),
    'block-left': startsBlock(x, board.width, board.block?.width),
    'block-top': startsBlock(y, board.height, board.block?.height),
    last: among(scene.last),
    picked: among(scene.picked),
    target: targets.has(at),
    aim: sameSpot(spot, scene.aim),
    winning: among(board.winning ?? []),
    taken: piece !== undefined && !board.lines,
  };
  return html`<div
    role="gridcell"
    part="field"
    class=${namesOf(classes)}
    data-x=${x}
    data-y=${y}
    data-name=${board.names?.[at] || nothing}
    tabindex=${sameSpot(spot, scene.cursor) ? 0 : -1}
    aria-label=${scene.describe(spot, classes.target)}
    aria-selected=${classes.picked}
  >
    ${piece ? drawPiece(piece, scene.looks) : nothing}
    ${captured ? drawPiece(captured, scene.looks, 'captured') : nothing}
    ${classes.target && board.look === 'rack' ? html`<span class="reach"></span>` : nothing}
    ${preview ? drawPiece(preview, scene.looks, 'preview') : nothing}
  </div>`;
}

function drawMarks({ board, flipped, arrows }: Scene) {
  const { width, height } = board;
  const centre = ({ x, y }: Spot) =>
    flipped ? [width - x - 0.5, height - y - 0.5] : [x + 0.5, y + 0.5];
  const through = (spots: readonly Spot[]) => spots.map(centre).join(' ');
  const arrow = (spots: readonly Spot[]) => {
    const [x, y] = centre(spots[spots.length - 1]);
    return svg`<g class="arrow" part="arrow"><polyline points=${through(spots)} /><circle cx=${x} cy=${y} r="0.4" /></g>`;
  };
  return html`<svg class="marks" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${board.lines?.map((ends) => svg`<polyline class="line" points=${through(ends)} />`)}
    ${board.winning ? svg`<polyline class="winning-line" part="winning-line" pathLength="1" points=${through(board.winning)} />` : nothing}
    ${arrows.map(arrow)}
  </svg>`;
}

export function drawBoard(scene: Scene) {
  const { board, flipped } = scene;
  const columns = inOrder(board.width, flipped);
  const rows = inOrder(board.height, flipped);
  const targets = new Set(scene.targets.map(({ x, y }) => y * board.width + x));
  const classes = {
    fields: true,
    chequered: Boolean(board.chequered),
    lined: board.lines !== undefined,
    midway: scene.picked.length > 0,
  };
  return html`
    <div class="ranks" aria-hidden="true">
      ${rows.map((y) => html`<span>${rowName(board, y)}</span>`)}
    </div>
    <div
      class=${namesOf(classes)}
      role="grid"
      aria-label=${scene.label}
      aria-description=${scene.help}
    >
      ${rows.map((y) => html`<div role="row">${columns.map((x) => drawField(scene, { x, y }, targets))}</div>`)}
      ${drawMarks(scene)}
    </div>
    <div class="files" aria-hidden="true">
      ${columns.map((x) => html`<span>${columnName(board, x)}</span>`)}
    </div>
  `;
}
