import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { gdlGame } from '../../../src/games/gdl/game.js';
import { seededRandom } from '../../../src/match/random.js';
import { Slices } from '../../../src/match/slices.js';
import { plainModel } from '../../../src/search/plain-model.js';
import { simulateFrom } from '../../../src/search/simulate.js';
import { describeReference, readReference } from '../../reference-data.js';
import { randomSheet, sheetText } from './random-sheets.js';
import { corpusSheet, demoSheet, referenceNames } from './sheets.js';

/** Lasts for a number of looks at the clock, so that a seed alone decides the result. */
function slicesFor(looks) {
  return Object.defineProperty(new Slices(), 'expired', { get: () => looks-- <= 0 });
}

const seen = (model, position) => ({
  scores: position.scores,
  actions: position.choices.map((count, seat) =>
    Array.from({ length: count }, (_, pick) => model.action(position, seat, pick)),
  ),
});

/** Plays random games in several lanes at once, and compares each step with the reasoner's. */
async function expectSameGames(text, { lanes = 3, steps = 6, seed = 1 } = {}) {
  const game = gdlGame(text);
  const [fast, plain] = [await game.machine(new Slices()), plainModel(game)];
  const random = seededRandom(seed);
  const start = game.initial({});
  let pairs = Array.from({ length: lanes }, () => [fast.enter(start), plain.enter(start)]);
  for (let step = 0; step < steps && pairs.length > 0; step++) {
    for (const [ours, theirs] of pairs) {
      expect(seen(fast, ours)).toEqual(seen(plain, theirs));
      expect(ours.key).toBe(fast.enter(theirs.state).key);
    }
    pairs = pairs.filter(([{ scores }]) => !scores);
    const picks = pairs.map(([{ choices }]) =>
      choices.map((count) => Math.floor(random() * count)),
    );
    const transitions = (side) =>
      pairs.map((pair, lane) => ({ from: pair[side], picks: picks[lane] }));
    const theirs = await plain.advance(transitions(1), new Slices());
    const ours = await fast.advance(transitions(0), new Slices());
    pairs = ours.map(({ position }, lane) => [position, theirs[lane].position]);
  }
}

async function tallyOf(text, looks) {
  const game = gdlGame(text);
  const model = await game.machine(new Slices());
  const { playouts, steps, scores } = await model.simulate(
    model.enter(game.initial({})),
    slicesFor(looks),
    seededRandom(1),
  );
  return { playouts, length: steps / playouts, score: scores[0] / playouts };
}

/** The exact mean length and first score of uniform random play. */
function expectation(game, state, known = new Map()) {
  const key = game.position(state);
  const scores = game.scores(state);
  if (scores) return [0, scores[game.roles[0]]];
  if (!known.has(key)) {
    const chance = game.chance(state);
    const options = chance
      ? [Object.keys(chance)]
      : game.roles.map((role) => game.legal(state, role));
    const joints = options.reduce(
      (all, moves) => all.flatMap((joint) => moves.map((move) => [...joint, move])),
      [[]],
    );
    const results = joints.map((joint) => expectation(game, game.next(state, ...joint), known));
    const mean = (at) => results.reduce((sum, result) => sum + result[at], 0) / results.length;
    known.set(key, [mean(0) + (chance ? 0 : 1), mean(1)]);
  }
  return known.get(key);
}

describe('the circuit', () => {
  it('agrees with the reasoner on random rulesheets', async () => {
    const agrees = fc.asyncProperty(randomSheet, fc.integer(), (sheet, seed) =>
      expectSameGames(sheetText(sheet), { seed }),
    );
    await fc.assert(agrees, { seed: 2, numRuns: 100 });
  });

  it('keeps all 128 lanes apart', () =>
    expectSameGames(demoSheet('pawn-race'), { lanes: 128, steps: 8 }));

  it.each(['tic-tac-toe', 'dice-race'])('plays %s uniformly', async (name) => {
    const game = gdlGame(demoSheet(name));
    const [length, score] = expectation(game, game.initial({}));
    const tally = await tallyOf(demoSheet(name), 2000);
    expect(tally.playouts).toBeGreaterThan(200_000);
    expect(Math.abs(tally.length - length)).toBeLessThan(0.02);
    expect(Math.abs(tally.score - score)).toBeLessThan(0.35);
  });

  it.each([2, 3, 15, 16, 17, 47, 260])('draws each of %i moves equally often', async (count) => {
    const numbers = Array.from({ length: count }, (_, at) => `(number ${at})`).join(' ');
    for (const wanted of [0, count >> 1, count - 1]) {
      const sheet = `(role you) ${numbers} (<= (legal you (say ?n)) (number ?n))
        (<= (next (said ?n)) (does you (say ?n))) (<= terminal (true (said ?n)))
        (<= (goal you 1) (true (said ${wanted})))`;
      const { playouts, score } = await tallyOf(sheet, 200);
      expect(Math.abs(score - 1 / count)).toBeLessThan(4 * Math.sqrt(1 / count / playouts));
    }
  });

  it('counts facts and does arithmetic as the operations dialect asks', () =>
    expectSameGames(
      `role(you) init(control(you)) init(total(0)) number(1) number(2) number(3) number(4)
       legal(flip(N)) :- number(N)
       flip(N) :: lit(N) ==> ~lit(N)
       flip(N) :: ~lit(N) ==> lit(N)
       terminal :- countofall(N,lit(N),3)
       goal(you,S) :- countofall(N,lit(N) & leq(N,2),C) & times(C,50,S)`,
      { lanes: 20, steps: 12 },
    ));

  it('refuses a position that lacks the walls it was built for', async () => {
    const game = gdlGame(`(role you) (init (wall 1)) (<= (next (wall ?x)) (true (wall ?x)))
      (legal you go) (<= terminal (not (true (wall 1)))) (goal you 7)`);
    const bare = game.initial({ position: '' });
    expect((await game.machine(new Slices())).enter(bare)).toBeUndefined();
    expect(await simulateFrom(game, bare, { timeMs: 0 })).toMatchObject({ meanScores: { you: 7 } });
  });

  it('is built a little at a time', async () => {
    const game = gdlGame(demoSheet('pawn-race'));
    let calls = 1;
    while (!(await game.machine(slicesFor(10)))) calls++;
    expect(calls).toBeGreaterThan(2);
  });

  it('leaves a game with endless facts to the reasoner', async () => {
    const game = gdlGame(`(role you) (init (n z)) (legal you go) (goal you 5)
      (<= (next (n (s ?x))) (true (n ?x))) (<= terminal (true (n (s (s z)))))`);
    expect(await game.machine(new Slices())).toBeUndefined();
    expect(await simulateFrom(game, game.initial({}), { timeMs: 0 })).toMatchObject({
      meanLength: 2,
    });
  });

  it('leaves the game to the reasoner where WebAssembly is forbidden', async () => {
    const forbidden = vi
      .spyOn(WebAssembly, 'instantiate')
      .mockRejectedValue(new WebAssembly.CompileError('blocked'));
    const game = gdlGame(demoSheet('tic-tac-toe'));
    const { playouts } = await simulateFrom(game, game.initial({}), { timeMs: 0 });
    forbidden.mockRestore();
    expect(playouts).toBe(1);
  });
});

/** The benchmark covers these: they are too large to compile, or take seconds. */
const HEAVY =
  /^(amazons|atariGo_7x7|chess|laikLee_hex|othello.*|quarto|ruleDepth.*|sudoku|hexPie|kalaha.*)$/;

describeReference('the circuit on published sheets', () => {
  const names = referenceNames('gdl/games', '.kif').filter(
    (name) => !HEAVY.test(name) || process.env.ALL_SHEETS,
  );
  it.each(names)('agrees with the reasoner on %s', (name) =>
    expectSameGames(corpusSheet(name), { lanes: 1, steps: 120 }),
  );

  it.each(referenceNames('gdl/gamemaster', '.hrf'))('agrees with the reasoner on %s.hrf', (name) =>
    expectSameGames(readReference(`gdl/gamemaster/${name}.hrf`), { lanes: 2, steps: 120 }),
  );

  it.each(['connectFour', 'breakthrough', 'pentago', 'chineseCheckers3'])(
    "has Sancho's means for %s",
    async (name) => {
      const expected = JSON.parse(readReference('gdl/speed.json')).games.find(
        ({ game }) => game === name,
      );
      const { length, score } = await tallyOf(corpusSheet(name), 1500);
      expect(Math.abs(length - expected.meanLength)).toBeLessThan(0.4);
      expect(Math.abs(score - expected.meanScores[0])).toBeLessThan(1);
    },
  );
});
