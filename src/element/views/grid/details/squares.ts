// Squares in blocks or with holes, and long names round them.
import type { Board, Spot } from '../../../../match/board.js';
import type { Scene } from '../scene.js';

/** So many fit under a board on a phone. */
const LETTERS_ACROSS = 48;

const longest = (labels: readonly string[] = []) =>
  Math.max(1, ...labels.map(({ length }) => length));

/** The rim grows with the words on it. Names that are too wide for their columns stand upright. */
export function rimStyle({ width, height, columns, rows }: Board): string {
  const isCramped = longest(columns) * Math.max(width, height) > LETTERS_ACROSS;
  return `--rank-letters: ${longest(rows)}; --file-mode: ${isCramped ? 'vertical-rl' : 'horizontal-tb'}`;
}

export function squareClasses({ board, flipped }: Scene, { x, y }: Spot) {
  const startsBlock = (place: number, count: number, size = count) => {
    const shown = flipped ? count - 1 - place : place;
    return shown > 0 && shown % size === 0;
  };
  return {
    hole: board.holes?.includes(y * board.width + x),
    dot: board.lines,
    'block-left': startsBlock(x, board.width, board.block?.width),
    'block-top': startsBlock(y, board.height, board.block?.height),
  };
}
