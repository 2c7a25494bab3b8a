import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Draft } from '../../../src/element/views/backgammon/draft.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { randomMatch } from './random-match.js';

it('any run of the steps that the board offers ends in a legal play', () => {
  const holds = (seed) => {
    const match = randomMatch(seed, {}, 150);
    const random = seededRandom(seed);
    for (const { index, role } of match.events.filter(({ type }) => type === 'roll')) {
      const snapshot = match.at(index);
      const { checkers, phase } = snapshot.state;
      const draft = new Draft(checkers, phase.side, phase.dice);
      while (draft.sources.length > 0) {
        draft.play(pick([...draft.routesFrom(pick(draft.sources, random)).values()], random));
      }
      expect(snapshot.legal(role)).toContain(draft.action);
    }
  };
  fc.assert(fc.property(fc.nat(), holds), { seed: 1, numRuns: 12 });
});
