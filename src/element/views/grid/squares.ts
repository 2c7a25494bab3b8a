import { html } from 'lit';
import type { Spot } from '../../../match/board.js';
import { drawField, drawMarks, namesOf } from './draw-field.js';
import { moveCursor } from './keys.js';
import { columnName, rowName } from './names.js';
import type { Surface } from './part.js';
import type { Scene } from './scene.js';

function inOrder(count: number, flipped: boolean): number[] {
  return Array.from({ length: count }, (_, at) => (flipped ? count - 1 - at : at));
}

function drawSquare(scene: Scene, spot: Spot) {
  const { board, looks } = scene;
  const dark = board.chequered && (spot.x + board.height - spot.y) % 2;
  return drawField(scene, spot, { dark, ...looks.parts.squareClasses?.(scene, spot) });
}

function draw(scene: Scene) {
  const { board, flipped } = scene;
  const { width, height } = board;
  const columns = inOrder(width, flipped);
  const rows = inOrder(height, flipped);
  const centre = ({ x, y }: Spot) =>
    flipped ? [width - x - 0.5, height - y - 0.5] : [x + 0.5, y + 0.5];
  const classes = { fields: true, chequered: board.chequered, midway: scene.picked.length };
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
      ${rows.map((y) => html`<div role="row">${columns.map((x) => drawSquare(scene, { x, y }))}</div>`)}
      ${drawMarks(scene, [width, height], centre)}
    </div>
    <div class="files" aria-hidden="true">
      ${columns.map((x) => html`<span>${columnName(board, x)}</span>`)}
    </div>
  `;
}

export const squares: Surface = {
  draw,
  moveCursor,
  style: ({ width, height }) => `--columns: ${width}; --rows: ${height}`,
};
