import { pieceAt, type Board, type Piece, type Spot } from '../../../match/board.js';
import type { Text } from '../../text/text.js';
import type { Frame } from '../view.js';
import { spotsOf } from './change.js';
import type { Parts } from './part.js';

export const columnName = ({ columns }: Board, x: number) =>
  columns?.[x] ?? (x < 26 ? String.fromCharCode(97 + x) : String(x + 1));

export const rowName = ({ rows, height }: Board, y: number) => rows?.[y] ?? String(height - y);

export function fieldName(board: Board, { x, y }: Spot): string {
  const own = board.names?.[y * board.width + x];
  if (own) return own;
  const column = columnName(board, x);
  return `${column}${/^\p{L}$/u.test(column) ? '' : ', '}${rowName(board, y)}`;
}

/** What tells a piece from its owner's others; empty if nothing does. */
export const kindOf = ({ role, value }: Piece) =>
  value === undefined || value === role ? '' : String(value);

export function pieceName(piece: Piece, { nameOf }: Frame, text: Text, parts: Parts): string {
  const kind = kindOf(piece);
  const word =
    parts.kindName?.(piece, text) ?? (kind === 'man' || kind === 'king' ? text(kind) : kind);
  return [piece.role && nameOf(piece.role), word].filter(Boolean).join(' ');
}

/** The whole position in words: each kind of piece, with the fields that it stands on. */
export function speakBoard(board: Board, nameOf: (piece: Piece) => string): string {
  const places = new Map<string, string[]>();
  for (const spot of spotsOf(board)) {
    const piece = pieceAt(board, spot.x, spot.y);
    const name = piece && nameOf(piece);
    if (name !== undefined) places.set(name, [...(places.get(name) ?? []), fieldName(board, spot)]);
  }
  return [...places].map(([name, fields]) => `${name}: ${fields.join('; ')}.`).join(' ');
}
