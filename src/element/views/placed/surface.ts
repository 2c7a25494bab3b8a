// Boards whose fields are not squares: hexagons, free places and stacks.
import { html } from 'lit';
import { checkBoard } from '../../../match/check-board.js';
import { drawField, drawMarks } from '../grid/draw-field.js';
import type { Part } from '../grid/part.js';
import type { Scene } from '../grid/scene.js';
import { geometryOf, type Place } from './geometry.js';
import { drawGround } from './ground.js';
import { moveCursor } from './keys.js';
import { styles } from './styles.js';

function draw(scene: Scene) {
  checkBoard(scene.board, scene.looks.roles);
  const geometry = geometryOf(scene.board, scene.flipped);
  const { kind, width, height, rows, centre } = geometry;
  const field = ({ spot, x, y }: Place) => drawField(scene, spot, {}, `--x: ${x}; --y: ${y}`);
  return html`<div
    class="fields placed ${kind} ${scene.picked.length > 0 ? 'midway' : ''}"
    role="grid"
    aria-label=${scene.label}
    aria-description=${scene.help}
  >
    <svg class="ground" viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${drawGround(scene, geometry)}
    </svg>
    ${rows.map((row) => html`<div role="row">${row.map(field)}</div>`)}
    ${drawMarks(scene, [width, height], centre)}
  </div>`;
}

export default {
  styles,
  surface: {
    draw,
    moveCursor,
    style(board) {
      const { width, height, field } = geometryOf(board);
      return `--columns: ${width}; --rows: ${height}; --wide: ${field[0]}`;
    },
  },
} satisfies Part;
