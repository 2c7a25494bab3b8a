import { lowestSquare } from './bitboard.js';
import { SQUARES, spotOf } from './rules.js';

export const MAN = 100;
const KING = 135;

const SPOTS = Array.from({ length: SQUARES }, (_, square) => spotOf(square));
const centrality = ({ x, y }: { x: number; y: number }) =>
  7 - Math.abs(x - 3.5) - Math.abs(y - 3.5);

/** For a black man. The back row is worth guarding, most of all on squares 1 and 3. */
const MAN_ON = Int32Array.from(SPOTS, (spot, square) =>
  spot.y === 0 ? MAN + [12, 8, 12, 0][square] : MAN + centrality(spot) + (spot.y * spot.y) / 4,
);
const KING_ON = Int32Array.from(SPOTS, (spot) => KING + 2 * centrality(spot));

const DISTANCES = Int32Array.from({ length: SQUARES * SQUARES }, (_, pair) => {
  const [a, b] = [SPOTS[pair >> 5], SPOTS[pair & 31]];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
});

/** `turn` is 0 for black, and 31 to see the board from white's side. */
function material(pieces: number, kings: number, turn: number): number {
  let sum = 0;
  for (let rest = pieces; rest !== 0; rest &= rest - 1) {
    const square = lowestSquare(rest);
    sum += ((kings >> square) & 1 ? KING_ON : MAN_ON)[square ^ turn];
  }
  return sum;
}

/** How far the hunters are from the nearest of their prey, in all. */
function huntingDistance(hunters: number, prey: number): number {
  let sum = 0;
  for (let rest = hunters; rest !== 0; rest &= rest - 1) {
    let nearest = 7;
    for (let others = prey; others !== 0; others &= others - 1) {
      nearest = Math.min(nearest, DISTANCES[32 * lowestSquare(rest) + lowestSquare(others)]);
    }
    sum += nearest;
  }
  return sum;
}

/** For black. The side that is ahead gains by exchanges, and by closing in with its kings. */
export function evaluate(black: number, white: number, kings: number): number {
  const own = material(black, kings, 0);
  const other = material(white, kings, 31);
  const lead = own - other;
  const value = lead + (((400 * lead) / (own + other)) | 0);
  if (lead > MAN / 2) return value - 2 * huntingDistance(black & kings, white);
  return lead < -MAN / 2 ? value + 2 * huntingDistance(white & kings, black) : value;
}
