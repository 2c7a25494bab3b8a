import { HOME } from '../checkers.js';
import { OFF } from '../state.js';
import type { Bearoff } from './bearoff.js';
import { encode, INPUT_COUNT } from './inputs.js';
import type { Network } from './network.js';
import { hashOf, inContact, isLost, LAST_OUTFIELD_POINT, OTHER, OWN, rearOf } from './position.js';
import type { Position } from './position.js';
import { LOSSES, RESULT_COUNT, WINS, type Results } from './results.js';

/** Each entry is two 32-bit hashes and the six results: 2 MB in all. */
const CACHE_ENTRIES = 1 << 16;
const ENTRY_WORDS = 2 + RESULT_COUNT;

export const bothHome = (position: Position): boolean =>
  rearOf(position, OWN) <= HOME && rearOf(position, OTHER) <= HOME;

/** Gives a position's results for the side about to roll, without looking ahead. */
export class Judge {
  private readonly inputs = new Float32Array(INPUT_COUNT);
  private readonly cacheKeys = new Int32Array(CACHE_ENTRIES * ENTRY_WORDS);
  private readonly cacheResults = new Float32Array(this.cacheKeys.buffer);

  constructor(
    private readonly net: Network,
    readonly bearoff: Bearoff,
  ) {}

  evaluate(position: Position, results: Results): Results {
    if (isLost(position)) {
      results.fill(0)[LOSSES + worstLoss(position, OWN, false) - 1] = 1;
    } else if (bothHome(position)) {
      this.bearoff.evaluate(position, results);
    } else {
      this.evaluateCached(position, results);
    }
    return results;
  }

  private evaluateCached(position: Position, results: Results): void {
    const { cacheKeys, cacheResults } = this;
    const first = hashOf(position, 1);
    const second = hashOf(position, 0x5bd1e995);
    const entry = (first & (CACHE_ENTRIES - 1)) * ENTRY_WORDS;
    if (cacheKeys[entry] === first && cacheKeys[entry + 1] === second) {
      for (let i = 0; i < RESULT_COUNT; i++) results[i] = cacheResults[entry + 2 + i];
      return;
    }
    this.askNet(position, results);
    cacheKeys[entry] = first;
    cacheKeys[entry + 1] = second;
    cacheResults.set(results, entry + 2);
  }

  /** A softmax over the results that are still possible. */
  private askNet(position: Position, results: Results): void {
    const { net, inputs } = this;
    encode(position, this.bearoff, inputs);
    net.clearInputs();
    for (let input = 0; input < INPUT_COUNT; input++) {
      if (inputs[input] !== 0) net.pushInput(input, inputs[input]);
    }
    net.run();

    const contact = inContact(position);
    const mostWon = worstLoss(position, OTHER, contact);
    const mostLost = worstLoss(position, OWN, contact);
    const top = Math.max(net.outputs[WINS], net.outputs[LOSSES]);
    let sum = 0;
    for (let i = 0; i < RESULT_COUNT; i++) {
      const possible = i < LOSSES ? i < mostWon : i - LOSSES < mostLost;
      sum += results[i] = possible ? Math.exp(Math.min(net.outputs[i] - top, 60)) : 0;
    }
    for (let i = 0; i < RESULT_COUNT; i++) results[i] /= sum;
  }
}

/** The most that a side can still lose: a single game, a gammon or a backgammon. */
export function worstLoss(position: Position, side: number, contact: boolean): number {
  if (position[side + OFF] > 0) return 1;
  return contact || rearOf(position, side) > LAST_OUTFIELD_POINT ? 3 : 2;
}
