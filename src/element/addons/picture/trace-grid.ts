import type { Board } from '../../../match/board.js';
import { standalone, svgElement } from './standalone.js';

/** The grid view is HTML. This draws the same in SVG, from where things lie and their colours. */
export function traceGrid(board: Element, look: Board['look']): Element {
  const { x, y, width, height } = board.getBoundingClientRect();
  const all = (selector: string) => [...board.querySelectorAll(selector)];
  const picture = svgElement('svg', { viewBox: `${x} ${y} ${width} ${height}` });
  const ink = getComputedStyle(board.querySelector('.files') ?? board).color;
  // Fields that are no squares are drawn in SVG already.
  const ground = all('.ground');
  picture.append(
    shape(board),
    ...ground.map(inPlace),
    ...all('.fields:not(.placed) .field:not(.hole)').map((field) => traceField(field, look, ink)),
    ...(look === 'goban' && ground.length === 0 ? gobanLines(board, ink) : []),
    ...all(':is(.ranks, .files) span')
      .filter((label) => label.checkVisibility({ visibilityProperty: true }))
      .map((label) => lettering(label, label.textContent)),
    ...all('.piece').flatMap((piece) => [
      shape(piece, { stroke: piece.matches('.disc') && look !== 'paper' ? '#0008' : 'none' }),
      lettering(piece, piece.getAttribute('data-caption')),
    ]),
    ...all('svg:not(.ground)').map(inPlace),
  );
  return picture;
}

function middleOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: width };
}

function shape(element: Element, more = {}): Element {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { backgroundColor: fill, borderTopLeftRadius: corner } = getComputedStyle(element);
  const rx = parseFloat(corner) * (corner.endsWith('%') ? width / 100 : 1);
  return svgElement('rect', { x, y, width, height, rx, fill, ...more });
}

function traceField(field: Element, look: Board['look'], ink: string): Element {
  const { x, y, size } = middleOf(field);
  const fill = getComputedStyle(field).backgroundColor;
  if (look === 'rack') return svgElement('circle', { cx: x, cy: y, r: size * 0.4, fill });
  return shape(field, { stroke: look === 'goban' ? 'none' : look === 'paper' ? ink : '#0004' });
}

/** From the middle of each row's first field to its last's, and the same down each column. */
function gobanLines(board: Element, stroke: string): Element[] {
  const rows = [...board.querySelectorAll('[role="row"]')].map((row) => [...row.children]);
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  return [...rows, ...columns].map((fields) => {
    const [from, to] = [fields[0], fields.at(-1)!].map(middleOf);
    return svgElement('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y, stroke });
  });
}

function lettering(element: Element, textContent: string | null): Element {
  const { x, y } = middleOf(element);
  const { color, fontFamily, fontSize, fontWeight } = getComputedStyle(element);
  const text = svgElement('text', {
    x,
    y,
    fill: color,
    'font-family': fontFamily,
    'font-size': fontSize,
    'font-weight': fontWeight,
    'text-anchor': 'middle',
    'dominant-baseline': 'central',
  });
  return Object.assign(text, { textContent });
}

function inPlace(drawing: Element): Element {
  const copy = standalone(drawing);
  const box = drawing.getBoundingClientRect();
  for (const name of ['x', 'y', 'width', 'height'] as const)
    copy.setAttribute(name, `${box[name]}`);
  return copy;
}
