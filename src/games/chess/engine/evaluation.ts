import { warnOfRefusal } from '../../../wasm/refusal.js';
import * as pieces from '../pieces.js';
import type { Position } from '../position.js';
import type { Structure } from './corrections.js';
import { withEndgameRules } from './endgames.js';
import { WORTH } from './exchange.js';
import type { Kernel } from './kernel.js';
import * as net from './net.js';
import { plainKernel } from './plain-kernel.js';
import { simdKernel } from './simd-kernel.js';

const { PAWN, indexOf, kindOf, sideOf } = pieces;
const { BIASES, OFFSETS, OUTPUT_ONE, OUTPUT_WORTH, OUTPUTS, PHASES, UNIT_ONE, UNITS, WEIGHTS } =
  net;
const { OTHER_TERMS, OWN_TERMS, TERM_OUTPUTS, TERM_UNITS } = net;

// The kernel's memory, in bytes: the net, a row of zeros, two rows of sums for each `Accumulator`, a
// list for each side, and each accumulator's men as sets of squares.
const ROW = 2 * UNITS;
const ZEROS = ROW * Math.ceil(WEIGHTS / UNITS);
const SUMS = ZEROS + ROW;
const LISTS = SUMS + 8 * ROW;
const LIST = 8 * 64;
const SETS = LISTS + 2 * LIST;
const SETS_EACH = 16 * 6;
const MEMORY = SETS + 4 * SETS_EACH;

const CENTIPAWNS_PER_OUTPUT = OUTPUT_WORTH / (UNIT_ONE * UNIT_ONE * OUTPUT_ONE);
/** Far below any mate. */
const MOST = 9000;
const CACHED = 1 << 15;

/** By piece: its worth to white, and its input on a1 as white sees it. */
const MATERIAL = Int32Array.from(
  { length: 16 },
  (_, piece) => WORTH[kindOf(piece)] * (1 - 2 * sideOf(piece)),
);
const FIRST_INPUT = Int32Array.from(
  { length: 16 },
  (_, piece) => 64 * (kindOf(piece) - 1 + 6 * sideOf(piece)),
);

async function fastestKernel(bytes: number): Promise<Kernel> {
  return simdKernel(bytes).catch((cause) => {
    warnOfRefusal(cause);
    return plainKernel(bytes);
  });
}

/** A board, and what has been added up for it. */
class Accumulator {
  /** Four squares to a word. */
  readonly board = new Int32Array(32);
  men = 0;
  material = 0;
  pawnKey = 0;
  officerKeys = 0;
  readonly sums: number;
  readonly sets: number;
  /** What a square's index is XORed with, as each side sees it. */
  readonly whiteFlip: number;
  readonly blackFlip: number;

  /** `wings` has a bit for each king that is on the right. */
  constructor(wings: number) {
    this.sums = SUMS + 2 * ROW * wings;
    this.sets = SETS + SETS_EACH * wings;
    this.whiteFlip = wings & 1 ? 7 : 0;
    this.blackFlip = wings & 2 ? 63 : 56;
  }
}

/**
 * Material, plus what the net makes of the position. The positions of a search differ little from
 * one to the next, so it keeps the last one's sums and adds only the difference. A king that changes
 * wings changes all its side's inputs, so there is an accumulator for each pair of wings.
 */
export class Evaluator implements Structure {
  /** Of the position that was last evaluated. */
  pawnKey = 0;
  officerKeys = 0;

  private readonly byWings = [0, 1, 2, 3].map((wings) => new Accumulator(wings));
  /** Four words for each position: its key's high word, its value and its `Structure`. */
  private readonly cache = new Int32Array(4 * CACHED);
  private readonly numbers: Int16Array;
  private readonly places: Int32Array;

  static async create(weights: Int16Array, makeKernel = fastestKernel): Promise<Evaluator> {
    return new Evaluator(weights, await makeKernel(MEMORY));
  }

  private constructor(
    weights: Int16Array,
    private readonly kernel: Kernel,
  ) {
    this.numbers = new Int16Array(kernel.memory);
    this.places = new Int32Array(kernel.memory);
    this.numbers.set(weights);
    for (let sums = SUMS; sums < LISTS; sums += ROW) {
      this.numbers.copyWithin(sums / 2, BIASES, BIASES + UNITS);
    }
  }

  /** The position's worth to the side to move, in hundredths of a pawn. */
  evaluate(position: Position): number {
    const { cache } = this;
    const entry = 4 * (position.keyLow & (CACHED - 1));
    if (cache[entry] !== position.keyHigh) {
      cache[entry] = position.keyHigh;
      cache[entry + 1] = this.compute(position);
      cache[entry + 2] = this.pawnKey;
      cache[entry + 3] = this.officerKeys;
    }
    this.pawnKey = cache[entry + 2];
    this.officerKeys = cache[entry + 3];
    return cache[entry + 1];
  }

  private compute(position: Position): number {
    const { kings, turn } = position;
    const accumulator = this.byWings[((kings[0] >> 2) & 1) | ((kings[1] >> 1) & 2)];
    const length = this.listChanges(accumulator, position.fours);
    const { sums, sets, men, material } = accumulator;
    const phase = Math.min((men - 1) >> 2, PHASES - 1);
    const outputs = 2 * OUTPUTS + 2 * ROW * phase;
    const output =
      this.kernel.advance(sums, LISTS, LISTS + length, outputs + ROW * turn) +
      this.kernel.advance(
        sums + ROW,
        LISTS + LIST,
        LISTS + LIST + length,
        outputs + ROW * (turn ^ 1),
      ) +
      this.kernel.weighTerms(
        sets,
        2 * (turn ? OTHER_TERMS : OWN_TERMS),
        2 * (turn ? OWN_TERMS : OTHER_TERMS),
        2 * (TERM_OUTPUTS + TERM_UNITS * phase),
      );
    this.pawnKey = accumulator.pawnKey;
    this.officerKeys = accumulator.officerKeys;
    const learned = ((output * CENTIPAWNS_PER_OUTPUT) | 0) + this.numbers[OFFSETS + phase];
    const value = withEndgameRules(position, men, learned + (turn ? 0 - material : material));
    return Math.min(Math.max(value, -MOST), MOST);
  }

  /** Brings the accumulator up to a board, but for its sums. Gives the bytes in each side's list. */
  private listChanges(accumulator: Accumulator, board: Int32Array): number {
    let added = 0;
    let removed = 0;
    // The last two words of every four are off the board.
    for (let word = 0; word < 32; word += word & 1 ? 3 : 1) {
      const before = accumulator.board[word];
      const after = board[word];
      if (before === after) continue;
      accumulator.board[word] = after;
      for (let changed = before ^ after; changed !== 0;) {
        const shift = (31 - Math.clz32(changed)) & 24;
        changed &= ~(255 << shift);
        const index = indexOf(4 * word + (shift >> 3));
        const gone = (before >> shift) & 15;
        const come = (after >> shift) & 15;
        if (gone !== 0) this.list(accumulator, gone, index, 2 * removed++ + 1, -1);
        if (come !== 0) this.list(accumulator, come, index, 2 * added++, 1);
      }
    }
    while (added < removed) this.setEntry(2 * added++, ZEROS, ZEROS);
    while (removed < added) this.setEntry(2 * removed++ + 1, ZEROS, ZEROS);
    return 8 * added;
  }

  private list(
    accumulator: Accumulator,
    piece: number,
    index: number,
    entry: number,
    sign: number,
  ): void {
    accumulator.men += sign;
    accumulator.material += sign * MATERIAL[piece];
    const seen = index ^ (56 * sideOf(piece));
    const set = (accumulator.sets >> 2) + 4 * (kindOf(piece) - PAWN) + 2 * sideOf(piece);
    this.places[set + (seen >> 5)] ^= 1 << (seen & 31);
    const input = FIRST_INPUT[piece] + index;
    const hash = Math.imul(input * input * input + 1, 0x9e3779b1) >>> 16;
    if (kindOf(piece) === PAWN) accumulator.pawnKey ^= hash;
    else accumulator.officerKeys ^= hash << (16 * sideOf(piece));
    const blackInput = FIRST_INPUT[piece ^ 8] + index;
    this.setEntry(
      entry,
      ROW * (input ^ accumulator.whiteFlip),
      ROW * (blackInput ^ accumulator.blackFlip),
    );
  }

  private setEntry(entry: number, whiteRow: number, blackRow: number): void {
    this.places[LISTS / 4 + entry] = whiteRow;
    this.places[(LISTS + LIST) / 4 + entry] = blackRow;
  }
}
