import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, Match, simulate } from '../../../src/engine.js';
import { gdlGame } from '../../../src/games/gdl/game.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { Slices } from '../../../src/match/slices.js';
import { randomSheet, sheetText } from './random-sheets.js';
import { demoSheet } from './sheets.js';

async function open(text, isGuided = true) {
  const game = gdlGame(text);
  const model = await game.machine(new Slices());
  const expander = model.expander(isGuided);
  const { batch } = expander;
  const seats = game.roles.length + 1;
  const actionsAt = (leaf, seat) => [
    ...batch.legal.subarray(
      batch.starts[leaf * seats + seat],
      batch.starts[leaf * seats + seat + 1],
    ),
  ];
  const nameOf = (seat) => (action) => expander.actionName(undefined, seat, action);
  const wordsAt = (leaf) =>
    batch.states.slice(leaf * batch.stateWords, (leaf + 1) * batch.stateWords);

  /** Takes one step of the game in each leaf. */
  function advance(steps, random) {
    const requests = steps.map(({ state, actions }) => {
      expander.enter(model.enter(state));
      const numbers = actions.map((name, seat) =>
        actionsAt(0, seat).find((action) => nameOf(seat)(action) === name),
      );
      return { words: wordsAt(0), numbers: [...numbers, -1] };
    });
    requests.forEach(({ words, numbers }, leaf) => {
      batch.states.set(words, leaf * batch.stateWords);
      batch.actions.set(numbers, leaf * seats);
    });
    expander.advance(steps.length, new Slices(), random);
  }

  /** The first role's mean score in that many batches of playouts after one step. */
  function meanAfter(position, actions, batches = 1) {
    const [state, random] = [game.initial({ position }), seededRandom(1)];
    for (; batches > 0; batches--) advance(Array(expander.width).fill({ state, actions }), random);
    return (
      batch.scores
        .filter((_, at) => at % game.roles.length === 0)
        .reduce((sum, score) => sum + score) / 128
    );
  }
  return { game, model, expander, batch, actionsAt, nameOf, wordsAt, advance, meanAfter };
}

/** Random games in several leaves, each of which starts a step after the one before. */
async function expectSameGames(text, seed) {
  const { game, model, expander, batch, actionsAt, nameOf, wordsAt, advance } = await open(text);
  const random = seededRandom(seed);
  let states = [];
  for (let step = 0; step < 12; step++) {
    const steps = [...states, game.initial({})]
      .filter((state) => !game.scores(state))
      .map((state) => ({
        state,
        actions: game.roles.map((role) => pick(game.legal(state, role), random)),
      }));
    advance(steps, random);
    states = steps.map(({ state, actions }) => game.next(state, ...actions));
    const found = states.map((state, leaf) => {
      const at = leaf * batch.lanesPerLeaf * game.roles.length;
      const scores = batch.isOver[leaf]
        ? [...batch.scores.subarray(at, at + game.roles.length)]
        : undefined;
      expect(scores).toEqual(game.scores(state) && Object.values(game.scores(state)));
      for (const [seat, role] of scores ? [] : game.roles.entries()) {
        expect(actionsAt(leaf, seat).map(nameOf(seat))).toEqual(game.legal(state, role));
      }
      return wordsAt(leaf);
    });
    expect(found).toEqual(states.map((state) => (expander.enter(model.enter(state)), wordsAt(0))));
  }
}

describe("a circuit's expander", () => {
  it('agrees with the reasoner on random rulesheets', async () => {
    const agrees = fc.asyncProperty(randomSheet, fc.integer(), (sheet, seed) =>
      expectSameGames(sheetText(sheet), seed),
    );
    await fc.assert(agrees, { seed: 3, numRuns: 25 });
  });

  it.each(['tic-tac-toe', 'pawn-race'])('agrees with it on %s, in both phases at once', (name) =>
    expectSameGames(demoSheet(name), 1),
  );
});

describe('guided playouts', () => {
  it.each([
    ['take a win', '(cell 1 1 x) (cell 1 2 x) (cell 2 2 o) (turn o)', ['noop', '(mark 3 1)'], 100],
    // Each of the last five moves is the only one that does not lose at once, or nothing is at stake.
    ['block a loss', '(cell 1 1 x) (cell 2 2 o) (cell 1 2 x) (turn o)', ['noop', '(mark 1 3)'], 50],
  ])('%s, where plain ones do not', async (_, position, actions, score) => {
    const [guided, plain] = [
      await open(demoSheet('tic-tac-toe')),
      await open(demoSheet('tic-tac-toe'), false),
    ];
    expect(guided.meanAfter(position, actions)).toBe(score);
    expect(Math.abs(plain.meanAfter(position, actions) - score)).toBeGreaterThan(5);
  });

  it('learn which moves gain', async () => {
    // Only the first role has a choice, and each of its five choices of `rich` is worth 20.
    const numbers = [0, 1, 2, 3, 4, 5].map(
      (at) => `(after ${at} ${at + 1}) (worth ${at} ${20 * at} ${100 - 20 * at})`,
    );
    const sheet = `(role a) (role b) ${numbers.join(' ')} (init (step 0)) (init (gold 0))
      (legal a rich) (legal a poor) (legal a bare) (legal b wait) (<= terminal (true (step 6)))
      (<= (next (step ?m)) (true (step ?n)) (after ?n ?m))
      (<= (next (gold ?m)) (true (gold ?n)) (after ?n ?m) (does a rich))
      (<= (next (gold ?n)) (true (gold ?n)) (not (does a rich)))
      (<= (goal a ?a) (true (gold ?n)) (worth ?n ?a ?b)) (<= (goal b ?b) (true (gold ?n)) (worth ?n ?a ?b))`;
    const { meanAfter } = await open(sheet);
    expect(meanAfter(undefined, ['poor', 'wait'])).toBeLessThan(42);
    expect(meanAfter(undefined, ['poor', 'wait'], 300)).toBeGreaterThan(60);
  });
});

describe('a search with two threads', () => {
  it("adds the other thread's playouts and visits to its own", async () => {
    const game = gdlGame(demoSheet('pawn-race'));
    const match = new Match(game);
    const playouts = async (threads) =>
      (await simulate(match, { timeMs: 0, threads, seed: 1 })).playouts;
    expect([await playouts(1), await playouts(2)]).toEqual([128, 256]);

    const [thread] = await game.searchThreads(1);
    const question = { state: match.state, role: 'south', level: 'expert' };
    const theirs = await thread.analyse(question, Date.now() + 300);
    expect(theirs.map(({ action }) => action).sort()).toEqual(match.legal('south'));

    const lopsided = theirs.map((judgement, at) => ({ ...judgement, samples: at === 5 ? 1e9 : 1 }));
    thread.analyse = async () => lopsided;
    expect((await analyse(match, { timeMs: 20, threads: 2 }))[0].action).toBe(theirs[5].action);
  });

  it('refuses a count that is not one', () =>
    expect(simulate(new Match(gdlGame(demoSheet('pawn-race'))), { threads: 0 })).rejects.toThrow(
      /threads is a whole number/,
    ));
});
