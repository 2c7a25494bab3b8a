import type { Board, Piece } from '../match/board.js';

const FIELD = 60;

type Attributes = Record<string, string | number>;

export function svgElement(name: string, attributes: Attributes = {}): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** A plain diagram of any board of fields. `colourOf` gives a role's colour on screen. */
export function drawFields(
  board: Board,
  colourOf: (role?: string) => string | undefined,
): SVGElement {
  const [width, height] = [board.width * FIELD, board.height * FIELD];
  const picture = svgElement('svg', { viewBox: `0 0 ${width} ${height}`, width, height });
  board.fields.forEach((piece, index) => {
    if (board.holes?.includes(index)) return;
    const [column, row] = [index % board.width, Math.floor(index / board.width)];
    const fill = board.chequered && (column + row) % 2 ? '#b58a5c' : '#ecdcbc';
    const [x, y] = [column * FIELD, row * FIELD];
    picture.append(
      svgElement('rect', { x, y, width: FIELD, height: FIELD, fill, stroke: '#8a6a44' }),
    );
    if (piece)
      picture.append(...drawPiece(piece, x + FIELD / 2, y + FIELD / 2, colourOf(piece.role)));
  });
  return picture;
}

function drawPiece({ value }: Piece, x: number, y: number, fill?: string): SVGElement[] {
  const disc = fill
    ? [svgElement('circle', { cx: x, cy: y, r: FIELD * 0.4, fill, stroke: '#27211b' })]
    : [];
  if (value === undefined) return disc;
  const text = String(value);
  const label = svgElement('text', {
    x,
    y,
    fill: '#27211b',
    stroke: '#fff',
    'stroke-width': 3,
    'paint-order': 'stroke',
    'font-family': 'sans-serif',
    'font-weight': 700,
    'font-size': Math.min(28, (1.5 * FIELD) / text.length),
    'text-anchor': 'middle',
    'dominant-baseline': 'central',
  });
  label.textContent = text;
  return [...disc, label];
}
