import { castledKing, castledRook, CASTLING, EN_PASSANT, forward, KING, kindOf } from './pieces.js';
import {
  KNIGHT,
  moveOf,
  OFF_BOARD,
  PAWN,
  QUEEN,
  rankOf,
  sideOf,
  SQUARES,
  STEPS,
} from './pieces.js';
import type { Position } from './position.js';

/** Above what any position has, those that no game could reach included. */
export const MOST_MOVES = 512;

/**
 * Writes the moves from `moves[at]` on, and gives the place after the last. Some may leave the king
 * in check. Without `quiet` there are only captures, and promotions to a queen.
 */
export function listMoves(position: Position, moves: Int32Array, at: number, quiet = true): number {
  const { board, turn } = position;
  for (let index = 0; index < 64; index++) {
    const from = SQUARES[index];
    const piece = board[from];
    if (piece === 0 || sideOf(piece) !== turn) continue;
    const kind = kindOf(piece);
    if (kind === PAWN) at = listPawnMoves(position, from, moves, at, quiet);
    const steps = STEPS[kind];
    const slides = kind !== KNIGHT && kind !== KING;
    for (let way = 0; way < steps.length; way++) {
      for (let to = from + steps[way]; !(to & OFF_BOARD); to += steps[way]) {
        const target = board[to];
        if (target === 0 ? quiet : sideOf(target) !== turn) moves[at++] = moveOf(from, to);
        if (target !== 0 || !slides) break;
      }
    }
  }
  for (let right = 2 * turn; quiet && right < 2 * turn + 2; right++) {
    const move = moveOf(position.kings[turn], position.rooks[right]) | CASTLING;
    if ((position.rights >> right) & 1 && mayCastle(position, right, move)) moves[at++] = move;
  }
  return at;
}

function listPawnMoves(
  position: Position,
  from: number,
  moves: Int32Array,
  at: number,
  quiet: boolean,
) {
  const { board, turn } = position;
  const ahead = from + forward(turn);
  const promotes = rankOf(ahead) === 7 * (turn ^ 1);
  for (let to = ahead - 1; to <= ahead + 1; to++) {
    if (to & OFF_BOARD) continue;
    const target = board[to];
    if (to !== ahead && to === position.enPassant) moves[at++] = moveOf(from, to) | EN_PASSANT;
    if (to === ahead ? target !== 0 : target === 0 || sideOf(target) === turn) continue;
    if (promotes) {
      for (let kind = QUEEN; kind >= (quiet ? KNIGHT : QUEEN); kind--)
        moves[at++] = moveOf(from, to, kind);
    } else if (quiet || to !== ahead) moves[at++] = moveOf(from, to);
  }
  const further = ahead + forward(turn);
  if (quiet && rankOf(from) === 1 + 5 * turn && board[ahead] === 0 && board[further] === 0) {
    moves[at++] = moveOf(from, further);
  }
  return at;
}

/** Both ways are clear but for the two pieces themselves, and the king's is not under attack. */
function mayCastle(position: Position, right: number, move: number): boolean {
  const { board, turn } = position;
  const king = position.kings[turn];
  const rook = position.rooks[right];
  const goal = castledKing(move);
  const last = Math.max(king, rook, goal, castledRook(move));
  for (let square = Math.min(king, rook, goal, castledRook(move)); square <= last; square++) {
    if (board[square] !== 0 && square !== king && square !== rook) return false;
  }
  for (let square = Math.min(king, goal); square <= Math.max(king, goal); square++) {
    if (position.isAttacked(square, turn ^ 1)) return false;
  }
  return true;
}

const scratch = new Int32Array(MOST_MOVES);

/** The moves that the pieces' ways allow, whether or not they leave the king in check. */
export const candidateMoves = (position: Position): number[] =>
  Array.from(scratch.subarray(0, listMoves(position, scratch, 0)));

export function isLegal(position: Position, move: number): boolean {
  const isSafe = position.tryMove(move);
  if (isSafe) position.unmake(move);
  return isSafe;
}

export const legalMoves = (position: Position): number[] =>
  candidateMoves(position).filter((move) => isLegal(position, move));

export const hasLegalMove = (position: Position): boolean =>
  candidateMoves(position).some((move) => isLegal(position, move));
