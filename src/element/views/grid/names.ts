import type { Board, Piece, Spot } from '../../../match/board.js';

export const columnName = ({ columns }: Board, x: number) =>
  columns?.[x] ?? (x < 26 ? String.fromCharCode(97 + x) : String(x + 1));

export const rowName = ({ rows, height }: Board, y: number) => rows?.[y] ?? String(height - y);

export function fieldName(board: Board, { x, y }: Spot): string {
  const column = columnName(board, x);
  return `${column}${/^\p{L}$/u.test(column) ? '' : ', '}${rowName(board, y)}`;
}

/** What tells a piece from its owner's others; empty if nothing does. */
export const kindOf = ({ role, value }: Piece) =>
  value === undefined || value === role ? '' : String(value);

export function pieceName(piece: Piece, nameOf: (role: string) => string): string {
  return [piece.role && nameOf(piece.role), kindOf(piece)].filter(Boolean).join(' ');
}

const LONGEST_CAPTION = 3;

/** A few letters for each kind of piece: as few as tell it from the others, and never more than fit. */
export function captionsFor(kinds: Set<string>): Map<string, string> {
  const shortened = (kind: string, length: number) => [...kind].slice(0, length).join('');
  const captionOf = (kind: string) => {
    if ([...kind].length <= LONGEST_CAPTION) return kind;
    const others = [...kinds].filter((other) => other !== kind);
    for (const length of [2, LONGEST_CAPTION]) {
      const caption = shortened(kind, length);
      if (!others.some((other) => other.startsWith(caption))) return caption;
    }
    return [...kind].slice(-4).join('');
  };
  return new Map([...kinds].map((kind) => [kind, captionOf(kind)]));
}
