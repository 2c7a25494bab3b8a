import { sha256 } from './sha256.js';
import { weightedOutcome } from './weights.js';

/** Decides a chance step. `count` is the number of chance steps before it that still stand. */
export type Dice = (weights: Record<string, number>, count: number) => string;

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

/** The id of a match that was given none. It tells nothing of the seed. */
export const idOfSeed = (seed: string): string => sha256(`id:${seed}`).slice(0, 32);
