import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { weightedOutcome } from './random.js';

/** Decides a chance step. `count` is the number of chance steps before it that still stand. */
export type Dice = (weights: Record<string, number>, count: number) => string;

export function freshSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}

/**
 * Step `count` is decided by the first 48 bits of SHA-256 of `SEED:COUNT`. So an undo brings the
 * same dice again, past rolls say nothing about later ones, and anyone with the seed can check.
 */
export function seededDice(seed: string): Dice {
  return (weights, count) => {
    const digest = sha256(utf8ToBytes(`${seed}:${count}`));
    const fraction = digest.subarray(0, 6).reduceRight((sum, byte) => (sum + byte) / 256, 0);
    return weightedOutcome(weights, fraction);
  };
}
