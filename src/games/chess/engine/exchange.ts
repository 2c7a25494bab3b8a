import * as pieces from '../pieces.js';
import type { Position } from '../position.js';
import { cheapestAttacker } from './attacks.js';

const { CASTLING, EN_PASSANT, PAWN, fromOf, kindOf, promotionOf, toOf } = pieces;

/** By kind. */
export const WORTH = Int32Array.of(0, 100, 325, 325, 500, 975, 20_000);

/** The kind that a move takes, or 0. */
export const victimOf = (board: Uint8Array, move: number) =>
  move & CASTLING ? 0 : move & EN_PASSANT ? PAWN : kindOf(board[toOf(move)]);

/** Whether the side that has just moved from `from` to `to` loses no more than `surplus` there. */
function holds(
  position: Position,
  from: number,
  to: number,
  side: number,
  surplus: number,
): boolean {
  const { board } = position;
  const piece = board[from];
  const shortfall = WORTH[kindOf(piece)] - surplus;
  if (shortfall <= 0) return true;
  board[from] = 0;
  const taker = cheapestAttacker(position, to, side ^ 1);
  const isSafe = taker < 0 || !holds(position, taker, to, side ^ 1, shortfall - 1);
  board[from] = piece;
  return isSafe;
}

/** Static exchange evaluation: whether a move gains at least so much, after all captures on its square. */
export function gainsAtLeast(position: Position, move: number, least: number): boolean {
  if (move & CASTLING || promotionOf(move)) return true;
  const surplus = WORTH[victimOf(position.board, move)] - least;
  return surplus >= 0 && holds(position, fromOf(move), toOf(move), position.turn, surplus);
}
