import { quote } from '../../match/errors.js';
import {
  crowns,
  isKing,
  legalMoves,
  seatOf,
  SQUARES,
  type CheckersState,
  type Move,
} from './rules.js';

export function makeMove({ path, captured }: Move): string {
  return path.map((square) => square + 1).join(captured.length > 0 ? 'x' : '-');
}

/** The legal move that `text` means. A jump may leave out squares if only one jump fits. */
export function parseMove(state: CheckersState, text: string): Move {
  const fitting = movesFitting(state, text);
  if (fitting.length === 1) return fitting[0];
  if (fitting.length > 1)
    throw new Error(`${text} could be ${fitting.map(makeMove).join(' or ')}.`);
  const path = pathOf(text);
  if (path.length < 2 || path.some((square) => square < 0 || square >= SQUARES)) {
    throw new Error(`${quote(text)} is not a move; moves look like 11-15 or 9x18x27.`);
  }
  throw new Error(whyIllegal(state, path, legalMoves(state)));
}

const pathOf = (text: string) =>
  text.split(/\s*[-x×:–]\s*|\s+/i).map((word) => (/^\d+$/.test(word) ? +word - 1 : -1));

export function movesFitting(state: CheckersState, text: string): Move[] {
  const path = pathOf(text);
  const legal = path.length < 2 ? [] : legalMoves(state);
  const exact = legal.find((move) => move.path.join() === path.join());
  return exact ? [exact] : legal.filter((move) => abbreviates(path, move.path));
}

function abbreviates(short: number[], whole: number[]): boolean {
  const matched = whole.reduce((count, square) => count + Number(short[count] === square), 0);
  return matched === short.length && short[0] === whole[0] && short.at(-1) === whole.at(-1);
}

function whyIllegal(
  { squares, mover }: CheckersState,
  path: number[],
  legal: readonly Move[],
): string {
  const [from, to] = path;
  if (seatOf(squares[from]) !== mover) return `You have no piece on ${from + 1}.`;
  const longer = legal.filter((move) => `${move.path},`.startsWith(`${path},`));
  if (longer.length > 0) return `You must finish the jump: ${longer.map(makeMove).join(' or ')}.`;
  if (legal[0].captured.length > 0) return `You must jump: ${legal.map(makeMove).join(' or ')}.`;
  if (squares[to] !== '.') return `Square ${to + 1} is taken.`;
  const backwards = mover === 0 ? to >> 2 < from >> 2 : to >> 2 > from >> 2;
  if (backwards && !isKing(squares[from])) return 'Only a king may move backwards.';
  return 'A piece moves one square along a diagonal.';
}

/** PDN's FEN, such as `B:W18,K27:B12,16`. */
export function makeFen({ squares, mover }: CheckersState): string {
  const list = (seat: number) =>
    [...squares].flatMap((piece, square) =>
      seatOf(piece) === seat ? [`${isKing(piece) ? 'K' : ''}${square + 1}`] : [],
    );
  return `${'BW'[mover]}:W${list(1)}:B${list(0)}`;
}

/** Also reads ranges such as `1-12`, a closing dot, the whole tag pair, and move counters. */
export function parseFen(text: string): CheckersState {
  const bare = text.toUpperCase().replace(/^\[?\s*FEN|["\s\]]/g, '');
  const [turn, ...sides] = bare.replace(/\.$/, '').split(':');
  const lists = sides.filter((side) => !/^[HF]\d+$/.test(side));
  if (
    !/^[BW]$/.test(turn) ||
    lists
      .map(([colour]) => colour)
      .sort()
      .join('') !== 'BW'
  ) {
    throw new Error(`${quote(text)} is not a position; one looks like "B:W18,K27:B12,16".`);
  }
  const squares: string[] = Array(SQUARES).fill('.');
  for (const list of lists) {
    const man = list[0].toLowerCase();
    for (const item of list.slice(1).split(',').filter(Boolean)) {
      const [, king, first, last = first] = /^(K?)(\d+)(?:-(\d+))?$/.exec(item) ?? [];
      if (!(+first >= 1 && +first <= +last && +last <= SQUARES)) {
        throw new Error(`In the position, ${quote(item)} is not a square from 1 to 32.`);
      }
      for (let square = +first - 1; square < +last; square++) {
        if (squares[square] !== '.')
          throw new Error(`The position has square ${square + 1} twice.`);
        squares[square] = king || crowns(seatOf(man), square) ? list[0] : man;
      }
    }
  }
  return { squares: squares.join(''), mover: turn === 'B' ? 0 : 1, quiet: [] };
}
