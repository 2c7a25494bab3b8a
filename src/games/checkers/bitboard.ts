// A set of squares as one number: bit n is square n + 1. Down is towards white's side.

const EVEN_ROWS = 0x0f0f0f0f;
const ODD_ROWS = ~EVEN_ROWS;
const EVEN_OFF_EDGE = 0x07070707;
const ODD_OFF_EDGE = 0xe0e0e0e0 | 0;

// The squares from which one step in a direction lands on one of `squares`.
export const beforeDownLeft = (squares: number) =>
  ((squares >>> 4) & EVEN_ROWS) | ((squares >>> 3) & ODD_OFF_EDGE);
export const beforeDownRight = (squares: number) =>
  ((squares >>> 5) & EVEN_OFF_EDGE) | ((squares >>> 4) & ODD_ROWS);
export const beforeUpLeft = (squares: number) =>
  ((squares << 4) & EVEN_ROWS) | ((squares << 5) & ODD_OFF_EDGE);
export const beforeUpRight = (squares: number) =>
  ((squares << 3) & EVEN_OFF_EDGE) | ((squares << 4) & ODD_ROWS);
export const beforeGoingDown = (squares: number) =>
  beforeDownLeft(squares) | beforeDownRight(squares);
export const beforeGoingUp = (squares: number) => beforeUpLeft(squares) | beforeUpRight(squares);

export const lowestSquare = (squares: number) => 31 - Math.clz32(squares & -squares);
