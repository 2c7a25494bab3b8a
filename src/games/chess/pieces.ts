// A square is 16 times its rank plus its file, counted from a1, so that a step off the board sets a
// bit of 0x88. A piece is its kind plus 8 if it is black.
//
// The files that a search runs through copy these names into constants of their own, which V8
// compiles in. It would look an imported name up at every use.

export const WHITE = 0;
export const BLACK = 1;
export const ROLES = ['white', 'black'] as const;

export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

/** By kind. */
export const LETTERS = ' PNBRQK';
export const KIND_NAMES = ['', 'pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];

export const OFF_BOARD = 0x88;
export const NO_SQUARE = -1;
export const SQUARES = Uint8Array.from({ length: 64 }, (_, at) => at + (at & 56));

/** A square's place in `SQUARES`. */
export const indexOf = (square: number) => (square + (square & 7)) >> 1;
/** The lowest square in a word of `Position.men`. */
export function firstSquare(men: number, half: number): number {
  const bit = 31 - Math.clz32(men & -men);
  return 64 * half + bit + (bit & 24);
}

export const pieceOf = (side: number, kind: number) => (side << 3) | kind;
export const sideOf = (piece: number) => piece >> 3;
export const kindOf = (piece: number) => piece & 7;

export const fileOf = (square: number) => square & 7;
export const rankOf = (square: number) => square >> 4;
/** The square of a side's first rank on that file. */
export const homeSquare = (side: number, file: number) => 112 * side + file;
/** The step of that side's pawns. */
export const forward = (side: number) => 16 - 32 * side;

export const squareName = (square: number) => 'abcdefgh'[fileOf(square)] + (rankOf(square) + 1);
export const squareNamed = (name: string) =>
  16 * (Number(name[1]) - 1) + 'abcdefgh'.indexOf(name[0]);

const DIAGONAL = [17, 15, -15, -17];
const STRAIGHT = [16, 1, -1, -16];
/** By kind. Pawns have rules of their own. */
export const STEPS = [
  [],
  [],
  [33, 31, 18, 14, -14, -18, -31, -33],
  DIAGONAL,
  STRAIGHT,
  [...DIAGONAL, ...STRAIGHT],
  [...DIAGONAL, ...STRAIGHT],
].map((steps) => Int8Array.from(steps));

// A move is one number: from | to << 7 | the kind promoted to << 14 | these flags. Castling goes
// from the king to its own rook, which is how Chess960 tells it from a step of the king.
export const CASTLING = 1 << 17;
export const EN_PASSANT = 1 << 18;

export const moveOf = (from: number, to: number, promotion = 0) =>
  from | (to << 7) | (promotion << 14);
export const fromOf = (move: number) => move & 127;
export const toOf = (move: number) => (move >> 7) & 127;
export const promotionOf = (move: number) => (move >> 14) & 7;

/** Where castling puts the king. The rook lands beside it, towards the middle. */
export const castledKing = (move: number) =>
  (fromOf(move) & 112) + (toOf(move) > fromOf(move) ? 6 : 2);
export const castledRook = (move: number) =>
  (fromOf(move) & 112) + (toOf(move) > fromOf(move) ? 5 : 3);
