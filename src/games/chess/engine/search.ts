import type { Slices } from '../../../match/slices.js';
import {
  AT_LEAST,
  AT_MOST,
  EXACT,
  Transpositions,
} from '../../../search/alpha-beta/transpositions.js';
import { hasLegalMove, legalMoves, listMoves, MOST_MOVES } from '../moves.js';
import { KING, kindOf, PAWN, promotionOf, sideOf, SQUARES } from '../pieces.js';
import type { Position } from '../position.js';
import { evaluate } from './evaluation.js';
import { gainsAtLeast, victimOf, WORTH } from './exchange.js';
import { MOST_PLIES, Ordering } from './ordering.js';

/** The value of mating now. Each ply until the mate takes one off. */
export const MATE = 30_000;
export const INFINITE = 32_000;
export const isMate = (value: number) => Math.abs(value) > MATE - 2 * MOST_PLIES;

const NODES_PER_CLOCK = 256;
const UNKNOWN = -INFINITE;

/** By depth and the count of moves tried: the plies by which a late quiet move is searched less. */
const REDUCTIONS = Float32Array.from(
  { length: 64 * 64 },
  (_, at) => 0.8 + (Math.log(at >> 6 || 1) * Math.log(at & 63 || 1)) / 2.3,
);

/** How a weaker level sees the board. */
export interface Sight {
  /** Its misjudgement of the position, in hundredths of a pawn. */
  error(position: Position): number;
  /** It does not think of this move. */
  overlooks(position: Position, move: number, ply: number): boolean;
}

/**
 * Principal variation search with the usual pruning. Recursion cannot pause, so at the end of a
 * slice it unwinds, and after the rest the table leads it back to where it was.
 */
export class Search {
  nodes = 0;

  private readonly table: Transpositions;
  private readonly ordering = new Ordering();
  /** By ply: the evaluation, or `UNKNOWN` in check. */
  private readonly guesses = new Int32Array(MOST_PLIES);
  private position!: Position;
  /** The keys of the game's positions, and after `rootAt` of the search's. */
  private keys: number[] = [];
  private rootAt = 0;
  private slices!: Slices;
  private isUnwinding = false;
  private stores = 0;

  constructor(
    tableBits: number,
    private readonly sight?: Sight,
  ) {
    this.table = new Transpositions(tableBits);
  }

  begin(position: Position, earlier: readonly number[]): void {
    this.position = position;
    this.keys = [...earlier, position.key];
    this.rootAt = earlier.length;
    this.guesses[0] = evaluate(position);
    this.nodes = 0;
  }

  /** The value of a legal move at the root, as far as the window asks; none if the time ran out. */
  async valueOf(move: number, depth: number, alpha: number, beta: number, slices: Slices) {
    const { position } = this;
    this.slices = slices;
    for (;;) {
      if (slices.due) await slices.rest();
      this.isUnwinding = false;
      this.stores = 0;
      this.ordering.steps[2] = Ordering.stepOf(position, move);
      position.make(move);
      const value = 0 - this.search(depth - 1, -beta, -alpha, 1);
      position.unmake(move);
      if (!this.isUnwinding) return value;
      if (slices.expired) return undefined;
    }
  }

  /** The move and those that the table expects after it. */
  lineFrom(move: number, length: number): number[] {
    const { position, table } = this;
    position.make(move);
    const entry = table.find(position.keyLow, position.keyHigh);
    const reply = entry >= 0 && length > 1 ? table.move(entry) : 0;
    const rest =
      reply && legalMoves(position).includes(reply) ? this.lineFrom(reply, length - 1) : [];
    position.unmake(move);
    return [move, ...rest];
  }

  private search(depth: number, alpha: number, beta: number, ply: number): number {
    const { position, table, guesses } = this;
    if (this.isDrawn(ply)) return 0;
    const { inCheck } = position;
    if (inCheck && ply < MOST_PLIES / 2) depth = Math.max(depth, 0) + 1;
    if (depth <= 0 || ply >= MOST_PLIES - 1) return this.quiesce(alpha, beta, ply);
    this.count();
    if (MATE - ply <= alpha) return alpha;

    const isScout = beta === alpha + 1;
    const entry = table.find(position.keyLow, position.keyHigh);
    let guess = (guesses[ply] = inCheck ? UNKNOWN : this.guess());
    if (entry >= 0) {
      const known = fromTable(table.value(entry), ply);
      const bound = table.bound(entry);
      const decides = bound === EXACT || (bound === AT_LEAST ? known >= beta : known <= alpha);
      if (decides && table.depth(entry) >= depth && (isScout || ply > 1)) return known;
      if (!inCheck && bound !== (known > guess ? AT_MOST : AT_LEAST)) guess = known;
    }
    const isImproving = !inCheck && (ply < 2 || guesses[ply] > guesses[ply - 2]);
    if (isScout && !inCheck && guess >= beta && !isMate(beta) && !this.sight) {
      if (depth <= 7 && guess - 75 * (depth - Number(isImproving)) - 15 >= beta) return guess;
      if (depth >= 3 && this.holdsAfterPassing(depth, beta, guess, ply)) return beta;
    }
    const best = entry >= 0 ? table.move(entry) : 0;
    // A position that the table knows nothing of is probably not worth the full depth.
    return this.tryMoves(
      best === 0 && depth >= 4 ? depth - 1 : depth,
      alpha,
      beta,
      ply,
      best,
      isImproving,
    );
  }

  private tryMoves(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    first: number,
    isImproving: boolean,
  ) {
    const { position, ordering, sight, nodes } = this;
    const at = ply * MOST_MOVES;
    const end = listMoves(position, ordering.moves, at);
    ordering.rank(position, at, end, first, ply);
    const guess = this.guesses[ply];
    const isScout = beta === alpha + 1;
    const mostQuiet = (3 + depth * depth) >> (isImproving ? 0 : 1);
    let floor = alpha;
    let best = -INFINITE;
    let bestMove = 0;
    let tried = 0;
    for (let index = at; index < end; index++) {
      const move = ordering.pick(index, end);
      const priority = ordering.priorities[index];
      const isQuiet = victimOf(position.board, move) === 0 && promotionOf(move) === 0;
      const mayPrune = tried > 0 && best > -MATE / 2 && guess !== UNKNOWN;
      if (mayPrune && sight?.overlooks(position, move, ply)) continue;
      const isLate = mayPrune && depth <= 8 && !sight;
      if (isLate && isQuiet && tried > mostQuiet + 1) break;
      if (isLate && !gainsAtLeast(position.board, move, (isQuiet ? -50 : -95) * depth)) continue;
      ordering.steps[ply + 2] = Ordering.stepOf(position, move);
      if (!position.tryMove(move)) continue;
      tried++;
      if (isLate && isQuiet && guess + 90 + 85 * depth <= floor && !position.inCheck) {
        position.unmake(move);
        continue;
      }

      let reduction = 0;
      if (
        depth >= 3 &&
        tried > (isScout ? 1 : 3) &&
        (isQuiet || Ordering.isLosingCapture(priority))
      ) {
        const merit = isQuiet ? Math.min(priority, 9000) / 7000 : 1;
        const usual = REDUCTIONS[64 * Math.min(depth, 63) + Math.min(tried, 63)];
        const plies = usual - merit - (isScout ? 0 : 1) + (isImproving ? 0 : 0.6);
        reduction = Math.max(Math.min(plies | 0, depth - 2), 0);
      }
      let value = INFINITE;
      if (reduction > 0)
        value = 0 - this.search(depth - 1 - reduction, -floor - 1, 0 - floor, ply + 1);
      if (value > floor && (isScout || tried > 1))
        value = 0 - this.search(depth - 1, -floor - 1, 0 - floor, ply + 1);
      if (value > floor && !isScout)
        value = 0 - this.search(depth - 1, 0 - beta, 0 - floor, ply + 1);
      position.unmake(move);
      if (this.isUnwinding) return 0;

      if (value > best) best = value;
      if (value <= floor) continue;
      floor = value;
      bestMove = move;
      if (value < beta) continue;
      if (isQuiet) ordering.reward(position, at, index, depth, ply);
      break;
    }
    if (tried === 0) return guess === UNKNOWN ? ply - MATE : 0;
    const bound = best >= beta ? AT_LEAST : best > alpha ? EXACT : AT_MOST;
    const { keyLow, keyHigh } = position;
    this.table.store(
      keyLow,
      keyHigh,
      fromTable(best, -ply),
      bestMove || first,
      depth,
      bound,
      this.nodes - nodes + 1,
    );
    this.stores++;
    return best;
  }

  /** Null move pruning. With only pawns, having to move may be the very trouble, so it is not tried. */
  private holdsAfterPassing(depth: number, beta: number, guess: number, ply: number): boolean {
    const { position, ordering } = this;
    if (ordering.steps[ply + 1] === 0 || !hasOfficers(position)) return false;
    const reduction = 4 + ((depth / 4) | 0) + Math.min(((guess - beta) / 180) | 0, 3);
    ordering.steps[ply + 2] = 0;
    position.make(0);
    // No repetition runs through a pass.
    position.halfmoves = 0;
    const value = 0 - this.search(depth - reduction, 0 - beta, 1 - beta, ply + 1);
    position.unmake(0);
    return value >= beta && !this.isUnwinding;
  }

  /** Only captures, until the position is quiet enough to judge. */
  private quiesce(alpha: number, beta: number, ply: number): number {
    const { position, ordering } = this;
    this.count();
    if (ply >= MOST_PLIES - 1) return this.guess();
    const { inCheck } = position;
    const guess = inCheck ? ply - MATE : this.guess();
    if (guess >= beta) return guess;
    const at = ply * MOST_MOVES;
    const end = listMoves(position, ordering.moves, at, inCheck);
    ordering.rank(position, at, end, 0, ply);
    let best = guess;
    for (let index = at; index < end && best < beta && !this.isUnwinding; index++) {
      const move = ordering.pick(index, end);
      if (best > -MATE / 2) {
        const victim = victimOf(position.board, move);
        if (Ordering.isLosingCapture(ordering.priorities[index]) || (inCheck && !victim)) break;
        if (!inCheck && !promotionOf(move) && guess + WORTH[victim] + 180 <= alpha) continue;
        if (this.sight?.overlooks(position, move, ply)) continue;
      }
      ordering.steps[ply + 2] = Ordering.stepOf(position, move);
      if (!position.tryMove(move)) continue;
      best = Math.max(best, 0 - this.quiesce(0 - beta, 0 - Math.max(alpha, best), ply + 1));
      position.unmake(move);
    }
    return best;
  }

  private guess(): number {
    return evaluate(this.position) + (this.sight?.error(this.position) ?? 0);
  }

  /** Inside the search one repetition is a draw, since whoever chose it can choose it again. */
  private isDrawn(ply: number): boolean {
    const { position, keys, rootAt } = this;
    const { key, halfmoves } = position;
    keys[rootAt + ply] = key;
    if (halfmoves >= 100) return !position.inCheck || hasLegalMove(position);
    let seen = 0;
    for (let at = rootAt + ply - 4; at >= Math.max(rootAt + ply - halfmoves, 0); at -= 2) {
      if (keys[at] === key && (at >= rootAt || ++seen === 2)) return true;
    }
    return false;
  }

  /** A slice ends only once it has put something in the table, so that the next gets further. */
  private count(): void {
    if (++this.nodes % NODES_PER_CLOCK !== 0) return;
    this.isUnwinding ||= (this.stores > 0 && this.slices.due) || this.slices.expired;
  }
}

/** The table counts a mate's plies from its own position, and the search from the root. */
const fromTable = (value: number, ply: number) =>
  isMate(value) ? value - Math.sign(value) * ply : value;

function hasOfficers({ board, turn }: Position): boolean {
  for (let index = 0; index < 64; index++) {
    const piece = board[SQUARES[index]];
    if (kindOf(piece) > PAWN && kindOf(piece) < KING && sideOf(piece) === turn) return true;
  }
  return false;
}
