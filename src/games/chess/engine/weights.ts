// What the evaluation counts, in hundredths of a pawn. A weight is two numbers in one, for the
// middlegame and the endgame, so that one addition serves both. They are rules of thumb, not fitted.
import { fileOf, KING, rankOf, SQUARES } from '../pieces.js';

const both = (middle: number, end: number) => Math.round(middle) + (Math.round(end) << 16);
export const middleOf = (weight: number) => (weight << 16) >> 16;
export const endOf = (weight: number) => (weight + 0x8000) >> 16;
const rows = (middle: number[], end: number[]) =>
  Int32Array.from(middle, (value, at) => both(value, end[at]));

/** By kind. */
export const MATERIAL = rows([0, 80, 340, 355, 470, 1000, 0], [0, 105, 320, 335, 570, 1050, 0]);
/** By kind: how much of the middlegame it stands for, out of `FULL_PHASE`. */
export const PHASE = Int8Array.of(0, 0, 1, 1, 2, 4, 0);
export const FULL_PHASE = 24;

// By kind: what a square is worth for its file (from the edge inwards) and for its rank.
const BY_FILE = [
  [],
  rows([-8, -2, 0, 6], [2, 2, 0, -2]),
  rows([-22, -5, 3, 7], [-20, -7, 4, 10]),
  rows([-7, 3, 1, 1], [-7, -2, 1, 4]),
  rows([-6, -3, 3, 8], [0, 0, 0, 0]),
  rows([-4, -1, 1, 1], [-12, -3, 4, 8]),
  rows([22, 36, 0, -14], [-24, -2, 8, 12]),
];
const BY_RANK = [
  [],
  rows([0, -4, -3, 0, 5, 16, 30, 0], [0, 0, -3, -2, 5, 18, 35, 0]),
  rows([-16, -7, 2, 10, 18, 22, 6, -35], [-20, -8, 0, 10, 12, 5, -5, -20]),
  rows([-10, 4, 6, 5, 5, 7, -5, -18], [-7, -4, 1, 3, 5, 3, -1, -5]),
  rows([0, -8, -7, -6, 0, 6, 16, 10], [-3, -4, -3, 1, 4, 5, 12, 7]),
  rows([2, 4, 1, -2, -3, 0, -5, -2], [-20, -14, -3, 7, 12, 12, 12, 5]),
  rows([8, -10, -35, -55, -65, -70, -70, -70], [-32, -8, 3, 12, 22, 26, 16, -8]),
];
/** For the d and e pawns, by rank. */
const CENTRE_PAWN = rows([0, -10, 2, 14, 14, 8, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0]);

/** By piece and square: its material and its place, for its own side. */
export const PLACES = new Int32Array(16 * 128);
for (let kind = 1; kind <= KING; kind++) {
  for (const square of SQUARES) {
    const inwards = Math.min(fileOf(square), 7 - fileOf(square));
    const centre = kind === 1 && inwards === 3 ? CENTRE_PAWN[rankOf(square)] : 0;
    const weight = MATERIAL[kind] + BY_FILE[kind][inwards] + BY_RANK[kind][rankOf(square)] + centre;
    PLACES[128 * kind + square] = PLACES[128 * (kind + 8) + (square ^ 112)] = weight;
  }
}

/** By kind and the count of safe squares. The first few matter most. */
export const MOBILITY = Int32Array.from({ length: 7 * 32 }, (_, at) => {
  const [usual, middle, end] = [[], [], [4, 20, 22], [6, 22, 28], [6, 13, 28], [12, 11, 28], []][
    at >> 5
  ];
  const more = Math.sqrt((at & 31) + 0.5) - Math.sqrt(usual + 0.5);
  return usual ? both(middle * more, end * more) : 0;
});

export const DOUBLED = both(-8, -20);
export const ISOLATED = both(-9, -11);
export const BACKWARD = both(-6, -7);
/** By rank: a pawn that is guarded by another, or has one beside it. */
export const CONNECTED = rows([0, 2, 7, 8, 14, 28, 50, 0], [0, 0, 4, 4, 11, 28, 50, 0]);
export const PASSED = rows([0, 0, 0, 3, 18, 42, 75, 0], [0, 6, 10, 24, 44, 80, 125, 0]);
/** By rank: more for a passed pawn whose next square is empty, and for each step of the kings from it. */
export const FREE_PASSED = rows([0, 0, 0, 2, 5, 14, 30, 0], [0, 0, 2, 7, 16, 36, 65, 0]);
export const KING_DISTANCE = rows([0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 2, 4, 6, 8, 0]);
/** In a pawn ending, a pawn that the other king cannot catch. */
export const UNSTOPPABLE = both(0, 450);

export const BISHOP_PAIR = both(28, 55);
/** For each of a bishop's own pawns on its colour. */
export const BISHOP_PAWN = both(-2, -5);
export const OUTPOST = both(22, 12);
export const OPEN_FILE = both(32, 8);
export const HALF_OPEN_FILE = both(13, 8);
export const ATTACKED_BY_PAWN = both(-42, -32);
export const ATTACKED_BY_LESSER = both(-28, -22);

/** For each file at the king, by the rank of its own hindmost pawn there; 0 is none. */
export const SHELTER = rows([-26, 10, 2, -12, -18, -20, -20, 0], [0, 0, 0, 0, 0, 0, 0, 0]);
/** Likewise for the other side's foremost pawn, by the rank that it has reached from the king's side. */
export const STORM = rows([-8, 0, -20, -10, -3, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0]);
/** By kind: the danger of each square by the king that it attacks. */
export const DANGER = Int8Array.of(0, 0, 5, 4, 4, 5, 0);
export const dangerWeight = (danger: number) =>
  both(Math.min((danger * danger) / 7, 500), danger / 2);

export const TEMPO = 14;
