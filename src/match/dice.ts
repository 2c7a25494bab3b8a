import { weightedOutcome } from './random.js';
import { sha256 } from './sha256.js';

/** Decides a chance step. `count` is the number of chance steps before it that still stand. */
export type Dice = (weights: Record<string, number>, count: number) => string;

export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Step `count` is decided by the first 48 bits of SHA-256 of `SEED:COUNT`. So an undo brings the
 * same dice again, past rolls say nothing about later ones, and anyone with the seed can check.
 */
export function seededDice(seed: string): Dice {
  return (weights, count) => {
    const [high, low] = sha256(`${seed}:${count}`);
    return weightedOutcome(weights, high / 2 ** 32 + (low >>> 16) / 2 ** 48);
  };
}
