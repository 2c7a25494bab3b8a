import { describe, expect, it } from 'vitest';
import { gdlGame } from '../../src/games/gdl/game.js';
import { seededRandom } from '../../src/match/random.js';
import { nextTask, Slices } from '../../src/match/slices.js';
import { GeneralAnalyst } from '../../src/search/general-analyst.js';
import { plainModel } from '../../src/search/plain-model.js';
import { simulateFrom } from '../../src/search/simulate.js';
import { corpusSheet, demoSheet } from '../games/gdl/sheets.js';
import { describeReference } from '../reference-data.js';

/** So long that a count of playouts or a proof ends every search here, and never the clock. */
const timeMs = 40_000;

const ask = (game, role, level = 'advanced', state = game.initial({})) =>
  new GeneralAnalyst(game).analyse({ state, role, level, timeMs, seed: 1 });

/** Each takes one to three of the sticks in turn; who takes the last wins. */
const nim = (sticks, roles = ['first', 'second']) => ({
  id: 'nim',
  roles,
  initial: () => ({ sticks, turn: 0 }),
  legal: (state, role) =>
    role === roles[state.turn] ? ['1', '2', '3'].slice(0, state.sticks) : [],
  next: (state, taken) => ({ sticks: state.sticks - taken, turn: (state.turn + 1) % roles.length }),
  scores: (state) =>
    state.sticks > 0
      ? undefined
      : Object.fromEntries(
          roles.map((role, seat) => [role, Number((seat + 1) % roles.length === state.turn)]),
        ),
});

/** Keep 4 points, or gamble for 10. */
const wager = (odds) => ({
  id: 'wager',
  roles: ['you'],
  initial: () => 'choosing',
  legal: (state) => (state === 'choosing' ? ['keep', 'gamble'] : []),
  chance: (state) => (state === 'gamble' ? { win: odds, lose: 1 - odds } : undefined),
  next: (_, action) => action,
  scores: (state) => ({ keep: { you: 4 }, win: { you: 10 }, lose: { you: 0 } })[state],
});

async function solve(text) {
  const game = gdlGame(text);
  const analyst = new GeneralAnalyst(game);
  const [role] = game.roles;
  let state = game.initial({});
  while (!game.scores(state)) {
    state = game.next(
      state,
      await analyst.choose({ state, role, level: 'expert', timeMs, seed: 1 }),
    );
  }
  return game.scores(state)[role];
}

describe('the tree search', () => {
  it.each(['x', 'o'])('never loses tic-tac-toe as %s, whatever the other plays', async (role) => {
    const game = gdlGame(demoSheet('tic-tac-toe'));
    const analyst = new GeneralAnalyst(game);
    async function worstFrom(state) {
      if (game.scores(state)) return game.scores(state)[role];
      const mine = await analyst.choose({ state, role, level: 'expert', timeMs, seed: 1 });
      let worst = 100;
      for (const theirs of game.legal(state, role === 'x' ? 'o' : 'x')) {
        const moves = role === 'x' ? [mine, theirs] : [theirs, mine];
        worst = Math.min(worst, await worstFrom(game.next(state, ...moves)));
      }
      return worst;
    }
    expect(await worstFrom(game.initial({}))).toBe(50);
  });

  it('proves a win through transpositions, and lists every action best first', async () => {
    const judgements = await ask(nim(30), 'first', 'expert');
    expect(judgements[0]).toMatchObject({ action: '2', value: 1, winChance: 1, error: 0 });
    expect(judgements[0].line.reduce((left, taken) => left - taken, 28)).toBe(0);
    expect(judgements.map(({ action }) => action).sort()).toEqual(['1', '2', '3']);
  });

  it('keeps apart two questions that overlap', async () => {
    const analyst = new GeneralAnalyst(nim(0));
    const best = async (sticks) => {
      const question = {
        state: { sticks, turn: 0 },
        role: 'first',
        level: 'expert',
        timeMs,
        seed: 1,
      };
      return (await analyst.analyse(question))[0].action;
    };
    await best(5);
    expect(await Promise.all([33, 34, 35].map(best))).toEqual(['1', '2', '3']);
  });

  it('plays for itself among three roles', async () => {
    expect((await ask(nim(3, ['a', 'b', 'c']), 'a'))[0]).toMatchObject({ action: '3', value: 1 });
  });

  it.each([
    [0.2, 'keep'],
    [0.7, 'gamble'],
  ])('weighs chance: at odds of %f it plays %s', async (odds, action) => {
    expect((await ask(wager(odds), 'you'))[0].action).toBe(action);
  });

  it('finds the dominant action of a simultaneous step', async () => {
    const payoffs = {
      'share share': [3, 3],
      'share grab': [0, 5],
      'grab share': [5, 0],
      'grab grab': [1, 1],
    };
    const dilemma = {
      id: 'dilemma',
      roles: ['a', 'b'],
      initial: () => '',
      legal: () => ['share', 'grab'],
      next: (_, ...actions) => actions.join(' '),
      scores: (state) => (state ? { a: payoffs[state][0], b: payoffs[state][1] } : undefined),
    };
    for (let seed = 0; seed < 10; seed++) {
      const question = { state: '', role: 'b', level: 'advanced', timeMs, seed };
      const [grab, share] = await new GeneralAnalyst(dilemma).analyse(question);
      expect(grab.action).toBe('grab');
      expect(grab.winChance - share.winChance).toBeCloseTo(0.5);
    }
  });

  it('gambles on the circuit when only a five can win', async () => {
    const game = gdlGame(demoSheet('dice-race'));
    const state = game.initial({ position: '(at hare 5) (at tortoise 9) (turn hare) (turns 6)' });
    expect((await ask(game, 'hare', 'advanced', state))[0].action).toBe('gamble');
  });

  it('gets out of a game whose positions repeat', async () => {
    const stalling = {
      ...nim(3),
      legal: (state, role) => (role === nim(3).roles[state.turn] ? ['0', '3'] : []),
    };
    expect((await ask(stalling, 'first', 'expert'))[0].action).toBe('3');
  });

  it('gives a true winning chance, whatever the scores are', async () => {
    // Half of all games are won by 1 point, a quarter drawn, and a quarter lost by 100.
    const results = { win: [1, 0], draw: [7, 7], lose: [0, 100] };
    const lopsided = {
      id: 'lopsided',
      roles: ['a', 'b'],
      initial: () => '',
      legal: (state, role) => (state === '' && role === 'a' ? ['play', 'yield'] : []),
      chance: (state) => (state === 'play' ? { win: 2, draw: 1, lose: 1 } : undefined),
      next: (_, action) => (action === 'yield' ? 'lose' : action),
      scores: (state) => results[state] && { a: results[state][0], b: results[state][1] },
    };
    const [play, yielded] = await ask(lopsided, 'a');
    expect(play.winChance).toBeCloseTo(0.625, 1);
    expect(play.samples + yielded.samples).toBe(4000);
    expect(Math.abs(play.value - 2.25)).toBeLessThan(play.error);
    expect(yielded).toMatchObject({ value: 0, winChance: 0, error: 0 });
  });

  it('stops when it is aborted', async () => {
    const game = gdlGame(demoSheet('pawn-race'));
    const controller = new AbortController();
    const question = {
      state: game.initial({}),
      role: 'south',
      level: 'expert',
      timeMs,
      signal: controller.signal,
    };
    const answer = new GeneralAnalyst(game).analyse(question);
    setTimeout(() => controller.abort(new Error('enough')), 50);
    await expect(answer).rejects.toThrow('enough');
  });

  it('answers with no time at all', async () => {
    const game = gdlGame(demoSheet('pawn-race'));
    const state = game.initial({});
    const action = await new GeneralAnalyst(game).choose({
      state,
      role: 'south',
      level: 'expert',
      limitMs: 0,
    });
    expect(game.legal(state, 'south')).toContain(action);
  });
});

describe('the puzzle search', () => {
  const steps = Array.from({ length: 14 }, (_, at) => `(after ${at} ${at + 1})`).join(' ');
  const clock = `(role you) ${steps} (init (step 0)) (<= (next (step ?n)) (true (step ?m)) (after ?m ?n))`;

  it('opens a lock that random play would not', async () => {
    const lock = `${clock} (init (open 0)) (key a) (key b) (key c) (key d) (<= (legal you ?key) (key ?key))
      (<= (next (open ?n)) (does you c) (true (open ?m)) (after ?m ?n))
      (<= terminal (true (step 14))) (<= (goal you 100) (true (open 14)))`;
    expect(await solve(lock)).toBe(100);
  });

  it('waits, when the same position is worth more later', async () => {
    const patience = `${clock} (legal you wait) (legal you stop) (<= (next done) (does you stop))
      (<= terminal (or (true done) (true (step 14)))) (<= (goal you 100) (true (step 9)))`;
    expect(await solve(patience)).toBe(100);
  });
});

describe('simulating', () => {
  it('leaves no other thread at work after an abort while that warms up', async () => {
    const game = gdlGame(demoSheet('tic-tac-toe'));
    const [thread] = await game.searchThreads(1);
    const { simulate } = thread;
    const stop = new AbortController();
    let theirs;
    await game.machine(new Slices());
    thread.warmUp = () => nextTask().then(() => stop.abort(new Error('Enough.')));
    thread.simulate = (...values) => (theirs = simulate.apply(thread, values));
    const options = { timeMs: 1000, threads: 2, signal: stop.signal };
    await expect(simulateFrom(game, game.initial({}), options)).rejects.toThrow('Enough.');
    expect(await theirs).toBeUndefined();
  });

  it('gives the means of random play for any game', async () => {
    const looks = Array(4000).fill(false);
    const slices = Object.defineProperty(new Slices(), 'expired', {
      get: () => looks.pop() ?? true,
    });
    const model = plainModel(wager(0.2));
    const { playouts, steps, scores } = await model.simulate(
      model.enter('choosing'),
      slices,
      seededRandom(1),
    );
    expect(steps).toBe(playouts);
    expect(Math.abs(scores[0] / playouts - 3)).toBeLessThan(0.2);
  });

  it('reports a game that never ends', async () => {
    const endless = { ...nim(3), next: (state) => state };
    await expect(simulateFrom(endless, endless.initial(), { timeMs: 0 })).rejects.toThrow(
      'did not end',
    );
  });
});

describeReference('published puzzles', () => {
  it.each(['eightPuzzle', 'hanoi', 'knightsTour', 'maze', 'buttons', 'sudokuGrade1'])(
    'reaches the top goal of %s',
    async (name) => expect(await solve(corpusSheet(name))).toBe(100),
  );
});
