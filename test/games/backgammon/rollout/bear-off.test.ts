import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkersOn } from '../../../../src/games/backgammon/checkers.js';
import { positionFor } from '../../../../src/games/backgammon/engine/position.js';
import { legalPlays } from '../../../../src/games/backgammon/plays.js';
import { cheapestBearOff } from '../../../../src/games/backgammon/rollout/bear-off.js';

it("a rollout's bear-off weighs the legal plays, and no others", () => {
  const die = fc.integer({ min: 1, max: 6 });
  const holds = (points, first, second) => {
    const counts = {};
    for (const point of points) counts[point] = (counts[point] ?? 0) + 1;
    const layout = [checkersOn(counts), checkersOn({ 1: 2 })];
    const dice = [Math.max(first, second), Math.min(first, second)];
    const weighed = new Set();
    cheapestBearOff(positionFor(layout, 0), ...dice, (after) => weighed.add(String(after)).size);
    const legal = legalPlays(layout, 0, dice).map(({ checkers }) =>
      String(positionFor(checkers, 1)),
    );
    expect(weighed).toEqual(new Set(legal));
  };
  fc.assert(fc.property(fc.array(die, { minLength: 1, maxLength: 15 }), die, die, holds), {
    seed: 1,
    numRuns: 500,
  });
});
