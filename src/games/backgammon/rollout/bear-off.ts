import { HOME } from '../checkers.js';
import { OTHER, POSITION_SIZE, rearOf, turn, type Position } from '../engine/position.js';
import { OFF } from '../state.js';

/**
 * For a side that is home, with no contact: the position after the play of a roll that costs least.
 * `costOf` sees each with the other side about to roll. A test compares it with `legalPlays`.
 */
export function cheapestBearOff(
  position: Position,
  high: number,
  low: number,
  costOf: (after: Position) => number,
): Position {
  const after = turn(position, new Uint8Array(POSITION_SIZE));
  const best = after.slice();
  let least = Infinity;

  /** Any play can be made from the rear forwards, so no step starts further back than `limit`. */
  function extend(dice: readonly number[], step: number, limit: number): void {
    const rear = rearOf(after, OTHER);
    if (step === dice.length || rear === OFF) {
      const cost = costOf(after);
      if (cost < least) best.set(after);
      least = Math.min(cost, least);
      return;
    }
    for (let from = Math.min(rear, limit); from >= Math.min(dice[step], rear); from--) {
      if (after[OTHER + from] === 0) continue;
      const to = Math.max(from - dice[step], OFF);
      after[OTHER + from]--;
      after[OTHER + to]++;
      extend(dice, step + 1, from);
      after[OTHER + to]--;
      after[OTHER + from]++;
    }
  }

  extend(high === low ? [high, high, high, high] : [high, low], 0, HOME);
  if (high !== low) extend([low, high], 0, HOME);
  return best;
}
