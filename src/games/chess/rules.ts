// The FIDE Laws of Chess, with Chess960. As on the large playing sites, a third repetition or fifty
// moves without a capture or a pawn's move draw at once, and a position is dead only by its material.
import { makeFen, parseFen } from './fen.js';
import { hasLegalMove } from './moves.js';
import {
  BISHOP,
  BLACK,
  fileOf,
  kindOf,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  rankOf,
  sideOf,
  SQUARES,
  WHITE,
} from './pieces.js';
import type { Position } from './position.js';

export interface ChessState {
  fen: string;
  /** The keys of the positions before this one, since the last capture or pawn's move. */
  earlier: readonly number[];
  /** Chess960: the start position has yet to be drawn. */
  unshuffled?: true;
  /** Only mate and stalemate end the game, as in a file where nobody claimed a draw. */
  playsOn?: true;
}

export type Ending = 'checkmate' | 'stalemate' | 'dead position' | 'repetition' | 'no progress';

const positions = new WeakMap<ChessState, Position>();

/** Whoever makes a move in it takes that back before returning. */
export function positionOf(state: ChessState): Position {
  if (!positions.has(state)) positions.set(state, parseFen(state.fen));
  return positions.get(state)!;
}

export function afterMove(state: ChessState, move: number): ChessState {
  const position = positionOf(state);
  const { key } = position;
  position.make(move);
  const earlier = position.halfmoves === 0 ? [] : [...state.earlier, key];
  const fen = makeFen(position);
  position.unmake(move);
  return { ...state, fen, earlier };
}

export function endingOf(state: ChessState): Ending | undefined {
  const position = positionOf(state);
  if (!hasLegalMove(position)) return position.inCheck ? 'checkmate' : 'stalemate';
  if (state.playsOn) return undefined;
  if (!canMate(position, WHITE) && !canMate(position, BLACK)) return 'dead position';
  const { key, halfmoves } = position;
  if (state.earlier.filter((earlier) => earlier === key).length >= 2) return 'repetition';
  return halfmoves >= 100 ? 'no progress' : undefined;
}

/** Whether the side has the material for any mate, however badly the other side plays. */
export function canMate({ board }: Position, side: number): boolean {
  const men = [...SQUARES].filter((square) => board[square] && kindOf(board[square]) !== KING);
  const kindsOf = (owner: number) =>
    men.filter((square) => sideOf(board[square]) === owner).map((square) => kindOf(board[square]));
  const [own, theirs] = [kindsOf(side), kindsOf(side ^ 1)];
  if (own.length === 0) return false;
  // A lone knight needs one of the other king's own men in the way, and a queen would take it.
  if (own.length === 1 && own[0] === KNIGHT) return theirs.some((kind) => kind !== QUEEN);
  if (own.some((kind) => kind !== BISHOP)) return true;
  const bishops = men.filter((square) => kindOf(board[square]) === BISHOP);
  const shades = new Set(bishops.map((square) => (fileOf(square) + rankOf(square)) % 2));
  return shades.size > 1 || theirs.some((kind) => kind === PAWN || kind === KNIGHT);
}
