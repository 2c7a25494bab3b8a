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
  /** Draws it as this chessman, or as a plain or crowned man of checkers, and names it so. */
  figure?: 'king' | 'queen' | 'rook' | 'bishop' | 'knight' | 'pawn' | 'man' | 'crowned';
  /** In the look `stacks`: its width, as a share of its field's. */
  size?: number;
}

/** A position as plain data that the grid view can draw. */
export interface Board {
  width: number;
  height: number;
  /** Row by row from the top left; nothing for an empty field. */
  fields: readonly (Piece | null | undefined)[];
  /** The fields are hexagons, and each row starts half a field further right than the one above. */
  shape?: 'hex';
  /** The middle of each field, in any unit, with y counted downward. It overrules `shape`. */
  places?: readonly { x: number; y: number }[];
  /** On a board of hexagons, the role in whose colour each edge is drawn. */
  edges?: { top?: string; right?: string; bottom?: string; left?: string };
  /** The names of the columns from the left, and of the rows from the top. Default: a, b… and 1, 2… */
  columns?: readonly string[];
  rows?: readonly string[];
  /** The size of the parts that wider lines divide the board into. */
  block?: { width: number; height: number };
  /** Light and dark fields alternate. */
  chequered?: boolean;
  /** Pieces fall down columns, so a click anywhere in a column counts. */
  drops?: boolean;
  /** Places in `fields` that are not part of the board. */
  holes?: readonly number[];
  /** Lines between fields. Squares become dots, each with its piece in the box up and to the right. */
  lines?: readonly (readonly [Spot, Spot])[];
  /** Pairs of square fields that lie side by side, with a wall between them. */
  walls?: readonly (readonly [Spot, Spot])[];
  /** What the board and the pieces are made of. Default: plain fields and coloured discs. */
  look?: 'paper' | 'rack' | 'felt' | 'wood' | 'goban' | 'tiles' | 'stacks' | 'pits';
  /** The role whose side is the top row. The board is turned when that role sits at the bottom. */
  top?: string;
  /** Each field's own name, in place of its column and row; empty for a field that has none. */
  names?: readonly string[];
  /** For each field, what it would hold if it were played now. */
  previews?: readonly (Piece | null | undefined)[];
  /** The line or chain that won the game, from end to end. */
  winning?: readonly Spot[];
  /** The running score, by role. */
  scores?: Readonly<Record<string, number>>;
  /** What the position holds besides the board, as short lines of text. */
  notes?: readonly string[];
}

export function pieceAt(board: Board | undefined, x: number, y: number): Piece | undefined {
  if (!board || x < 0 || x >= board.width) return undefined;
  return board.fields[y * board.width + x] ?? undefined;
}
