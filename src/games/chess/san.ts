// Standard algebraic notation. It is written strictly, and read as people type it.
import { quote } from '../../match/errors.js';
import { candidateMoves, hasLegalMove, isLegal, legalMoves } from './moves.js';
import {
  castledKing,
  CASTLING,
  EN_PASSANT,
  fileOf,
  fromOf,
  KIND_NAMES,
  kindOf,
  KING,
  LETTERS,
  PAWN,
  promotionOf,
  rankOf,
  ROLES,
  squareName,
  squareNamed,
  toOf,
} from './pieces.js';
import type { Position } from './position.js';

/** `others` are the position's legal moves, for a caller that has them. */
export function makeSan(position: Position, move: number, others = legalMoves(position)): string {
  const text = move & CASTLING ? castlingText(move) : plainText(position, move, others);
  position.make(move);
  const mark = position.inCheck ? (hasLegalMove(position) ? '+' : '#') : '';
  position.unmake(move);
  return text + mark;
}

const castlingText = (move: number) => (toOf(move) > fromOf(move) ? 'O-O' : 'O-O-O');

function plainText({ board }: Position, move: number, others: readonly number[]): string {
  const [from, to] = [fromOf(move), toOf(move)];
  const takes = board[to] !== 0 || move & EN_PASSANT ? 'x' : '';
  const origin = squareName(from);
  if (kindOf(board[from]) === PAWN) {
    const promotion = promotionOf(move) ? `=${LETTERS[promotionOf(move)]}` : '';
    return (takes && origin[0]) + takes + squareName(to) + promotion;
  }
  const rivals = others
    .filter((other) => other !== move && toOf(other) === to && board[fromOf(other)] === board[from])
    .map(fromOf);
  const sharesFile = rivals.some((rival) => fileOf(rival) === fileOf(from));
  const sharesRank = rivals.some((rival) => rankOf(rival) === rankOf(from));
  const which =
    rivals.length === 0 ? '' : !sharesFile ? origin[0] : sharesRank ? origin : origin[1];
  return LETTERS[kindOf(board[from])] + which + takes + squareName(to);
}

const FIGURINES = '♙♘♗♖♕♔♟♞♝♜♛♚';
const CASTLES = /^[o0]-?[o0](-?[o0])?$/i;
const ORDINARY = /^([pnbrqk])??([a-h])?([1-8])?[-x:×]?([a-h][1-8])[=/(]?([nbrq])?\)?$/i;

/** What a text says of a move. Whatever it leaves out fits any. */
interface Pattern {
  kind?: number;
  file?: string;
  rank?: string;
  to: number;
  promotion: number;
}

/** The one legal move that a text can mean; or it throws why there is none. */
export function parseSan(position: Position, given: string): number {
  const text = given
    .replace(/[♔-♟]/g, (figurine) => LETTERS[1 + (FIGURINES.indexOf(figurine) % 6)])
    .replace(/[‐-―−]/g, '-')
    .replace(/^\s*\d+\s*\.+|e\.?p\.?[+#!?\s]*$|[\s+#!?]/g, '');
  const refuse = (cause: string) => new Error(`${quote(given)} cannot be played: ${cause}.`);
  const role = ROLES[position.turn];
  const candidates = candidateMoves(position);
  const castles = CASTLES.exec(text);
  if (castles) {
    const wanted = castles[1] ? 'O-O-O' : 'O-O';
    const move = candidates.find((any) => any & CASTLING && castlingText(any) === wanted);
    if (move !== undefined && isLegal(position, move)) return move;
    throw refuse(`${role} may not castle on that side now`);
  }

  const patterns = patternsOf(text);
  if (patterns.length === 0) throw new Error(`${quote(given)} is not a move, such as Nf3 or g1f3.`);
  const readings = patterns.map((pattern) => movesFitting(position, candidates, pattern));
  const legal = readings.map((moves) => moves.filter((move) => isLegal(position, move)));
  const found = legal.find(({ length }) => length > 0);
  if (found?.length === 1) return found[0];
  if (found)
    throw refuse(`it could be ${found.map((move) => makeSan(position, move)).join(' or ')}`);
  if (readings.flat().length > 0) throw refuse(`it would leave ${role}'s king in check`);
  const [{ kind, file = '', rank = '', to, promotion }] = patterns;
  const where =
    file + rank && ` on ${file && rank ? file + rank : file ? `the ${file}-file` : `rank ${rank}`}`;
  const goal = `${promotion ? 'promote on' : 'go to'} ${squareName(to)}`;
  throw refuse(`no ${role} ${kind ? KIND_NAMES[kind] : 'piece'}${where} can ${goal}`);
}

/** The likelier first: `b` may be a file or a bishop, and its case says which to try first. */
function patternsOf(text: string): Pattern[] {
  const [, letter, file, rank, to, promotion] = ORDINARY.exec(text) ?? [];
  if (!to) return [];
  const kindNamed = (name = ' ') => LETTERS.indexOf(name.toUpperCase());
  const common = { rank, to: squareNamed(to.toLowerCase()), promotion: kindNamed(promotion) };
  const kind = letter ? kindNamed(letter) : file && rank ? undefined : PAWN;
  const plain = { ...common, kind, file: file?.toLowerCase() };
  if (letter || plain.file !== 'b') return [plain];
  const bishop = { ...common, kind: kindNamed('B') };
  if (file === 'b') return [plain, bishop];
  return /[a-h]/.test(text) ? [bishop] : [bishop, plain];
}

function movesFitting({ board }: Position, moves: readonly number[], pattern: Pattern): number[] {
  const { kind, file, rank, to, promotion } = pattern;
  const fitting = moves.filter((move) => {
    const from = fromOf(move);
    if (move & CASTLING ? !isCastlingTo(move, pattern) : toOf(move) !== to) return false;
    if (kind !== undefined && kindOf(board[from]) !== kind) return false;
    if (kind === PAWN && !file && fileOf(from) !== fileOf(to)) return false;
    const [ownFile, ownRank] = squareName(from);
    return (
      (file ?? ownFile) === ownFile &&
      (rank ?? ownRank) === ownRank &&
      (!promotion || promotion === promotionOf(move))
    );
  });
  // In Chess960 the king may reach one square by a step and by castling; the step is meant.
  const steps = fitting.filter((move) => !(move & CASTLING));
  return steps.length > 0 ? steps : fitting;
}

/** By its squares, castling is the king's move to its place or onto its rook. */
const isCastlingTo = (move: number, { kind = KING, file, rank, to }: Pattern) =>
  kind === KING && Boolean(file && rank) && (to === toOf(move) || to === castledKing(move));
