import { weightedOutcome } from './random.js';
import { hexOf, sha256 } from './sha256.js';

/** Decides a chance step. `count` is the number of chance steps before it that still stand. */
export type Dice = (weights: Record<string, number>, count: number) => string;

export function freshSeed(): string {
  return hexOf(crypto.getRandomValues(new Uint32Array(4)));
}

/**
 * Step `count` is decided by the first 48 bits of SHA-256 of `SEED:COUNT`. So an undo brings the
 * same dice again, past rolls say nothing about later ones, and anyone with the seed can check.
 */
export function seededDice(seed: string): Dice {
  return (weights, count) => {
    const digest = sha256(`${seed}:${count}`);
    return weightedOutcome(weights, parseInt(digest.slice(0, 12), 16) / 2 ** 48);
  };
}

/** Matches with manual dice that `playMatch` is to start. */
export const startsWhenPlayed = /* @__PURE__ */ new WeakSet<object>();
