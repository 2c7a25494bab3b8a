import { BISHOP, CASTLING, EN_PASSANT, forward, fromOf, KING, kindOf, KNIGHT } from '../pieces.js';
import { OFF_BOARD, PAWN, pieceOf, promotionOf, QUEEN, ROOK, STEPS, toOf } from '../pieces.js';

/** By kind. */
export const WORTH = Int32Array.of(0, 100, 325, 325, 500, 975, 20_000);

/** The kind that a move takes, or 0. */
export const victimOf = (board: Uint8Array, move: number) =>
  move & CASTLING ? 0 : move & EN_PASSANT ? PAWN : kindOf(board[toOf(move)]);

/** The square of the side's cheapest piece that attacks a square, or -1. */
function cheapestAttacker(board: Uint8Array, square: number, side: number): number {
  const behind = square - forward(side);
  for (let from = behind - 1; from <= behind + 1; from += 2) {
    if (!(from & OFF_BOARD) && board[from] === pieceOf(side, PAWN)) return from;
  }
  let cheapest = -1;
  let least = KING + 1;
  for (let way = 0; way < 8; way++) {
    const jump = square + STEPS[KNIGHT][way];
    if (!(jump & OFF_BOARD) && board[jump] === pieceOf(side, KNIGHT)) return jump;
    const step = STEPS[QUEEN][way];
    let from = square + step;
    while (!(from & OFF_BOARD) && board[from] === 0) from += step;
    if (from & OFF_BOARD) continue;
    const kind = board[from] ^ pieceOf(side, 0);
    const attacks =
      kind === QUEEN ||
      kind === (way < 4 ? BISHOP : ROOK) ||
      (kind === KING && from === square + step);
    if (attacks && kind < least) {
      cheapest = from;
      least = kind;
    }
  }
  return cheapest;
}

/** What the side gains by taking a piece of that worth on a square, if it chooses to. */
function gainOn(board: Uint8Array, square: number, side: number, worth: number): number {
  const from = cheapestAttacker(board, square, side);
  if (from < 0) return 0;
  const piece = board[from];
  board[from] = 0;
  const gain = worth - gainOn(board, square, side ^ 1, WORTH[kindOf(piece)]);
  board[from] = piece;
  return Math.max(gain, 0);
}

/** Static exchange evaluation: whether a move gains at least so much, after all captures on its square. */
export function gainsAtLeast(board: Uint8Array, move: number, least: number): boolean {
  const from = fromOf(move);
  const piece = board[from];
  const taken = WORTH[victimOf(board, move)];
  const risked = WORTH[kindOf(piece)];
  if (move & CASTLING || promotionOf(move) || taken - risked >= least) return true;
  if (taken < least) return false;
  board[from] = 0;
  const lost = gainOn(board, toOf(move), (piece >> 3) ^ 1, risked);
  board[from] = piece;
  return taken - lost >= least;
}
