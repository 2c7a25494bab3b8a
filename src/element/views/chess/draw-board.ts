import { html, nothing, svg } from 'lit';
import type { Piece, Spot } from '../../../match/board.js';
import type { ViewHost } from '../view.js';
import type { Mark } from './marks.js';
import { drawShape } from './pieces.js';
import { cornerOf, nameOf, SQUARES } from './squares.js';

/** One moment of the board. */
export interface Scene {
  fields: readonly (Piece | null | undefined)[];
  flipped: boolean;
  /** The square that has the keys. A board without one is only looked at. */
  cursor?: number;
  /** For each class, such as `last` or `target`, the squares that have it. */
  tints: Record<string, readonly (number | undefined)[]>;
  marks: readonly Mark[];
  carried?: { from: number; place: Spot };
  label: string;
}

export interface Listeners {
  pointer?(event: PointerEvent): void;
  click?(event: MouseEvent): void;
  key?(event: KeyboardEvent): void;
}

const at = ({ x, y }: Spot) => `translate(${x} ${y})`;

function drawSquare(square: number, { flipped, tints }: Scene) {
  const corner = cornerOf(square, flipped);
  const [file, rank] = nameOf(square);
  const isDark = (square + (square >> 3)) % 2 === 1;
  const tint = (name: string) =>
    tints[name]?.includes(square) ? svg`<rect class=${name} width="100" height="100" />` : nothing;
  return svg`<g class=${isDark ? 'dark' : 'light'} transform=${at(corner)}>
    <rect class="ground" part="field" width="100" height="100" />
    ${['last', 'picked', 'premove'].map(tint)}
    ${tints.check?.includes(square) ? svg`<circle class="check" part="check" cx="50" cy="52" r="44" />` : nothing}
    ${corner.x === 0 ? svg`<text part="number" x="4" y="19">${rank}</text>` : nothing}
    ${corner.y === 700 ? svg`<text part="number" x="86" y="95">${file}</text>` : nothing}
  </g>`;
}

function drawMark({ from, to, colour }: Mark, flipped: boolean) {
  const [start, end] = [cornerOf(from, flipped), cornerOf(to, flipped)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  const shaft = Math.hypot(across, down) - 62;
  const turn = `translate(50 50) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  const path =
    from === to
      ? 'M-47 0a47 47 0 1 0 94 0a47 47 0 1 0-94 0M-40 0a40 40 0 1 1 80 0a40 40 0 1 1-80 0'
      : `M26-9h${shaft}v-15l36 24-36 24V9H26z`;
  return svg`<path class="arrow" part="arrow" data-colour=${colour ?? nothing} transform="${at(start)} ${turn}" d=${path} />`;
}

/** What a pointer, the keys and a screen reader meet. */
function drawStop(square: number, { fields, flipped, cursor, tints }: Scene, { text }: ViewHost) {
  const piece = fields[square];
  const place = nameOf(square);
  const field = piece
    ? text('fieldHolds', { place, piece: pieceName(piece, text) })
    : text('empty', { place });
  const [isTarget, isMovable] = ['target', 'movable'].map((name) => tints[name]?.includes(square));
  return svg`<g transform=${at(cornerOf(square, flipped))}>
    ${isTarget ? svg`<circle class="destination ${piece ? 'taken' : ''}" cx="50" cy="50" r=${piece ? 45 : 15} />` : nothing}
    <rect class="stop ${isTarget ? 'target' : isMovable ? 'movable' : ''}" role="gridcell" data-square=${place}
      width="100" height="100" tabindex=${square === cursor ? 0 : -1}
      aria-selected=${Boolean(tints.picked?.includes(square))}
      aria-label=${isTarget ? text('fieldPlayable', { field }) : field} />
  </g>`;
}

export const pieceName = ({ role, value }: Piece, text: ViewHost['text']) =>
  text('chessPiece', { side: text(role as 'white'), kind: text(`chess.${value as 'king'}`) });

export function drawBoard(scene: Scene, host: ViewHost, on: Listeners) {
  const { fields, flipped, carried, cursor } = scene;
  const drawPiece = (square: number, place = cornerOf(square, flipped), name = 'piece') => {
    const piece = fields[square];
    if (!piece) return nothing;
    return svg`<g transform=${at(place)}><g class="${name} ${carried?.from === square ? 'lifted' : ''}" data-on=${nameOf(square)}
      part="piece piece-${piece.role} piece-${piece.value}">${drawShape(piece, host)}</g></g>`;
  };
  const inOrder = flipped ? SQUARES.toReversed() : SQUARES;
  const drawRank = (row: number) =>
    svg`<g role="row">${inOrder.slice(8 * row, 8 * row + 8).map((square) => drawStop(square, scene, host))}</g>`;
  return html`<svg
    class="chess"
    part="board"
    viewBox="0 0 800 800"
    role=${cursor === undefined ? 'img' : 'grid'}
    aria-label=${scene.label}
    aria-description=${cursor === undefined ? nothing : host.text('gridKeys')}
    @pointerdown=${on.pointer}
    @pointermove=${on.pointer}
    @pointerup=${on.pointer}
    @pointercancel=${on.pointer}
    @click=${on.click}
    @keydown=${on.key}
    @contextmenu=${(event: Event) => on.pointer && event.preventDefault()}
  >
    <g aria-hidden="true">
      ${SQUARES.map((square) => drawSquare(square, scene))}
      ${SQUARES.map((square) => drawPiece(square))}
      ${scene.marks.map((mark) => drawMark(mark, flipped))}
    </g>
    ${cursor === undefined ? nothing : SQUARES.slice(0, 8).map(drawRank)}
    ${carried ? drawPiece(carried.from, { x: carried.place.x - 50, y: carried.place.y - 55 }, 'carried') : nothing}
  </svg>`;
}
