import * as generator from '../moves.js';
import * as pieces from '../pieces.js';
import type { Position } from '../position.js';
import * as attacks from './attacks.js';
import * as exchange from './exchange.js';
import type { History } from './history.js';

const { CAPTURES, MOST_MOVES, QUIET, isCandidate, listMoves } = generator;
const { QUEEN, fromOf, kindOf, promotionOf } = pieces;
const { wouldCheck } = attacks;
const { WORTH, gainsAtLeast, victimOf } = exchange;

// The stages, in order.
const FIRST = 0;
const LIST_CAPTURES = 1;
const SOUND_CAPTURES = 2;
const QUIET_MOVES = 3;
const LOSING_CAPTURES = 4;

/** Above any history. */
const KILLER = 1 << 16;
/** Brings a safe check forward, before late moves are given up. */
const CHECK = 1 << 13;

/**
 * Gives the moves of one ply, the most promising first. Most positions are refuted by the first move
 * or a capture, so each sort is listed only when its turn comes.
 */
export class Picker {
  /** The quiet move that last refuted a position at this ply. */
  killer = 0;
  /** No more quiet moves are wanted. */
  skipsQuiet = false;

  /** Captures that lose material move to the front, into the places of those already given. */
  private readonly moves = new Int32Array(MOST_MOVES);
  private readonly priorities = new Int32Array(MOST_MOVES);
  private stage = FIRST;
  private at = 0;
  private end = 0;
  private losing = 0;
  private first = 0;
  private last = 0;
  private previous = 0;

  constructor(private readonly history: History) {}

  /** Only losing captures and promotions to less than a queen are left. */
  get isLosing(): boolean {
    return this.stage === LOSING_CAPTURES;
  }

  /** `first` is the table's move or 0, and the others are the two steps that led here. */
  begin(first: number, last: number, previous: number, skipsQuiet: boolean): void {
    this.stage = FIRST;
    this.first = first;
    this.last = last;
    this.previous = previous;
    this.skipsQuiet = skipsQuiet;
  }

  /** The next move, which may leave the king in check, or 0. */
  next(position: Position): number {
    const { moves, first } = this;
    if (this.stage === FIRST) {
      this.stage = LIST_CAPTURES;
      // The table's move may be another position's.
      if (first !== 0 && isCandidate(position, first)) return first;
    }
    if (this.stage === LIST_CAPTURES) this.listCaptures(position);
    if (this.stage === SOUND_CAPTURES) {
      while (this.at < this.end) {
        const move = this.takeBest();
        if (move === first) continue;
        const promotion = promotionOf(move);
        if (promotion ? promotion === QUEEN : gainsAtLeast(position, move, 0)) return move;
        moves[this.losing++] = move;
      }
      this.stage = QUIET_MOVES;
      if (!this.skipsQuiet) this.listQuiet(position);
    }
    if (this.stage === QUIET_MOVES) {
      while (this.at < this.end && !this.skipsQuiet) {
        const move = this.takeBest();
        if (move !== first) return move;
      }
      this.stage = LOSING_CAPTURES;
      this.at = 0;
    }
    return this.at < this.losing ? moves[this.at++] : 0;
  }

  private listCaptures(position: Position): void {
    const { moves, priorities, history } = this;
    const { board } = position;
    this.stage = SOUND_CAPTURES;
    this.at = this.losing = 0;
    this.end = listMoves(position, CAPTURES, moves, 0);
    for (let at = 0; at < this.end; at++) {
      const move = moves[at];
      const gain = WORTH[victimOf(board, move)] + WORTH[promotionOf(move)];
      priorities[at] =
        32 * (gain - 4 * kindOf(board[fromOf(move)])) + history.ofCapture(position, move);
    }
  }

  private listQuiet(position: Position): void {
    const { moves, priorities, history, killer, last, previous } = this;
    const end = (this.end = listMoves(position, QUIET, moves, this.at));
    for (let at = this.at; at < end; at++) {
      const move = moves[at];
      priorities[at] = move === killer ? KILLER : history.ofQuiet(position, move, last, previous);
      if (wouldCheck(position, move) && gainsAtLeast(position, move, 0)) priorities[at] += CHECK;
    }
  }

  private takeBest(): number {
    const { moves, priorities, end } = this;
    const at = this.at++;
    let best = at;
    let highest = priorities[at];
    for (let other = at + 1; other < end; other++) {
      if (priorities[other] > highest) highest = priorities[(best = other)];
    }
    const move = moves[best];
    moves[best] = moves[at];
    priorities[best] = priorities[at];
    return move;
  }
}
