/** A field's place, counted from 0 at the top left. */
export interface Spot {
  x: number;
  y: number;
}

/** What stands on a field. */
export interface Piece {
  /** Its owner, if it has one. */
  role?: string;
  /** Its kind or its number. */
  value?: string | number;
}

/** A position as plain data that the grid view can draw. */
export interface Board {
  width: number;
  height: number;
  /** Row by row from the top left; nothing for an empty field. */
  fields: readonly (Piece | null | undefined)[];
}

export function pieceAt(board: Board | undefined, x: number, y: number): Piece | undefined {
  if (!board || x < 0 || x >= board.width) return undefined;
  return board.fields[y * board.width + x] ?? undefined;
}
