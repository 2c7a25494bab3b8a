import { MOST_MOVES } from '../moves.js';
import { fromOf, kindOf, promotionOf, QUEEN, toOf } from '../pieces.js';
import type { Position } from '../position.js';
import { gainsAtLeast, victimOf, WORTH } from './exchange.js';

export const MOST_PLIES = 96;

const BEST = 1 << 30;
const CAPTURE = 1 << 24;
const KILLER = 1 << 20;
/** A history stays within this of 0. */
const MOST_HISTORY = 8192;
/** A piece and the square that it goes to. */
const STEPS = 16 * 64;

/** The lists of moves of a search, one above the other, and what it has learned of their order. */
export class Ordering {
  readonly moves = new Int32Array(MOST_PLIES * MOST_MOVES);
  /** Beside `moves`. For a quiet move other than a killer it is that move's history. */
  readonly priorities = new Int32Array(MOST_PLIES * MOST_MOVES);
  /** By ply plus 2: the step that was made there, or 0. */
  readonly steps = new Int32Array(MOST_PLIES + 2);

  private readonly killers = new Int32Array(2 * MOST_PLIES);
  private readonly history = new Int16Array(2 * 128 * 128);
  /** By an earlier step and a reply or sequel to it. */
  private readonly sequels = new Int16Array(STEPS * STEPS);

  static stepOf({ board }: Position, move: number): number {
    const to = toOf(move);
    return 64 * board[fromOf(move)] + ((to + (to & 7)) >> 1);
  }

  static isLosingCapture = (priority: number) => priority < -KILLER;

  rank(position: Position, at: number, end: number, best: number, ply: number): void {
    const { moves, priorities, killers } = this;
    const { board } = position;
    for (let index = at; index < end; index++) {
      const move = moves[index];
      const gain = WORTH[victimOf(board, move)] + (promotionOf(move) === QUEEN ? WORTH[QUEEN] : 0);
      if (move === best) priorities[index] = BEST;
      else if (gain > 0) {
        const base = gainsAtLeast(board, move, 0) ? CAPTURE : -CAPTURE;
        priorities[index] = base + 8 * gain - kindOf(board[fromOf(move)]);
      } else if (move === killers[2 * ply]) priorities[index] = KILLER + 1;
      else if (move === killers[2 * ply + 1]) priorities[index] = KILLER;
      else priorities[index] = this.historyOf(position, move, ply);
    }
  }

  /** Brings the most promising of the remaining moves to `index`, and gives it. */
  pick(index: number, end: number): number {
    const { moves, priorities } = this;
    let best = index;
    for (let other = index + 1; other < end; other++) {
      if (priorities[other] > priorities[best]) best = other;
    }
    const move = moves[best];
    const priority = priorities[best];
    moves[best] = moves[index];
    priorities[best] = priorities[index];
    moves[index] = move;
    priorities[index] = priority;
    return move;
  }

  /** The quiet move at `index` has refuted the position, and those before it have not. */
  reward(position: Position, at: number, index: number, depth: number, ply: number): void {
    const { moves, killers } = this;
    const bonus = Math.min(140 * depth - 60, 1400);
    if (killers[2 * ply] !== moves[index]) killers[2 * ply + 1] = killers[2 * ply];
    killers[2 * ply] = moves[index];
    for (let tried = at; tried <= index; tried++) {
      const move = moves[tried];
      if (victimOf(position.board, move) !== 0) continue;
      const change = tried === index ? bonus : -bonus;
      const step = Ordering.stepOf(position, move);
      adjust(this.history, (position.turn << 14) | (move & 0x3fff), change);
      adjust(this.sequels, STEPS * this.steps[ply + 1] + step, change);
      adjust(this.sequels, STEPS * this.steps[ply] + step, change);
    }
  }

  private historyOf(position: Position, move: number, ply: number): number {
    const step = Ordering.stepOf(position, move);
    return (
      this.history[(position.turn << 14) | (move & 0x3fff)] +
      this.sequels[STEPS * this.steps[ply + 1] + step] +
      this.sequels[STEPS * this.steps[ply] + step]
    );
  }
}

function adjust(table: Int16Array, at: number, change: number): void {
  table[at] += change - (table[at] * Math.abs(change)) / MOST_HISTORY;
}
