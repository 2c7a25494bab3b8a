// FEN. Castling rights are read as KQkq or as files (Shredder's form), and written as X-FEN: a file
// only where the rook is not the outermost, which can happen in Chess960.
import { quote } from '../../match/errors.js';
import { candidateMoves, isLegal } from './moves.js';
import {
  BLACK,
  EN_PASSANT,
  fileOf,
  forward,
  homeSquare,
  kindOf,
  KING,
  LETTERS,
  NO_SQUARE,
  PAWN,
  pieceOf,
  rankOf,
  ROLES,
  ROOK,
  sideOf,
  squareName,
  squareNamed,
  SQUARES,
  WHITE,
} from './pieces.js';
import { Position } from './position.js';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** The source of a regular expression that finds a FEN's first field. */
export const PLACEMENT = '(?:[1-8pnbrqkPNBRQK]{1,9}/){7}[1-8pnbrqkPNBRQK]{1,9}';

function refuse(cause: string): never {
  throw new Error(`The position is not a valid FEN: ${cause}.`);
}

const inCaseOf = (side: number, letter: string) =>
  side === WHITE ? letter.toUpperCase() : letter.toLowerCase();
const sideOfLetter = (letter: string) => (letter === letter.toUpperCase() ? WHITE : BLACK);

/** All fields but the first may be left out. Rights and en passant that cannot be are dropped. */
export function parseFen(text: string): Position {
  const fields = text
    .trim()
    .replaceAll(/[–—]/g, '-')
    .split(/[\s_]+/, 6);
  const [placement, turn = 'w', rights = '-', passed = '-', halfmoves, fullmove] = fields;
  const position = new Position();
  place(position, placement);
  // Reading the en passant square lists moves, which needs `men`.
  position.rehash();
  if (!/^[wb]$/i.test(turn)) refuse(`the side to move is w or b, not ${quote(turn)}`);
  position.turn = /b/i.test(turn) ? BLACK : WHITE;
  if (position.isAttacked(position.kings[position.turn ^ 1], position.turn)) {
    refuse(`${ROLES[position.turn ^ 1]} is in check, but it is ${ROLES[position.turn]}'s turn`);
  }
  if (!/^(-|[KQA-H]{1,4})$/i.test(rights)) refuse(`${quote(rights)} are not castling rights`);
  for (const letter of rights.replace('-', '')) grantRight(position, letter);
  if (!/^(-|[a-h][36])$/i.test(passed)) refuse(`${quote(passed)} is not an en passant square`);
  if (passed !== '-') allowEnPassant(position, squareNamed(passed.toLowerCase()));
  // An EPD line has its operations here.
  if (halfmoves !== undefined && !/^[a-z]/i.test(halfmoves)) {
    position.halfmoves = countOf(halfmoves);
    position.fullmove = Math.max(countOf(fullmove ?? '1'), 1);
  }
  return position.rehash();
}

const countOf = (text: string) =>
  /^\d{1,6}$/.test(text) ? Number(text) : refuse(`${quote(text)} is not a count of moves`);

function place({ board, kings }: Position, placement: string): void {
  const ranks = placement.replace(/\/$/, '').split('/');
  if (ranks.length !== 8) refuse(`a board has 8 ranks with "/" between them, not ${ranks.length}`);
  ranks.reverse().forEach((row, rank) => {
    const stranger = /[^1-8pnbrqk]/i.exec(row);
    if (stranger) refuse(`${quote(stranger[0])} on rank ${rank + 1} is not a piece`);
    const letters = row.replace(/\d/g, (count) => ' '.repeat(Number(count)));
    if (letters.length !== 8) refuse(`rank ${rank + 1} has ${letters.length} squares`);
    if (rank % 7 === 0 && /p/i.test(row)) refuse(`a pawn stands on rank ${rank + 1}`);
    [...letters].forEach((letter, file) => {
      const kind = LETTERS.indexOf(letter.toUpperCase());
      board[16 * rank + file] = kind && pieceOf(sideOfLetter(letter), kind);
    });
  });
  for (const side of [WHITE, BLACK]) {
    const found = SQUARES.filter((square) => board[square] === pieceOf(side, KING));
    if (found.length !== 1) refuse(`${ROLES[side]} has ${found.length} kings`);
    kings[side] = found[0];
  }
}

/** The rook furthest from the king on one wing of its first rank. */
function outerRook({ board, kings }: Position, side: number, isShort: boolean): number {
  const step = isShort ? -1 : 1;
  for (let file = isShort ? 7 : 0; file !== fileOf(kings[side]); file += step) {
    if (board[homeSquare(side, file)] === pieceOf(side, ROOK)) return homeSquare(side, file);
  }
  return NO_SQUARE;
}

function grantRight(position: Position, letter: string): void {
  const side = sideOfLetter(letter);
  const king = position.kings[side];
  const rook = /[kq]/i.test(letter)
    ? outerRook(position, side, /k/i.test(letter))
    : homeSquare(side, 'abcdefgh'.indexOf(letter.toLowerCase()));
  if (rankOf(king) !== 7 * side || position.board[rook] !== pieceOf(side, ROOK)) return;
  const right = 2 * side + (rook > king ? 0 : 1);
  position.rooks[right] = rook;
  position.rights |= 1 << right;
}

function allowEnPassant(position: Position, square: number): void {
  const { board, turn } = position;
  const hasPassed =
    rankOf(square) === 5 - 3 * turn &&
    board[square - forward(turn)] === pieceOf(turn ^ 1, PAWN) &&
    board[square] + board[square + forward(turn)] === 0;
  if (hasPassed) position.enPassant = square;
  if (!mayTakeEnPassant(position)) position.enPassant = NO_SQUARE;
}

const mayTakeEnPassant = (position: Position) =>
  position.enPassant !== NO_SQUARE &&
  candidateMoves(position).some((move) => move & EN_PASSANT && isLegal(position, move));

/** It names an en passant square only where the capture is legal. */
export function makeFen(position: Position): string {
  const { board, rooks, turn, halfmoves, fullmove } = position;
  const ranks = Array.from({ length: 8 }, (_, row) =>
    Array.from(board.subarray(112 - 16 * row, 120 - 16 * row), (piece) =>
      inCaseOf(sideOf(piece), LETTERS[kindOf(piece)]),
    ).join(''),
  );
  const placement = ranks.join('/').replace(/ +/g, ({ length }) => String(length));
  const rights = Array.from(rooks, (rook, right) => {
    if (!((position.rights >> right) & 1)) return '';
    const isOuter = rook === outerRook(position, right >> 1, right % 2 === 0);
    return inCaseOf(right >> 1, isOuter ? 'KQ'[right % 2] : squareName(rook)[0]);
  });
  const passed = mayTakeEnPassant(position) ? squareName(position.enPassant) : '-';
  return [placement, 'wb'[turn], rights.join('') || '-', passed, halfmoves, fullmove].join(' ');
}
