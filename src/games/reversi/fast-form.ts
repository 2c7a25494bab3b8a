import { finalValue, WON, type FastForm } from '../../search/fast-form.js';
import { NamedFields } from '../grid/named-fields.js';
import { scramble } from '../grid/keys.js';
import { insertMove } from '../grid/ordering.js';
import { count, findFlips, findMoves, found, lowestBit } from './bitboard.js';
import { Features } from './features.js';
import type { ReversiState } from './game.js';
import { finalLead, LAST_MOVES, leadAtEnd } from './last-moves.js';
import trained from './trained.js';
import { Evaluation, parseWeights } from './weights.js';

const TRAINED = new Evaluation(parseWeights(trained));
const FIELDS = new NamedFields(8);

export const PASS = 64;
/** A value's parts of a disc. */
const UNIT = 16;
const EMPTIES_TO_SOLVE = 17;
/** With fewer empty squares, ordering the moves costs more than it saves. */
const EMPTIES_TO_COUNT_REPLIES = 6;
const EMPTIES_TO_EVALUATE = 12;

const CORNERS_LOW = 0x81;
const CORNERS_HIGH = 0x81000000 | 0;
const LEFT_SIDE = 0x0f0f0f0f;

// The words that each ply keeps: the mover's discs, the other side's, and the mover's moves.
const OWN = 0;
const OTHER = 2;
const MOVES = 4;
const PLY = 6;

/** A move is a square's number, or `PASS`. Each ply has its own boards, so none needs undoing. */
export class ReversiForm implements FastForm {
  mover: number;
  empties: number;
  readonly solvable: boolean;
  readonly doubt = 5 * UNIT;

  private readonly words = new Int32Array(PLY * 130);
  private top = 0;
  private readonly features = new Features();

  constructor(
    { discs, mover }: ReversiState,
    private readonly evaluation = TRAINED,
  ) {
    this.mover = mover;
    this.empties = discs.split('-').length - 1;
    this.solvable = this.empties <= EMPTIES_TO_SOLVE;
    [...discs].forEach((disc, square) => {
      if (disc !== '-')
        this.words[(disc === 'XO'[mover] ? OWN : OTHER) + (square >> 5)] |= 1 << square;
    });
    this.outcome();
  }

  get keyLow(): number {
    const { words, top } = this;
    return scramble(
      scramble(scramble(scramble(words[top]) + words[top + 1]) ^ words[top + 2]) + words[top + 3],
    );
  }

  get keyHigh(): number {
    const { words, top } = this;
    return (
      scramble(scramble(scramble(words[top + 3]) ^ words[top + 2]) + words[top + 1]) ^ words[top]
    );
  }

  moveOf(action: string): number {
    return action === 'pass' ? PASS : FIELDS.named(action);
  }

  make(move: number): void {
    const { words, top } = this;
    found[0] = found[1] = 0;
    if (move !== PASS) findFlips(move, words[top], words[top + 1], words[top + 2], words[top + 3]);
    const next = (this.top += PLY);
    words[next + OWN] = words[top + OTHER] ^ found[0];
    words[next + OWN + 1] = words[top + OTHER + 1] ^ found[1];
    words[next + OTHER] = words[top + OWN] ^ found[0];
    words[next + OTHER + 1] = words[top + OWN + 1] ^ found[1];
    this.mover ^= 1;
    if (move === PASS) return;
    words[next + OTHER + (move >> 5)] |= 1 << move;
    this.empties--;
  }

  unmake(move: number): void {
    this.top -= PLY;
    this.mover ^= 1;
    if (move !== PASS) this.empties++;
  }

  /** It also finds the moves, for `listMoves`. */
  outcome(): number | undefined {
    const { words, top, empties } = this;
    if (empties <= LAST_MOVES && top > 0) {
      return finalValue(finalLead(words[top], words[top + 1], words[top + 2], words[top + 3]));
    }
    if (this.findOwnMoves() > 0) return undefined;
    if (findMoves(words[top + 2], words[top + 3], words[top], words[top + 1]) > 0) return undefined;
    return finalValue(leadAtEnd(words[top], words[top + 1], empties));
  }

  listMoves(moves: Int32Array, at: number, depth: number): number {
    const { words, top, empties } = this;
    let end = at;
    for (let half = 0; half < 2; half++) {
      const empty = ~(words[top + OWN + half] | words[top + OTHER + half]);
      for (let rest = words[top + MOVES + half]; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        const move = 32 * half + lowestBit(rest);
        // Whoever enters a quarter with an odd number of empty squares is likely to end it too.
        let priority = 2 * (count(empty & (bit & LEFT_SIDE ? LEFT_SIDE : ~LEFT_SIDE)) & 1);
        if (bit & (half ? CORNERS_HIGH : CORNERS_LOW)) priority += 3;
        if (depth > 1 && empties >= EMPTIES_TO_COUNT_REPLIES)
          priority += this.priorityOf(move, depth);
        end = insertMove(moves, at, end, move, priority);
      }
    }
    if (end === at) moves[end++] = PASS;
    return end;
  }

  evaluate(): number {
    const { words, top, features } = this;
    features.read(words[top], words[top + 1], words[top + 2], words[top + 3]);
    return Math.round(UNIT * this.evaluation.weigh(features)) | 0;
  }

  lead(value: number): number {
    if (Math.abs(value) >= WON) return value - Math.sign(value) * WON;
    return Math.min(Math.max(value / UNIT, -64), 64);
  }

  /** The mover's discs and the other side's, in two words each. */
  get discs(): Int32Array {
    return this.words.subarray(this.top, this.top + MOVES);
  }

  private findOwnMoves(): number {
    const { words, top } = this;
    const moveCount = findMoves(words[top], words[top + 1], words[top + 2], words[top + 3]);
    words[top + MOVES] = found[0];
    words[top + MOVES + 1] = found[1];
    return moveCount;
  }

  /** Near the end, the move that leaves the fewest replies is the quickest to prove. */
  private priorityOf(move: number, depth: number): number {
    this.make(move);
    let priority = 0;
    if (depth >= this.empties) {
      priority -= 4 * this.findOwnMoves();
      priority -= 4 * count((found[0] & CORNERS_LOW) | (found[1] & CORNERS_HIGH));
    }
    if (depth < this.empties || this.empties >= EMPTIES_TO_EVALUATE)
      priority -= this.evaluate() >> 4;
    this.unmake(move);
    return priority;
  }
}
