import type { Level } from '../../../search/analyst.js';
import { fileOf, fromOf, rankOf, toOf } from '../pieces.js';
import type { Position } from '../position.js';

/** How a weaker level sees the board. */
export interface Handicap {
  /** Its misjudgement of the position, in hundredths of a pawn. */
  error(position: Position): number;
  /** It does not think of this move. */
  overlooks(position: Position, move: number, ply: number): boolean;
}

export interface Skill {
  depth: number;
  /** The most by which it misjudges a position, in hundredths of a pawn. */
  error: number;
  /** The chance that it does not think of a short forward move as the very next reply. */
  blindness: number;
}

export const SKILLS: Record<Level, Skill> = {
  beginner: { depth: 1, error: 110, blindness: 0.3 },
  intermediate: { depth: 2, error: 60, blindness: 0.06 },
  advanced: { depth: 4, error: 25, blindness: 0.01 },
  expert: { depth: Infinity, error: 0, blindness: 0 },
};

/** From 0 up to 1, and always the same for the same two numbers. */
function fractionOf(one: number, other: number): number {
  const bits = Math.imul(one ^ other, 0x9e3779b1);
  return (Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/**
 * A weaker level never plays at random: it plays the best move that it sees. It misjudges
 * positions, and it overlooks moves, most of all long ones, backward ones and those further ahead.
 */
export function handicapOf({ error, blindness }: Skill, seed: number): Handicap | undefined {
  if (error === 0) return undefined;
  return {
    error: ({ keyLow, keyHigh }) =>
      Math.round(error * (fractionOf(keyLow, seed) - fractionOf(keyHigh, seed))),
    overlooks({ turn }, move, ply) {
      const ranks = (rankOf(toOf(move)) - rankOf(fromOf(move))) * (turn ? -1 : 1);
      const length = Math.max(Math.abs(ranks), Math.abs(fileOf(toOf(move)) - fileOf(fromOf(move))));
      const difficulty = 0.5 + 0.25 * length + (ranks < 0 ? 0.5 : 0) + 0.25 * (ply - 1);
      // By the move and not the position: what it misses, it misses after every move of its own.
      return fractionOf(move, seed) < blindness * difficulty;
    },
  };
}
