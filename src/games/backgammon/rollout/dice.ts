import { seededRandom, type Random } from '../../../match/random.js';
import { sha256 } from '../../../match/sha256.js';
import { ROLLS } from '../engine/position.js';

/** The 36 throws, each as its place in `ROLLS`. */
const THROWS = ROLLS.flatMap(({ ways }, roll) => Array<number>(ways).fill(roll));

export const THROW_COUNT = THROWS.length;

const randomFrom = (text: string): Random => seededRandom(parseInt(sha256(text).slice(0, 8), 16));

/**
 * A trial's rolls, the same for every action. Each 36 trials begin with the 36 throws, in an order
 * that the seed shuffles so that a part of them is a fair sample too.
 */
export function* trialDice(seed: string, trial: number): Generator<number, never> {
  const shuffle = randomFrom(`${seed}:first`);
  const order = THROWS.map((roll) => ({ roll, key: shuffle() })).sort((a, b) => a.key - b.key);
  yield order[trial % THROW_COUNT].roll;
  const random = randomFrom(`${seed}:${trial}`);
  for (;;) yield THROWS[Math.floor(random() * THROW_COUNT)];
}
