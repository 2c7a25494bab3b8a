// Attacks found by the difference of two squares. `Position.isAttacked` is the plain version.
import * as pieces from '../pieces.js';
import type { Position } from '../position.js';

const { CASTLING, EN_PASSANT, KING, KNIGHT, OFF_BOARD, PAWN, STEPS } = pieces;
const { firstSquare, forward, fromOf, kindOf, pieceOf, sideOf, toOf } = pieces;

/** Added to a difference, to make it an index. */
const MIDDLE = 119;
/** By difference: a bit for each piece that attacks so far on an empty board, and its step. */
const REACH = new Uint16Array(2 * MIDDLE + 1);
const STEP = new Int8Array(2 * MIDDLE + 1);
for (let side = 0; side < 2; side++) {
  for (let kind = PAWN; kind <= KING; kind++) {
    const longest = kind > KNIGHT && kind < KING ? 7 : 1;
    for (const step of kind === PAWN ? [forward(side) - 1, forward(side) + 1] : STEPS[kind]) {
      for (let length = 1; length <= longest; length++) {
        REACH[MIDDLE + length * step] |= 1 << pieceOf(side, kind);
        STEP[MIDDLE + length * step] = step;
      }
    }
  }
}

/** The square of the side's cheapest piece that attacks a square, or -1. */
export function cheapestAttacker({ board, men }: Position, square: number, side: number): number {
  let cheapest = -1;
  let least = KING + 1;
  for (let half = 0; half < 2; half++) {
    for (let rest = men[2 * side + half]; rest !== 0; rest &= rest - 1) {
      const from = firstSquare(rest, half);
      const piece = board[from];
      if (!((REACH[MIDDLE + square - from] >> piece) & 1) || kindOf(piece) >= least) continue;
      const step = STEP[MIDDLE + square - from];
      let next = from + step;
      while (next !== square && board[next] === 0) next += step;
      if (next !== square) continue;
      cheapest = from;
      least = kindOf(piece);
    }
  }
  return cheapest;
}

/** Whether the side attacks a square along the line that leads from it through another. */
function attacksThrough(board: Uint8Array, square: number, through: number, side: number): boolean {
  const step = STEP[MIDDLE + through - square];
  if (step === 0) return false;
  let from = square + step;
  while (!(from & OFF_BOARD) && board[from] === 0) from += step;
  if (from & OFF_BOARD) return false;
  return sideOf(board[from]) === side && ((REACH[MIDDLE + square - from] >> board[from]) & 1) !== 0;
}

/** Whether the move that was just made has left its own king in check. */
export function exposesKing(position: Position, move: number, wasInCheck: boolean): boolean {
  const { board, turn } = position;
  const king = position.kings[turn ^ 1];
  if (wasInCheck || toOf(move) === king || move & (CASTLING | EN_PASSANT)) {
    return cheapestAttacker(position, king, turn) >= 0;
  }
  return attacksThrough(board, king, fromOf(move), turn);
}

/** Whether the move that was just made gives check. */
export function givesCheck(position: Position, move: number): boolean {
  const { board, turn } = position;
  const king = position.kings[turn];
  if (move & (CASTLING | EN_PASSANT)) return cheapestAttacker(position, king, turn ^ 1) >= 0;
  return (
    attacksThrough(board, king, toOf(move), turn ^ 1) ||
    attacksThrough(board, king, fromOf(move), turn ^ 1)
  );
}

/** Whether a move would give check. Castling, en passant and promotion count as plain steps. */
export function wouldCheck({ board, kings, turn }: Position, move: number): boolean {
  const king = kings[turn ^ 1];
  const from = fromOf(move);
  const to = toOf(move);
  const piece = board[from];
  const mayAttack = (REACH[MIDDLE + king - to] >> piece) & 1;
  if (!mayAttack && STEP[MIDDLE + from - king] === 0) return false;
  const taken = board[to];
  board[from] = 0;
  board[to] = piece;
  const checks = attacksThrough(board, king, to, turn) || attacksThrough(board, king, from, turn);
  board[to] = taken;
  board[from] = piece;
  return checks;
}
