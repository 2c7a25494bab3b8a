import { BISHOP, fileOf, forward, KING, kindOf, KNIGHT, OFF_BOARD, PAWN } from '../pieces.js';
import { pieceOf, QUEEN, rankOf, ROOK, sideOf, SQUARES, STEPS } from '../pieces.js';
import type { Position } from '../position.js';
import * as weights from './weights.js';

const { PLACES, PHASE, FULL_PHASE, MOBILITY, DANGER } = weights;

const distance = (one: number, other: number) =>
  Math.max(Math.abs(fileOf(one) - fileOf(other)), Math.abs(rankOf(one) - rankOf(other)));
const shadeOf = (square: number) => (square + (square >> 4)) & 1;
/** Counted from the side's own first rank. */
const ownRank = (side: number, square: number) => rankOf(square) ^ (7 * side);

/** By the difference of two squares plus 119: they are neighbours, or the same. */
const IS_NEAR = new Uint8Array(239);
for (const step of [0, ...STEPS[KING]]) IS_NEAR[119 + step] = 1;

// What one pass over the board collects, each by side. They are shared so that nothing is allocated.
const counts = new Int32Array(16);
const men = new Uint8Array(128);
const menCount = new Int32Array(2);
/** By file plus 1: a bit for each rank, counted from that side's own, on which it has a pawn. */
const pawnFiles = new Int32Array(32);
const pawnsOnShade = new Int32Array(4);
/** By square plus 1: a bit for each side whose pawns attack it. */
const pawnAttacks = new Uint8Array(132);
const bishopShade = new Int32Array(2);

/** The position's worth to the side to move, in hundredths of a pawn. */
export function evaluate(position: Position): number {
  const phase = Math.min(takeStock(position), FULL_PHASE);
  const weight = weighSide(position, 0) - weighSide(position, 1);
  const middle = weights.middleOf(weight);
  const end = weights.endOf(weight);
  const blend = (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
  const leader = blend > 0 ? 0 : 1;
  const value =
    (Math.abs(blend) * winnable(leader) + cornering(position, leader)) *
    (1 - position.halfmoves / 250);
  return (leader === position.turn ? value | 0 : -value | 0) + weights.TEMPO;
}

/** Gives the phase. */
function takeStock({ board }: Position): number {
  let phase = 0;
  counts.fill(0);
  pawnFiles.fill(0);
  pawnAttacks.fill(0);
  menCount[0] =
    menCount[1] =
    pawnsOnShade[0] =
    pawnsOnShade[1] =
    pawnsOnShade[2] =
    pawnsOnShade[3] =
      0;
  for (let index = 0; index < 64; index++) {
    const square = SQUARES[index];
    const piece = board[square];
    if (piece === 0) continue;
    const side = sideOf(piece);
    counts[piece]++;
    men[64 * side + menCount[side]++] = square;
    phase += PHASE[kindOf(piece)];
    if (kindOf(piece) === BISHOP) bishopShade[side] = shadeOf(square);
    if (kindOf(piece) !== PAWN) continue;
    pawnFiles[16 * side + fileOf(square) + 1] |= 1 << ownRank(side, square);
    pawnsOnShade[2 * side + shadeOf(square)]++;
    pawnAttacks[square + forward(side)] |= 1 << side;
    pawnAttacks[square + forward(side) + 2] |= 1 << side;
  }
  return phase;
}

function weighSide(position: Position, side: number): number {
  const { board } = position;
  const theirKing = position.kings[side ^ 1];
  const guarded = 2 >> side;
  let weight = shelter(position.kings[side], side);
  let danger = 0;
  let attackers = 0;
  for (let index = 0; index < menCount[side]; index++) {
    const square = men[64 * side + index];
    const kind = kindOf(board[square]);
    weight += PLACES[128 * board[square] + square];
    if (kind === PAWN) weight += weighPawn(position, square, side);
    if (kind === PAWN || kind === KING) continue;

    const steps = STEPS[kind];
    let safe = 0;
    let nearKing = 0;
    for (let way = 0; way < steps.length; way++) {
      for (let to = square + steps[way]; !(to & OFF_BOARD); to += steps[way]) {
        const target = board[to];
        nearKing += IS_NEAR[119 + to - theirKing];
        if (!(pawnAttacks[to + 1] & guarded) && target !== pieceOf(side, PAWN)) safe++;
        if (target !== 0) {
          const isGreater = kindOf(target) > Math.max(kind, BISHOP) && kindOf(target) !== KING;
          if (isGreater && sideOf(target) !== side) weight -= weights.ATTACKED_BY_LESSER;
          break;
        }
        if (kind === KNIGHT) break;
      }
    }
    weight += MOBILITY[32 * kind + safe] + weighPost(square, kind, side);
    if (pawnAttacks[square + 1] & guarded) weight += weights.ATTACKED_BY_PAWN;
    if (nearKing === 0) continue;
    attackers++;
    danger += 3 + DANGER[kind] * nearKing;
  }
  if (counts[pieceOf(side, BISHOP)] > 1) weight += weights.BISHOP_PAIR;
  if (counts[pieceOf(side, QUEEN)] === 0) danger >>= 1;
  return weight + weights.dangerWeight(attackers > 1 ? danger : danger >> 1);
}

/** What a piece gains or loses by the pawns around it. */
function weighPost(square: number, kind: number, side: number): number {
  const own = 16 * side + fileOf(square) + 1;
  const theirs = own ^ 16;
  if (kind === BISHOP) return weights.BISHOP_PAWN * (pawnsOnShade[2 * side + shadeOf(square)] - 3);
  if (kind === ROOK && pawnFiles[own] === 0) {
    return pawnFiles[theirs] === 0 ? weights.OPEN_FILE : weights.HALF_OPEN_FILE;
  }
  const rank = ownRank(side, square);
  if (kind !== KNIGHT || rank < 3 || !((pawnAttacks[square + 1] >> side) & 1)) return 0;
  const couldChase = (pawnFiles[theirs - 1] | pawnFiles[theirs + 1]) & ((1 << (7 - rank)) - 1);
  return couldChase ? 0 : weights.OUTPOST;
}

function weighPawn(position: Position, square: number, side: number): number {
  const own = 16 * side + fileOf(square) + 1;
  const theirs = own ^ 16;
  const rank = ownRank(side, square);
  const next = square + forward(side);
  const beside = pawnFiles[own - 1] | pawnFiles[own + 1];
  const isDoubled = pawnFiles[own] >> (rank + 1) !== 0;
  let weight = isDoubled ? weights.DOUBLED : 0;
  if (beside === 0) weight += weights.ISOLATED;
  else if ((beside >> (rank - 1)) & 3) weight += weights.CONNECTED[rank];
  else if (!(beside & ((1 << rank) - 1)) && pawnAttacks[next + 1] & (2 >> side))
    weight += weights.BACKWARD;

  const facing = pawnFiles[theirs - 1] | pawnFiles[theirs] | pawnFiles[theirs + 1];
  if (isDoubled || facing & ((1 << (7 - rank)) - 1)) return weight;
  const { kings, board, turn } = position;
  const escort = 2 * distance(kings[side ^ 1], next) - distance(kings[side], next) - 3;
  weight += weights.PASSED[rank] + weights.KING_DISTANCE[rank] * escort;
  if (board[next] !== 0) return weight;
  const chase = distance(kings[side ^ 1], fileOf(square) + 112 * (side ^ 1)) - (turn ^ side);
  const runs = officersOf(side ^ 1) === 0 && chase > Math.min(7 - rank, 5);
  return weight + (runs ? weights.UNSTOPPABLE : weights.FREE_PASSED[rank]);
}

function shelter(king: number, side: number): number {
  const middle = 16 * side + Math.min(Math.max(fileOf(king), 1), 6) + 1;
  let weight = 0;
  for (let file = middle - 1; file <= middle + 1; file++) {
    const own = pawnFiles[file];
    const theirs = pawnFiles[file ^ 16];
    weight += weights.SHELTER[own && 31 - Math.clz32(own & -own)];
    weight += weights.STORM[theirs && Math.clz32(theirs) - 24];
  }
  return weight;
}

/** The side's pieces other than pawns, in pawns. */
const officersOf = (side: number) =>
  3 * (counts[pieceOf(side, KNIGHT)] + counts[pieceOf(side, BISHOP)]) +
  5 * counts[pieceOf(side, ROOK)] +
  9 * counts[pieceOf(side, QUEEN)];

/** The share of its lead that a side can hope to turn into a win. */
function winnable(side: number): number {
  const own = officersOf(side);
  const theirs = officersOf(side ^ 1);
  const pawns = counts[pieceOf(side, PAWN)];
  if (pawns === 0) {
    if (own <= 3 || (own === 3 * counts[pieceOf(side, KNIGHT)] && own <= 6)) return 0.03;
    if (own - theirs <= 3) return 0.2;
  }
  const hasOpposites =
    counts[BISHOP] === 1 && counts[pieceOf(1, BISHOP)] === 1 && bishopShade[0] !== bishopShade[1];
  if (hasOpposites && own === 3 && theirs === 3) return 0.5;
  return pawns === 1 && own === theirs && own > 0 ? 0.65 : 1;
}

/** A king without pawns is mated at the edge, with the other king near. */
function cornering({ kings }: Position, side: number): number {
  if (counts[pieceOf(side ^ 1, PAWN)] > 0 || officersOf(side) - officersOf(side ^ 1) < 4) return 0;
  const king = kings[side ^ 1];
  const closeness = 70 - 10 * distance(king, kings[side]);
  if (officersOf(side) !== 6 || counts[pieceOf(side, BISHOP)] !== 1) {
    return closeness + 10 * (Math.abs(fileOf(king) - 3.5) + Math.abs(rankOf(king) - 3.5));
  }
  // Bishop and knight mate only in a corner of the bishop's colour.
  const file = bishopShade[side] === 0 ? 7 - fileOf(king) : fileOf(king);
  return closeness + 40 * Math.abs(file - rankOf(king));
}
