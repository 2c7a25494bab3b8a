import * as pieces from './pieces.js';
import type { Position } from './position.js';

const { CASTLING, EN_PASSANT, KING, KNIGHT, OFF_BOARD, PAWN, QUEEN, STEPS } = pieces;
const { castledKing, castledRook, firstSquare, forward, fromOf } = pieces;
const { kindOf, moveOf, rankOf, sideOf } = pieces;

/** Above what any position has, those that no game could reach included. */
export const MOST_MOVES = 512;

/** The sorts of moves to list, as bits. Promotions count as captures. */
export const CAPTURES = 1;
export const QUIET = 2;

/** Writes the moves from `moves[at]` on, and gives the place after the last. Some may leave the king in check. */
export function listMoves(
  position: Position,
  sorts: number,
  moves: Int32Array,
  at: number,
): number {
  for (let half = 0; half < 2; half++) {
    for (let men = position.men[2 * position.turn + half]; men !== 0; men &= men - 1) {
      const from = firstSquare(men, half);
      at =
        kindOf(position.board[from]) === PAWN
          ? listPawnMoves(position, from, sorts, moves, at)
          : listOfficerMoves(position, from, sorts, moves, at);
    }
  }
  return at;
}

function listOfficerMoves(
  position: Position,
  from: number,
  sorts: number,
  moves: Int32Array,
  at: number,
) {
  const { board, turn } = position;
  const kind = kindOf(board[from]);
  const steps = STEPS[kind];
  const slides = kind !== KNIGHT && kind !== KING;
  const quiet = (sorts & QUIET) !== 0;
  for (let way = 0; way < steps.length; way++) {
    const step = steps[way];
    for (let to = from + step; !(to & OFF_BOARD); to += step) {
      const target = board[to];
      if (target !== 0) {
        if (sorts & CAPTURES && sideOf(target) !== turn) moves[at++] = moveOf(from, to);
        break;
      }
      if (quiet) moves[at++] = moveOf(from, to);
      if (!slides) break;
    }
  }
  for (let right = 2 * turn; kind === KING && quiet && right < 2 * turn + 2; right++) {
    const move = moveOf(from, position.rooks[right]) | CASTLING;
    if ((position.rights >> right) & 1 && mayCastle(position, right, move)) moves[at++] = move;
  }
  return at;
}

function listPawnMoves(
  position: Position,
  from: number,
  sorts: number,
  moves: Int32Array,
  at: number,
) {
  const { board, turn } = position;
  const ahead = from + forward(turn);
  const promotes = rankOf(ahead) === 7 * (turn ^ 1);
  for (let to = ahead - 1; sorts & CAPTURES && to <= ahead + 1; to += promotes ? 1 : 2) {
    if (to & OFF_BOARD) continue;
    const target = board[to];
    if (to === position.enPassant) moves[at++] = moveOf(from, to) | EN_PASSANT;
    if (to === ahead ? target !== 0 : target === 0 || sideOf(target) === turn) continue;
    if (!promotes) moves[at++] = moveOf(from, to);
    else for (let kind = QUEEN; kind >= KNIGHT; kind--) moves[at++] = moveOf(from, to, kind);
  }
  if (sorts & QUIET && !promotes && board[ahead] === 0) {
    moves[at++] = moveOf(from, ahead);
    const further = ahead + forward(turn);
    if (rankOf(from) === 1 + 5 * turn && board[further] === 0) moves[at++] = moveOf(from, further);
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
  Array.from(scratch.subarray(0, listMoves(position, CAPTURES | QUIET, scratch, 0)));

/** Whether `candidateMoves` has the move, found without listing those of the other pieces. */
export function isCandidate(position: Position, move: number): boolean {
  const piece = position.board[fromOf(move)];
  if (piece === 0 || sideOf(piece) !== position.turn) return false;
  const list = kindOf(piece) === PAWN ? listPawnMoves : listOfficerMoves;
  let at = list(position, fromOf(move), CAPTURES | QUIET, scratch, 0);
  while (at > 0 && scratch[at - 1] !== move) at--;
  return at > 0;
}

export function isLegal(position: Position, move: number): boolean {
  const isSafe = position.tryMove(move);
  if (isSafe) position.unmake(move);
  return isSafe;
}

export const legalMoves = (position: Position): number[] =>
  candidateMoves(position).filter((move) => isLegal(position, move));

export const hasLegalMove = (position: Position): boolean =>
  candidateMoves(position).some((move) => isLegal(position, move));
