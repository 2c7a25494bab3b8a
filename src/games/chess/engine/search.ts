import type { Slices } from '../../../match/slices.js';
import * as transpositions from '../../../search/alpha-beta/transpositions.js';
import { hasLegalMove, legalMoves } from '../moves.js';
import * as pieces from '../pieces.js';
import type { Position } from '../position.js';
import * as attacks from './attacks.js';
import { Corrections } from './corrections.js';
import type { Evaluator } from './evaluation.js';
import * as exchange from './exchange.js';
import { Frame } from './frame.js';
import { History, stepOf } from './history.js';
import type { Handicap } from './levels.js';
import * as values from './values.js';

const { AT_LEAST, AT_MOST, EXACT, Transpositions } = transpositions;
const { KING, PAWN, firstSquare, kindOf, promotionOf } = pieces;
const { exposesKing, givesCheck, wouldCheck } = attacks;
const { gainsAtLeast, victimOf } = exchange;
const { INFINITE, MATE, MOST_PLIES, fromTable, isMate, toTable } = values;

const NODES_PER_CLOCK = 512;
/** A capture is taken to be worth at most this, plus twice the material that it wins. */
const CAPTURE_MARGIN = 120;

/** By depth and the count of moves tried, in 1024ths of a ply. */
const REDUCTIONS = Int16Array.from(
  { length: 64 * 64 },
  (_, at) => 600 + 400 * Math.log(at >> 6 || 1) * Math.log(at & 63 || 1),
);
const usualReduction = (depth: number, tried: number) =>
  REDUCTIONS[64 * Math.min(depth, 63) + Math.min(tried, 63)];

const bonusOf = (depth: number) => Math.min(170 * depth - 70, 1500);

/** The plies by which a move is at first searched less, when so many came before it at the root. */
export const rootReduction = (depth: number, tried: number) =>
  Math.max(Math.min((usualReduction(depth, tried) >> 10) - 1, depth - 3), 0);

/** A search that pauses now and then, and ends with a value. */
type Pausing = Generator<void, number, void>;

/**
 * Principal variation search. A position's value is `settle(…) ?? yield* branch(…)`: most need no
 * look at their quiet moves, and only the others pay for a generator, which lets a slice end anywhere.
 */
export class Search {
  nodes = 0;

  private readonly table: transpositions.Transpositions;
  private readonly history = new History();
  private readonly corrections = new Corrections();
  private readonly frames = Array.from({ length: MOST_PLIES + 1 }, () => new Frame(this.history));
  private position!: Position;
  /** The keys of the game's positions, and from `rootAt` on of the search's. */
  private keys = new Float64Array(0);
  private rootAt = 0;
  private rootDepth = 0;
  private slices!: Slices;
  private nextClock = 0;
  /** The time is up, and what the search returns from now on means nothing. */
  private isStopped = false;

  constructor(
    private readonly evaluator: Evaluator,
    tableBits: number,
    private readonly handicap?: Handicap,
  ) {
    this.table = new Transpositions(tableBits);
  }

  begin(position: Position, earlier: readonly number[]): void {
    this.position = position;
    this.keys = new Float64Array(earlier.length + MOST_PLIES + 1);
    this.keys.set([...earlier, position.key]);
    this.rootAt = earlier.length;
    this.frames[0].inCheck = position.inCheck;
    this.frames[0].standing = position.inCheck ? -INFINITE : this.evaluate();
    this.nodes = this.nextClock = 0;
  }

  /** The value of a legal move at the root, as far as the window asks; none if the time ran out. */
  async valueOf(move: number, depth: number, alpha: number, beta: number, slices: Slices) {
    if (slices.due) await slices.rest();
    this.slices = slices;
    this.isStopped = false;
    this.rootDepth = depth;
    const search = this.searchRootMove(move, depth, alpha, beta);
    for (;;) {
      const { done, value } = search.next();
      if (done) return this.isStopped ? undefined : value;
      await slices.rest();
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

  private *searchRootMove(move: number, depth: number, alpha: number, beta: number): Pausing {
    this.tryMove(move, 0);
    const left = depth - 1 + Number(this.frames[1].inCheck);
    const reply =
      this.settle(left, 0 - beta, 0 - alpha, 1) ??
      (yield* this.branch(left, 0 - beta, 0 - alpha, 1, beta === alpha + 1));
    this.position.unmake(move);
    return 0 - reply;
  }

  /** The value if a draw, the table or the evaluation decides it. If not, it fills in the frame. */
  private settle(depth: number, alpha: number, beta: number, ply: number): number | undefined {
    if (this.isDrawn(ply)) return 0;
    if (depth <= 0 || ply >= MOST_PLIES) return this.quiesce(alpha, beta, ply);
    this.nodes++;
    if (MATE - ply <= alpha) return alpha;
    if (ply - MATE >= beta) return beta;

    const { position, table, frames } = this;
    const frame = frames[ply];
    const isScout = beta === alpha + 1;
    const entry = table.find(position.keyLow, position.keyHigh);
    const known = entry >= 0 ? fromTable(table.value(entry), ply) : 0;
    const bound = entry >= 0 ? table.bound(entry) : AT_MOST;
    if (entry >= 0 && isScout && table.depth(entry) >= depth && position.halfmoves < 90) {
      if (bound !== (known >= beta ? AT_MOST : AT_LEAST)) return known;
    }
    frame.first = entry >= 0 ? table.move(entry) : 0;
    frame.firstValue = known;
    frame.firstDepth = bound === AT_MOST ? 0 : table.depth(entry);
    frame.isImproving = false;
    frame.standing = frame.guess = -INFINITE;
    if (frame.inCheck) return undefined;

    const standing = (frame.standing = this.evaluate());
    const isInformed = entry >= 0 && bound !== (known > standing ? AT_MOST : AT_LEAST);
    const guess = (frame.guess = isInformed ? known : standing);
    frame.pawnKey = this.evaluator.pawnKey;
    frame.officerKeys = this.evaluator.officerKeys;
    frame.isImproving = ply < 2 || standing > frames[ply - 2].standing;
    if (!isScout || this.handicap || isMate(beta) || isMate(guess)) return undefined;
    if (depth <= 8 && guess - 55 * depth + (frame.isImproving ? 40 : 0) >= beta) {
      return (guess + beta) >> 1;
    }
    return undefined;
  }

  /**
   * Searches the moves of a position that `settle` has left open. `shouldCut` says that a refutation
   * is expected. With an `excluded` move, it gives the value of all others.
   */
  private *branch(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    shouldCut: boolean,
    excluded = 0,
  ): Pausing {
    if (this.nodes >= this.nextClock && this.readClock()) yield;
    if (this.isStopped) return 0;
    const { position, nodes } = this;
    const frame = this.frames[ply];
    const next = this.frames[ply + 1];
    const { picker, first } = frame;
    const isScout = beta === alpha + 1;

    if (isScout && excluded === 0 && this.mayPass(frame, depth, beta)) {
      // A ply is kept, since captures alone would not show a threat of mate.
      const left = Math.max(depth - 4 - (depth >> 2) - Math.min((frame.guess - beta) >> 7, 3), 1);
      this.pass(next);
      const reply =
        this.settle(left, 0 - beta, 1 - beta, ply + 1) ??
        (yield* this.branch(left, 0 - beta, 1 - beta, ply + 1, !shouldCut));
      position.unmake(0);
      if (0 - reply >= beta) return isMate(reply) ? beta : 0 - reply;
    }
    // A position that the table knows nothing of is probably not worth the full depth.
    if (first === 0 && depth >= 4 && (shouldCut || !isScout)) depth--;

    // The table's move is searched deeper if it is singular: no other comes near it.
    let extension = 0;
    if (excluded === 0 && this.mayBeSingular(frame, depth, ply)) {
      const mark = frame.firstValue - depth;
      const others = yield* this.branch((depth - 1) >> 1, mark - 1, mark, ply, shouldCut, first);
      if (others < mark) extension = isScout && others < mark - 18 && ply < this.rootDepth ? 2 : 1;
      else if (mark >= beta) return mark;
      else if (shouldCut || frame.firstValue >= beta) extension = -1;
    }

    let floor = alpha;
    let best = -INFINITE;
    let bestMove = 0;
    let seen = 0;
    let tried = 0;
    next.picker.killer = 0;
    picker.begin(first, frame.step, this.frames[ply - 1].step, false);
    for (let move = picker.next(position); move !== 0; move = picker.next(position)) {
      if (move === excluded) continue;
      const isQuiet = this.isQuiet(move);
      const merit = isQuiet
        ? this.history.ofQuiet(position, move, frame.step, this.frames[ply - 1].step)
        : 0;
      seen++;
      if (best > -MATE / 2 && this.prunes(move, isQuiet, merit, depth, floor, ply, seen)) continue;
      if (!this.tryMove(move, ply)) {
        seen--;
        continue;
      }
      frame.tried[tried++] = move;

      // A level that looks only a few plies ahead would otherwise stop short of simple mates.
      const forces =
        next.inCheck && (depth <= 3 || this.handicap !== undefined) && ply < 2 * this.rootDepth;
      let full = depth - 1 + (forces ? 1 : move === first ? extension : 0);
      let left = full;
      if (depth >= 3 && tried > (isScout ? 1 : 2) && (isQuiet || picker.isLosing)) {
        let reduction = usualReduction(depth, seen) - (merit >> 3);
        if (shouldCut) reduction += 640;
        if (!frame.isImproving) reduction += 384;
        if (!isScout) reduction -= 1024;
        if (next.inCheck) reduction -= 1024;
        if (!isQuiet || move === picker.killer) reduction -= 768;
        left = Math.min(Math.max(full - (reduction >> 10), 1), full);
      }
      // As long as the move looks better than the best: less deep, then narrow, then in full.
      let ceiling = tried === 1 ? beta : floor + 1;
      let value: number;
      for (;;) {
        const replyCuts = ceiling === floor + 1 && (left < full || !shouldCut);
        value =
          0 -
          (this.settle(left, 0 - ceiling, 0 - floor, ply + 1) ??
            (yield* this.branch(left, 0 - ceiling, 0 - floor, ply + 1, replyCuts)));
        if (value <= floor) break;
        // A late move that looks much better than the best earns a ply more.
        if (left < full) left = value > best + 60 ? ++full : full;
        else if (ceiling < beta) ceiling = beta;
        else break;
      }
      position.unmake(move);
      if (this.isStopped) return 0;

      if (value > best) best = value;
      if (value <= floor) continue;
      floor = value;
      bestMove = move;
      if (value >= beta) break;
    }
    if (tried === 0) return excluded !== 0 ? alpha : frame.inCheck ? ply - MATE : 0;
    if (best >= beta) this.credit(bestMove, tried, depth, ply);
    if (excluded !== 0) return best;
    if (bestMove === 0) this.creditLastMove(depth, ply);
    const bound = best >= beta ? AT_LEAST : best > alpha ? EXACT : AT_MOST;
    this.remember(best, bound, bestMove, depth, ply, this.nodes - nodes + 1);
    return best;
  }

  /** Only captures, until the position is quiet enough to judge. */
  private quiesce(alpha: number, beta: number, ply: number): number {
    this.nodes++;
    if (ply >= MOST_PLIES) return this.evaluate();
    const { position, table } = this;
    const { inCheck, picker, step } = this.frames[ply];
    const entry = beta === alpha + 1 ? table.find(position.keyLow, position.keyHigh) : -1;
    if (entry >= 0) {
      const known = fromTable(table.value(entry), ply);
      if (table.bound(entry) !== (known >= beta ? AT_MOST : AT_LEAST)) return known;
    }
    const standing = inCheck ? ply - MATE : this.evaluate();
    if (standing >= beta) return standing;
    let best = standing;
    let bestMove = 0;
    picker.begin(0, step, this.frames[ply - 1].step, !inCheck);
    for (let move = picker.next(position); move !== 0; move = picker.next(position)) {
      if (best > -MATE / 2) {
        if (picker.isLosing || this.isQuiet(move)) break;
        if (this.handicap?.overlooks(position, move, ply)) continue;
        const needed = alpha - standing - CAPTURE_MARGIN;
        const fallsShort = needed > 0 && !gainsAtLeast(position, move, (needed + 1) >> 1);
        if (!inCheck && fallsShort && !wouldCheck(position, move)) {
          best = Math.max(best, (standing + CAPTURE_MARGIN + alpha) >> 1);
          continue;
        }
      }
      if (!this.tryMove(move, ply)) continue;
      best = Math.max(best, 0 - this.quiesce(0 - beta, 0 - Math.max(alpha, best), ply + 1));
      position.unmake(move);
      if (best >= beta) {
        bestMove = move;
        break;
      }
      if (best > -MATE / 2) picker.skipsQuiet = true;
    }
    if (beta === alpha + 1 && entry < 0) {
      const bound = best >= beta ? AT_LEAST : AT_MOST;
      table.store(position.keyLow, position.keyHigh, toTable(best, ply), bestMove, 0, bound, 1);
    }
    return best;
  }

  /** Whether a move is not worth a search, once another is known to escape mate. */
  private prunes(
    move: number,
    isQuiet: boolean,
    merit: number,
    depth: number,
    alpha: number,
    ply: number,
    seen: number,
  ): boolean {
    const { position, handicap } = this;
    const { inCheck, isImproving, picker, standing } = this.frames[ply];
    if (inCheck) return false;
    if (handicap) return handicap.overlooks(position, move, ply);
    if (depth > 10 || isMate(alpha)) return false;
    if (wouldCheck(position, move)) return !gainsAtLeast(position, move, -160 * depth);
    if (!isQuiet) return picker.isLosing && !gainsAtLeast(position, move, -90 * depth);
    if (seen >= (6 + 2 * depth * depth) >> (isImproving ? 0 : 1)) picker.skipsQuiet = true;
    if (merit < -3000 * depth) return true;
    const left = Math.max(depth - ((usualReduction(depth, seen) - (merit >> 3)) >> 10), 0);
    if (standing + 80 + 65 * left <= alpha) return (picker.skipsQuiet = true);
    return !gainsAtLeast(position, move, -10 - 25 * left * left);
  }

  /** Null move pruning. With only pawns, having to move may be the very trouble, so it is not tried. */
  private mayPass(frame: Frame, depth: number, beta: number): boolean {
    if (depth < 3 || frame.guess < beta || frame.step === 0 || this.handicap) return false;
    return !isMate(beta) && hasOfficers(this.position);
  }

  private mayBeSingular({ first, firstDepth, firstValue }: Frame, depth: number, ply: number) {
    if (depth < 6 || first === 0 || firstDepth < depth - 3) return false;
    return ply < 2 * this.rootDepth && !isMate(firstValue);
  }

  /** The move has refuted the position, and the others that were tried have not. */
  private credit(refutation: number, count: number, depth: number, ply: number): void {
    const { position, history, frames } = this;
    const { picker, step, tried } = frames[ply];
    const bonus = bonusOf(depth);
    const isQuiet = this.isQuiet(refutation);
    if (isQuiet) picker.killer = refutation;
    for (let at = 0; at < count; at++) {
      const move = tried[at];
      const change = move === refutation ? bonus : -bonus;
      if (!this.isQuiet(move)) history.creditCapture(position, move, change);
      else if (isQuiet) history.creditQuiet(position, move, step, frames[ply - 1].step, change);
    }
  }

  /** No answer to the move that led here was good enough, which speaks for that move. */
  private creditLastMove(depth: number, ply: number): void {
    const { frames, history } = this;
    const { step, isAfterQuiet } = frames[ply];
    if (!isAfterQuiet || ply < 2) return;
    history.creditSequel(step, frames[ply - 1].step, frames[ply - 2].step, bonusOf(depth) >> 1);
  }

  private remember(
    value: number,
    bound: number,
    move: number,
    depth: number,
    ply: number,
    nodes: number,
  ): void {
    const { keyLow, keyHigh, turn } = this.position;
    const frame = this.frames[ply];
    const { first, inCheck, standing } = frame;
    this.table.store(keyLow, keyHigh, toTable(value, ply), move || first, depth, bound, nodes);
    if (inCheck || this.handicap || isMate(value) || (move !== 0 && !this.isQuiet(move))) return;
    if (bound === (value > standing ? AT_MOST : AT_LEAST)) return;
    this.corrections.learn(frame, turn, value - standing, depth);
  }

  /** Makes the move unless it would leave its own king in check, and begins the next frame. */
  private tryMove(move: number, ply: number): boolean {
    const { position, frames } = this;
    const next = frames[ply + 1];
    next.step = stepOf(position.board, move);
    next.isAfterQuiet = this.isQuiet(move);
    position.make(move);
    if (exposesKing(position, move, frames[ply].inCheck)) {
      position.unmake(move);
      return false;
    }
    next.inCheck = givesCheck(position, move);
    return true;
  }

  private pass(next: Frame): void {
    next.step = 0;
    next.inCheck = next.isAfterQuiet = false;
    this.position.make(0);
    // No repetition runs through a pass.
    this.position.halfmoves = 0;
  }

  private isQuiet(move: number): boolean {
    return victimOf(this.position.board, move) === 0 && promotionOf(move) === 0;
  }

  /** A lead counts for less as the draw by fifty moves comes nearer. */
  private evaluate(): number {
    const { position, evaluator, handicap } = this;
    const value =
      ((evaluator.evaluate(position) * (256 - Math.min(position.halfmoves, 100))) / 256) | 0;
    if (handicap) return value + handicap.error(position);
    return value + this.corrections.of(evaluator, position.turn);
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

  /** Stops the search if the time is up, and otherwise says whether the slice is. */
  private readClock(): boolean {
    this.nextClock = this.nodes + NODES_PER_CLOCK;
    this.isStopped = this.slices.expired;
    return !this.isStopped && this.slices.due;
  }
}

function hasOfficers({ board, men, turn }: Position): boolean {
  for (let half = 0; half < 2; half++) {
    for (let rest = men[2 * turn + half]; rest !== 0; rest &= rest - 1) {
      const kind = kindOf(board[firstSquare(rest, half)]);
      if (kind !== PAWN && kind !== KING) return true;
    }
  }
  return false;
}
