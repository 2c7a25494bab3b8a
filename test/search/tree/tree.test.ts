import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gdlGame } from '../../../src/games/gdl/game.js';
import { seededRandom } from '../../../src/match/random.js';
import { Slices } from '../../../src/match/slices.js';
import { plainModel } from '../../../src/search/plain-model.js';
import { judgeRoot } from '../../../src/search/tree/judge.js';
import { mergeJudgements } from '../../../src/search/tree/merge.js';
import { PlainExpander } from '../../../src/search/tree/plain-expander.js';
import { Tree } from '../../../src/search/tree/tree.js';
import { demoSheet } from '../../games/gdl/sheets.js';

const PLACES = 300;

/** A token moves up a row of places by seeded steps, so that many lines meet. The last ones score. */
function maze(seed) {
  const random = seededRandom(seed);
  const draw = (count) => Math.floor(random() * count);
  const places = Array.from({ length: PLACES + 40 }, () => ({
    mover: 'ab'[draw(2)],
    steps: [...new Set(Array.from({ length: 1 + draw(4) }, () => String(1 + draw(40))))],
    score: draw(5),
  }));
  const game = {
    id: 'maze',
    roles: ['a', 'b'],
    topScore: 4,
    initial: () => 0,
    legal: (at, role) => (role === places[at].mover ? places[at].steps : []),
    next: (at, step) => at + Number(step),
    scores: (at) => (at < PLACES ? undefined : { a: places[at].score, b: 4 - places[at].score }),
  };
  const values = places.map(({ score }) => score);
  for (let at = PLACES - 1; at >= 0; at--) {
    const { mover, steps } = places[at];
    values[at] = Math[mover === 'a' ? 'max' : 'min'](
      ...steps.map((step) => values[at + Number(step)]),
    );
  }
  return { game, mover: places[0].mover, values };
}

async function grown(tree, position, leaves, seat = 0) {
  const random = seededRandom(1);
  tree.moveTo(position, random);
  await tree.grow(leaves, new Slices(), random);
  return judgeRoot(tree, seat);
}

describe('the tree', () => {
  it('proves only what minimax finds, also when it is pruned again and again', async () => {
    const agrees = fc.asyncProperty(
      fc.integer(),
      fc.constantFrom(30_000, 1e8),
      async (seed, memory) => {
        const { game, mover, values } = maze(seed);
        const model = plainModel(game);
        const tree = new Tree(new PlainExpander(model, 2), 4, memory);
        const judged = await grown(tree, model.enter(0), 3000, game.roles.indexOf(mover));
        const own = (value) => (mover === 'a' ? value : 4 - value);
        for (const { action, value } of judged.filter(({ error }) => error === 0)) {
          expect(value).toBe(own(values[action]));
        }
        if (memory === 1e8) expect(judged[0]).toMatchObject({ value: own(values[0]), error: 0 });
      },
    );
    await fc.assert(agrees, { seed: 1, numRuns: 30 });
  });

  it.each(['pawn-race', 'dice-race'])(
    'keeps within its memory in %s, and is reused',
    async (name) => {
      const game = gdlGame(demoSheet(name));
      const model = await game.machine(new Slices());
      const memory = name === 'pawn-race' ? 500_000 : 20_000;
      const tree = new Tree(model.expander(true), 100, memory);
      const judged = await grown(tree, model.enter(game.initial({})), 20_000);
      expect(judged.reduce((sum, { samples }) => sum + samples, 0)).toBe(20_000);
      expect(tree.bytes).toBeLessThan(1.5 * memory);
      let state = game.next(game.initial({}), judged[0].action, 'noop');
      if (game.chance(state)) state = game.next(state, Object.keys(game.chance(state))[0]);
      const [reply] = await grown(tree, model.enter(state), 0, 1);
      expect(reply.samples).toBeGreaterThan(200);
    },
  );

  it('sees a win one step ahead of its nodes', async () => {
    const game = gdlGame(demoSheet('tic-tac-toe'));
    const model = await game.machine(new Slices());
    const position = '(cell 1 1 x) (cell 1 2 x) (cell 2 2 o) (cell 3 1 o) (turn x)';
    const [best] = await grown(
      new Tree(model.expander(true), 100),
      model.enter(game.initial({ position })),
      0,
    );
    expect(best).toMatchObject({ action: '(mark 1 3)', value: 100, error: 0, samples: 0 });
  });
});

describe("several threads' judgements", () => {
  const judgement = (action, samples, value, error = 1) => ({
    action,
    samples,
    value,
    error,
    winChance: value / 100,
  });

  it('are weighed by their visits, and a proof from any one stands', () => {
    const merged = mergeJudgements([
      [judgement('a', 300, 60), judgement('b', 200, 50), judgement('c', 100, 40)],
      [judgement('b', 600, 58), judgement('c', 100, 44), judgement('a', 10, 0, 0)],
    ]);
    expect(merged).toMatchObject([
      { action: 'b', samples: 800, value: 56 },
      { action: 'c', samples: 200, value: 42, error: expect.closeTo(Math.SQRT1_2) },
      { action: 'a', samples: 310, value: 0, error: 0 },
    ]);
  });
});
