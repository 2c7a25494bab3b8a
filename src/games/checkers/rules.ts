// English draughts. Black moves first, from squares 1 to 12. A jump is compulsory, but any may be
// chosen; a sequence must be finished, and crowning ends it. Men go forwards only and kings do not
// fly. It is a draw when a position comes a third time, or after forty moves each in which no man
// has moved and nothing was taken. Without the option `autoDraw`, such a game goes on.
import type { Spot } from '../../match/board.js';

export const ROLES = ['black', 'white'];
export const SQUARES = 32;
export const MOST_QUIET_PLIES = 80;

export interface CheckersState {
  /** For squares 1 to 32: `b` or `w` for a man, `B` or `W` for a king, or a dot. */
  squares: string;
  /** An index into `ROLES`. */
  mover: number;
  /** The earlier `squares` since the last capture or move of a man, oldest first. */
  quiet: readonly string[];
  /** No repetition and no count of moves ends the game. */
  playsOn?: true;
}

export interface Move {
  /** The squares that the piece stands on, from first to last, counted from 0. */
  path: number[];
  captured: number[];
}

const ALL_SQUARES = [...Array(SQUARES).keys()];

/** The first two lead towards white's side. */
const STEPS = [
  { x: -1, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
];

export function spotOf(square: number): Spot {
  const y = square >> 2;
  return { x: 2 * (square & 3) + 1 - (y & 1), y };
}

/** `NEXT[4 * square + direction]`, or -1 off the board. */
export const NEXT = Int32Array.from({ length: 4 * SQUARES }, (_, index) => {
  const from = spotOf(index >> 2);
  const [x, y] = [from.x + STEPS[index & 3].x, from.y + STEPS[index & 3].y];
  return x < 0 || x > 7 || y < 0 || y > 7 ? -1 : 4 * y + (x >> 1);
});

export const seatOf = (piece: string): number => 'bw'.indexOf(piece.toLowerCase());
export const isKing = (piece: string): boolean => piece === 'B' || piece === 'W';
export const crowns = (seat: number, square: number): boolean =>
  square >> 2 === (seat === 0 ? 7 : 0);

function directionsOf(piece: string): number[] {
  return isKing(piece) ? [0, 1, 2, 3] : piece === 'b' ? [0, 1] : [2, 3];
}

/** Every way to finish a jump that has got as far as `move`. A man on the last row has none left. */
function jumps(squares: string, move: Move): Move[] {
  const { path, captured } = move;
  const piece = squares[path[0]];
  const longer = directionsOf(piece).flatMap((direction) => {
    const over = NEXT[4 * path[path.length - 1] + direction];
    if (over < 0 || seatOf(squares[over]) !== 1 - seatOf(piece)) return [];
    const to = NEXT[4 * over + direction];
    if (captured.includes(over) || (squares[to] !== '.' && to !== path[0])) return [];
    return jumps(squares, { path: [...path, to], captured: [...captured, over] });
  });
  return longer.length === 0 && captured.length > 0 ? [move] : longer;
}

/** One turn asks for the same moves several times over. */
let latest: { state: CheckersState; moves: readonly Move[] } | undefined;

export function legalMoves(state: CheckersState): readonly Move[] {
  if (latest?.state !== state) latest = { state, moves: findMoves(state) };
  return latest.moves;
}

function findMoves({ squares, mover }: CheckersState): Move[] {
  const own = ALL_SQUARES.filter((square) => seatOf(squares[square]) === mover);
  const captures = own.flatMap((from) => jumps(squares, { path: [from], captured: [] }));
  if (captures.length > 0) return captures;
  return own.flatMap((from) =>
    directionsOf(squares[from])
      .map((direction) => NEXT[4 * from + direction])
      .filter((to) => squares[to] === '.')
      .map((to) => ({ path: [from, to], captured: [] })),
  );
}

export function afterMove(state: CheckersState, { path, captured }: Move): CheckersState {
  const { mover } = state;
  const squares = [...state.squares];
  const piece = squares[path[0]];
  const to = path[path.length - 1];
  for (const square of [path[0], ...captured]) squares[square] = '.';
  squares[to] = crowns(mover, to) ? piece.toUpperCase() : piece;
  const isQuiet = isKing(piece) && captured.length === 0 && !state.playsOn;
  const quiet = isQuiet ? [...state.quiet, state.squares] : [];
  return { ...state, squares: squares.join(''), mover: 1 - mover, quiet };
}

export const isDrawn = (state: CheckersState): boolean => drawnBy(state) !== undefined;

export function drawnBy({ squares, quiet }: CheckersState): string | undefined {
  const sameMover = quiet.filter((_, ply) => (quiet.length - ply) % 2 === 0);
  const repeats = sameMover.filter((earlier) => earlier === squares).length;
  if (repeats >= 2) return 'repetition';
  return quiet.length >= MOST_QUIET_PLIES ? 'no progress' : undefined;
}
