import { WON, type FastForm } from '../fast-form.js';
import type { Slices } from '../../match/slices.js';
import { AT_LEAST, AT_MOST, EXACT, Transpositions } from './transpositions.js';

export const INFINITE = (1 << 30) - 1;
/** The depth of a search to the end of the game. */
export const TO_THE_END = 1000;
export const MOST_PLIES = 128;

const NO_MOVE = -1;
const MOVE_STACK = 1 << 17;

/**
 * Principal variation search, fail-soft. Recursion cannot pause, so at the end of a slice it
 * unwinds, and after the rest it starts again: the table leads it straight back to where it was.
 */
export class Negamax {
  nodes = 0;
  /** How often a value has rested on a guess. A search that adds none is exact. */
  guesses = 0;

  private readonly table: Transpositions;
  private readonly moves = new Int32Array(MOVE_STACK);
  readonly #killers = new Int32Array(MOST_PLIES).fill(NO_MOVE);
  #slices!: Slices;
  #unwinding = false;
  /** This run has put something in the table, so the next will get further. */
  #advanced = false;
  #nextCheck = 0;
  #lastCheckMs = 0;
  #nodesPerCheck = 1;

  constructor(
    readonly form: FastForm,
    tableBits: number,
  ) {
    this.table = new Transpositions(tableBits);
  }

  /** The value of a move at the root, as far as the window asks; none if the time ran out. */
  async valueOf(move: number, depth: number, alpha: number, beta: number, slices: Slices) {
    this.#slices = slices;
    for (;;) {
      if (slices.due) await slices.rest();
      if (slices.expired) return undefined;
      this.#unwinding = this.#advanced = false;
      this.#lastCheckMs = performance.now();
      const value = this.#afterMove(move, depth - 1, alpha, beta, 1, 0);
      if (!this.#unwinding) return value;
    }
  }

  #afterMove(move: number, depth: number, alpha: number, beta: number, ply: number, at: number) {
    const { form } = this;
    const { mover } = form;
    form.make(move);
    const value =
      form.mover === mover
        ? this.#search(depth, alpha, beta, ply, at)
        : 0 - this.#search(depth, 0 - beta, 0 - alpha, ply, at);
    form.unmake(move);
    return value;
  }

  #search(depth: number, alpha: number, beta: number, ply: number, at: number): number {
    const { form, table, moves } = this;
    if (++this.nodes >= this.#nextCheck) this.#checkClock();
    const outcome = form.outcome();
    if (outcome !== undefined) return outcome;
    if (ply >= MOST_PLIES || (depth <= 0 && !form.unsettled?.())) {
      this.guesses++;
      return form.evaluate();
    }

    const most = form.ceiling?.();
    if (most !== undefined && most <= alpha) return most;

    const { keyLow, keyHigh } = form;
    const entry = table.find(keyLow, keyHigh);
    if (entry >= 0 && table.depth(entry) >= depth) {
      const known = table.value(entry);
      const bound = table.bound(entry);
      if (bound === EXACT || (bound === AT_LEAST ? known >= beta : known <= alpha)) {
        if (table.depth(entry) < TO_THE_END) this.guesses++;
        return known;
      }
    }

    const solving = depth > MOST_PLIES;
    if (form.doubt !== undefined && depth >= 3 && !solving && beta === alpha + 1) {
      const cut = this.#probCut(depth, beta, form.doubt, ply, at);
      if (cut !== undefined || this.#unwinding) return cut ?? 0;
    }

    const end = form.listMoves(moves, at, depth);
    if (!solving) this.#promote(this.#killers[ply], at, end);
    if (entry >= 0) this.#promote(table.move(entry), at, end);

    const { nodes, guesses } = this;
    // A move with no alternative costs no depth.
    const below = solving || end - at === 1 ? depth : depth - 1;
    let best = -INFINITE;
    let bestMove = NO_MOVE;
    for (let index = at; index < end && best < beta; index++) {
      const move = moves[index];
      const floor = Math.max(alpha, best);
      const ceiling = index === at ? beta : floor + 1;
      let value = this.#afterMove(move, below, floor, ceiling, ply + 1, end);
      if (value >= ceiling && value < beta && !this.#unwinding) {
        value = this.#afterMove(move, below, floor, beta, ply + 1, end);
      }
      if (this.#unwinding) return 0;
      if (value > best) {
        best = value;
        bestMove = move;
      }
    }

    if (best >= beta) this.#killers[ply] = bestMove;
    const bound = best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : EXACT;
    const reach = this.guesses === guesses ? TO_THE_END : Math.min(Math.max(depth, 0), MOST_PLIES);
    table.store(keyLow, keyHigh, best, bestMove, reach, bound, this.nodes - nodes);
    this.#advanced = true;
    return best;
  }

  /** ProbCut: the side of `beta` that the value is on, if a shallow search finds it far off. */
  #probCut(depth: number, beta: number, doubt: number, ply: number, at: number) {
    if (Math.abs(beta) >= WON - doubt) return undefined;
    const shallow = 2 * (depth >> 2) + (depth & 1);
    const above = this.form.evaluate() >= beta;
    const mark = above ? beta + doubt : beta - doubt;
    if (this.#search(shallow, mark - 1, mark, ply, at) >= mark !== above) return undefined;
    this.guesses++;
    return above ? beta : beta - 1;
  }

  #promote(move: number, at: number, end: number): void {
    const { moves } = this;
    let index = at;
    while (index < end && moves[index] !== move) index++;
    if (index === end) return;
    for (; index > at; index--) moves[index] = moves[index - 1];
    moves[at] = move;
  }

  /** Reads the clock about once a millisecond, whether a node takes nanoseconds or much longer. */
  #checkClock(): void {
    const now = performance.now();
    const quick = now - this.#lastCheckMs < 1;
    this.#nodesPerCheck = quick ? this.#nodesPerCheck * 2 : Math.ceil(this.#nodesPerCheck / 2);
    this.#nodesPerCheck = Math.min(this.#nodesPerCheck, 4096);
    this.#nextCheck = this.nodes + this.#nodesPerCheck;
    this.#lastCheckMs = now;
    this.#unwinding ||= (this.#advanced && this.#slices.due) || this.#slices.expired;
  }
}
