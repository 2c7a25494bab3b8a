// Pieces that the sheet calls chessmen are drawn as chessmen. This is only for show.
import type { Piece, Spot } from '../../../../match/board.js';
import { shareOf } from '../row.js';

type Figure = NonNullable<Piece['figure']>;

const BY_LETTER: Record<string, Figure> = {
  k: 'king',
  q: 'queen',
  r: 'rook',
  b: 'bishop',
  n: 'knight',
  p: 'pawn',
};

/** `queen` and `whiteQueen`, but not `walking`. */
function byWord({ value, role }: Piece): Figure | undefined {
  const word = String(value).toLowerCase();
  const isSide = (prefix: string) =>
    prefix === role?.toLowerCase() || /^(|white|black|red|blue|light|dark)$/.test(prefix);
  return Object.values(BY_LETTER).find(
    (figure) => word.endsWith(figure) && isSide(word.slice(0, -figure.length).replace(/[_-]$/, '')),
  );
}

/** `wq`: a letter for the side and one for the figure, and perhaps one more to number it. */
function byLetter({ value, role }: Piece): Figure | undefined {
  const code = (role ? /^[a-z]([kqrbnp]).?$/ : /^[wb]([kqrbnp])$/).exec(String(value));
  return code ? BY_LETTER[code[1]] : undefined;
}

const isDiagonal = ([from, to]: Spot[]) =>
  from.x !== to.x && from.y !== to.y && (from.x + from.y + to.x + to.y) % 2 === 0;

/** Gives the pieces their figures. True if they are the men and kings of checkers. */
export function addFigures(pieces: Piece[], slides: Spot[][]): boolean {
  const owned = pieces.filter(({ role, value }) => role !== value && (role || pieces.length === 1));
  const figureOf = owned.length > 0 && owned.every(byLetter) ? byLetter : byWord;
  const figures = pieces.map((piece) => (piece.role === piece.value ? undefined : figureOf(piece)));
  const isCheckers =
    figures.includes('pawn') &&
    figures.every((figure) => figure === 'pawn' || figure === 'king') &&
    shareOf(slides, isDiagonal) > 0.95;
  figures.forEach((figure, at) => {
    if (figure) pieces[at].figure = !isCheckers ? figure : figure === 'pawn' ? 'man' : 'crowned';
  });
  return isCheckers;
}
