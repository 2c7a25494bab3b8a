// A square is its place in `Board.fields`: 0 is a8, and 63 is h1.
import type { Spot } from '../../../match/board.js';

export const SQUARES = [...Array(64).keys()];

export const squareAt = ({ x, y }: Spot) => 8 * y + x;
export const spotOf = (square: number): Spot => ({ x: square % 8, y: square >> 3 });
export const nameOf = (square: number) => 'abcdefgh'[square % 8] + (8 - (square >> 3));

/** The squares that a text names, such as `e2e4` or `Gd4`. */
export const squaresIn = (text: string) =>
  (text.match(/[a-h][1-8]/g) ?? []).map(
    ([file, rank]) => 8 * (8 - Number(rank)) + 'abcdefgh'.indexOf(file),
  );

/** Its top left corner in the drawing, where a square is 100 wide. */
export function cornerOf(square: number, flipped: boolean): Spot {
  const { x, y } = spotOf(flipped ? 63 - square : square);
  return { x: 100 * x, y: 100 * y };
}

export function placeOf({ currentTarget, clientX, clientY }: MouseEvent): Spot {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
  return { x: ((clientX - left) * 800) / width, y: ((clientY - top) * 800) / width };
}

export function squareUnder({ x, y }: Spot, flipped: boolean): number | undefined {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= 800) return undefined;
  const square = squareAt({ x: Math.floor(x / 100), y: Math.floor(y / 100) });
  return flipped ? 63 - square : square;
}
