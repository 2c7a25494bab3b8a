import { describe, expect, it } from 'vitest';
import { gdlGame } from '../../src/games/gdl/game.js';
import { seededRandom } from '../../src/match/random.js';
import { Slices } from '../../src/match/slices.js';
import { GeneralAnalyst } from '../../src/search/general-analyst.js';
import { plainModel } from '../../src/search/plain-model.js';
import { simulateFrom } from '../../src/search/simulate.js';
import { Surveyor } from '../../src/search/tree/survey.js';
import { TreeNode } from '../../src/search/tree/node.js';
import { Tree } from '../../src/search/tree/tree.js';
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
    expect(judgements[0]).toEqual({ action: '2', value: 1 });
    expect(judgements.map(({ action }) => action).sort()).toEqual(['1', '2', '3']);
  });

  it('plays for itself among three roles', async () => {
    expect((await ask(nim(3, ['a', 'b', 'c']), 'a'))[0]).toEqual({ action: '3', value: 1 });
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
    expect((await ask(dilemma, 'b'))[0].action).toBe('grab');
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

  it('keeps its tree within its memory, and reuses it for the next move', async () => {
    const game = gdlGame(demoSheet('pawn-race'));
    const model = await game.machine(new Slices());
    const tree = new Tree(model, 100, 1_000_000);
    const root = tree.nodeAt(model.enter(game.initial({})));
    await tree.grow(root, 30_000, new Slices(), seededRandom(1));
    expect(root.visits).toBe(30_000);
    expect(tree.size).toBeLessThan(2_500);
    const best = model.action(root.position, 0, tree.rank(root, 0)[0].pick);
    expect(
      tree.nodeAt(model.enter(game.next(game.initial({}), best, 'noop'))).visits,
    ).toBeGreaterThan(1000);
  });

  it('proves a win one step ahead of its nodes, by trying every action of a new one', async () => {
    const game = gdlGame(demoSheet('tic-tac-toe'));
    const model = await game.machine(new Slices());
    const position = '(cell 1 1 x) (cell 1 2 x) (cell 2 2 o) (cell 3 1 o) (turn x)';
    const node = new TreeNode(model.enter(game.initial({ position })));
    await new Surveyor(model, () => {}).survey([node], new Slices(), seededRandom(1));
    const endings = node.children.flatMap((child, pick) => [
      [model.action(node.position, 0, pick), child.proof.scores],
    ]);
    expect(endings).toEqual([['(mark 1 3)', [100, 0]]]);
    expect(node.visits).toBe(5);
    expect(node.estimate[0] + node.estimate[1]).toBeCloseTo(100);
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
