import { HOME } from '../checkers.js';
import { BAR } from '../state.js';
import type { Bearoff } from './bearoff.js';
import { OTHER, type Position } from './position.js';

/** The mean roll moves 49/6 pips. */
export const PIPS_PER_ROLL = 49 / 6;

export const highestBit = (bits: number): number => (bits === 0 ? 0 : 31 - Math.clz32(bits));
export const lowestBit = (bits: number): number => highestBit(bits & -bits);

export function bitCount(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** One side's view of a position. Bit p of a mask is its own point p. */
export class Survey {
  held = 0;
  made = 0;
  /** Points that a checker can leave without leaving a blot behind. */
  spare = 0;
  /** The other side's made points. */
  blocks = 0;
  /** The other side's blots. */
  targets = 0;
  pips = 0;
  outsidePips = 0;
  crossovers = 0;
  rear = 0;
  /** An estimate of the rolls needed to bear everything off. */
  rolls = 0;

  constructor(readonly side: number) {}

  update(position: Position, bearoff: Bearoff): void {
    const { side } = this;
    let held = 0;
    let made = 0;
    let spare = 0;
    let blocks = 0;
    let targets = 0;
    let pips = 0;
    let outsidePips = 0;
    let crossovers = 0;
    for (let point = 1; point <= BAR; point++) {
      const count = position[side + point];
      const bit = 1 << point;
      if (count > 0) {
        held |= bit;
        if (count > 1) made |= bit;
        if (count !== 2) spare |= bit;
        pips += count * point;
        if (point > HOME) outsidePips += count * (point - HOME);
        crossovers += count * (((point - 1) / 6) | 0);
      } else if (point < BAR) {
        const against = position[OTHER - side + BAR - point];
        if (against > 1) blocks |= bit;
        else if (against === 1) targets |= bit;
      }
    }
    this.held = held;
    this.made = made;
    this.spare = spare;
    this.blocks = blocks;
    this.targets = targets;
    this.pips = pips;
    this.outsidePips = outsidePips;
    this.crossovers = crossovers;
    this.rear = highestBit(held);
    this.rolls = bearoff.meanRolls(position, side) + outsidePips / PIPS_PER_ROLL;
  }

  /** The blocks on the twelve points ahead; the nearest is the highest bit. */
  blocksAhead(point: number): number {
    return (point >= 12 ? this.blocks >> (point - 12) : this.blocks << (12 - point)) & 4095;
  }
}
