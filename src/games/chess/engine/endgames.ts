// What the net cannot learn from the chance of winning: the way to mate, once every move wins.
import * as pieces from '../pieces.js';
import type { Position } from '../position.js';
import { WORTH } from './exchange.js';

const { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, fileOf, firstSquare, kindOf, rankOf } = pieces;

/** The men on the board above which no rule here applies. */
const MOST_MEN = 7;
const SURE_WIN = 1000;

/** By kind. Shared, so that nothing is allocated. */
const counts = new Int32Array(KING + 1);

/** Corrects the net's value, which is for the side to move. */
export function withEndgameRules(position: Position, men: number, value: number): number {
  if (men > MOST_MEN) return value;
  const leader = value > 0 ? position.turn : position.turn ^ 1;
  let own = 0;
  let material = 0;
  let bishopShades = 0;
  for (let kind = PAWN; kind <= KING; kind++) counts[kind] = 0;
  for (let half = 0; half < 2; half++) {
    for (let rest = position.men[2 * leader + half]; rest !== 0; rest &= rest - 1) {
      const square = firstSquare(rest, half);
      const kind = kindOf(position.board[square]);
      own++;
      counts[kind]++;
      if (kind !== KING) material += WORTH[kind];
      if (kind === BISHOP) bishopShades |= 1 << ((fileOf(square) + rankOf(square)) & 1);
    }
  }
  const hasMajor = counts[ROOK] + counts[QUEEN] > 0;
  const minorsMate = bishopShades === 3 || counts[KNIGHT] >= (bishopShades ? 1 : 3);
  if (!hasMajor && !minorsMate) return counts[PAWN] > 0 ? value : (value / 32) | 0;
  if (own < men - 1) return value;
  const lead = SURE_WIN + material + cornering(position, leader, hasMajor ? 0 : bishopShades);
  return value > 0 ? lead : -lead;
}

/** A bare king is mated at the edge, with the other near; by a lone bishop's help, in a corner of its shade. */
function cornering({ kings }: Position, leader: number, bishopShades: number): number {
  const file = fileOf(kings[leader ^ 1]);
  const rank = rankOf(kings[leader ^ 1]);
  const distance = Math.abs(file - fileOf(kings[leader])) + Math.abs(rank - rankOf(kings[leader]));
  const closeness = 12 * (14 - distance);
  if (bishopShades === 1) return closeness + 60 * Math.abs(7 - file - rank);
  if (bishopShades === 2) return closeness + 60 * Math.abs(file - rank);
  return closeness + 12 * (Math.abs(2 * file - 7) + Math.abs(2 * rank - 7));
}
