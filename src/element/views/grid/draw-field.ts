import { html, nothing, svg } from 'lit';
import { pieceAt, type Spot } from '../../../match/board.js';
import { sameSpot } from './change.js';
import { drawPiece } from './draw-piece.js';
import type { Scene } from './scene.js';

export const namesOf = (classes: Record<string, unknown>) =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(' ');

/** `more` has the surface's own classes, and `style` where it puts the field. */
export function drawField(scene: Scene, spot: Spot, more: Record<string, unknown>, style = '') {
  const { board, targets } = scene;
  const { x, y } = spot;
  const at = y * board.width + x;
  const piece = scene.looks.parts.shownPiece
    ? scene.looks.parts.shownPiece(scene, spot)
    : pieceAt(board, x, y);
  const captured = scene.captured.find((former) => sameSpot(former.spot, spot))?.piece;
  const preview = targets.has(at) ? board.previews?.[at] : undefined;
  const among = (spots: readonly Spot[]) => spots.some((other) => sameSpot(spot, other));
  const classes = {
    field: true,
    ...more,
    last: among(scene.last),
    picked: among(scene.picked),
    target: targets.has(at),
    aim: sameSpot(spot, scene.aim),
    winning: among(board.winning ?? []),
    taken: piece && !more.dot,
  };
  return html`<div
    role="gridcell"
    part="field"
    class=${namesOf(classes)}
    .style=${style}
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

/** What lies over the fields, on a board of this size in which a field is one unit wide. */
export function drawMarks(scene: Scene, size: number[], centre: (spot: Spot) => number[]) {
  const { board, arrows, looks } = scene;
  const through = (spots: readonly Spot[]) => spots.map(centre).join(' ');
  const arrow = (spots: readonly Spot[]) => {
    const [x, y] = centre(spots[spots.length - 1]);
    return svg`<g class="arrow" part="arrow"><polyline points=${through(spots)} /><circle cx=${x} cy=${y} r="0.4" /></g>`;
  };
  return html`<svg class="marks" viewBox="0 0 ${size.join(' ')}" aria-hidden="true">
    ${looks.parts.surface ? nothing : looks.parts.scenery?.(board, centre)}
    ${board.winning ? svg`<polyline class="winning-line" part="winning-line" pathLength="1" points=${through(board.winning)} />` : nothing}
    ${arrows.map(arrow)}
  </svg>`;
}

export const spotOf = ({ dataset }: HTMLElement): Spot => ({
  x: Number(dataset.x),
  y: Number(dataset.y),
});
