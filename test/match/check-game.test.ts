import { describe, expect, it } from 'vitest';
import domineering from '../../demo/games/domineering.js';
import pig from '../../demo/games/pig.js';
import { analyse, checkGame, Match } from '../../src/engine.js';
import { pennies, race } from '../toy-games.js';

const counting = {
  id: 'counting',
  roles: ['solo'],
  initial: () => ({ count: 0 }),
  legal: () => ['1', '2', '3'],
  next: ({ count }, action) => ({ count: count + Number(action) }),
  scores: ({ count }) => (count >= 10 ? { solo: count } : undefined),
};

describe('checkGame', () => {
  it.each([counting, pennies, race, domineering, pig])('finds nothing wrong with $id', (game) => {
    expect(() => checkGame(game, { matches: 5 })).not.toThrow();
  });

  let calls = 0;
  it.each([
    [{ next: (state) => (state.count++, state) }, /next\(\) mutated the state/],
    [{ legal: () => (calls++ % 2 ? ['1', '2'] : ['2', '1']) }, /unstable order/],
    [{ legal: ({ count }) => (count > 3 ? [] : ['2']) }, /after step 2 \(2, 2\).*no legal action/],
    [{ next: () => ({ count: calls++ }) }, /leave luck to chance/],
    [{ initial: () => ({ count: 0, method() {} }) }, /not plain data/],
    [{ scores: ({ count }) => (count > 3 ? {} : undefined) }, /no number for solo/],
    [{ legal: () => [1] }, /list of strings/],
    [{ scores: () => undefined }, /not ended after 50 steps/],
    [{ next: () => JSON.parse('{') }, /next\(\) threw/],
  ])('names the broken promise %#', (fault, message) => {
    expect(() => checkGame({ ...counting, ...fault }, { maxSteps: 50 })).toThrow(message);
  });
});

describe("the guide's games", () => {
  it('lays a domino on two fields, and takes their room from the other side', () => {
    const match = new Match(domineering);
    match.act('red', 'a6');
    expect([match.getField(0, 0), match.getField(0, 1)]).toEqual([
      { role: 'red' },
      { role: 'red' },
    ]);
    expect(match.legal('blue')).toHaveLength(28);
  });

  it('banks a pot that wins at pig', async () => {
    const match = new Match(pig, { dice: () => '6' });
    for (let rolls = 0; rolls < 5; rolls++) match.act('red', 'roll');
    const [best] = await analyse(match, { timeMs: 200, seed: 1 });
    expect(best.action).toBe('hold');
    match.act('red', 'hold');
    expect(match.outcome.winners).toEqual(['red']);
  });
});
