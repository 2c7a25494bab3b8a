import { describe, expect, it } from 'vitest';
import { analyse, computerPlayer, loadGame, Match, randomPlayer } from '../../src/engine.js';
import { pick, seededRandom } from '../../src/match/random.js';
import { analystFor } from '../../src/search/analyst-for.js';
import { contest } from '../../tools/bench/grid/contest.js';
import {
  fourInARowPuzzles,
  lossesOverTree,
  reversiPuzzles,
} from '../../tools/bench/grid/solved.js';
import { describeReference, referencePath } from '../reference-data.js';
import { pennies } from '../toy-games.js';

const ENOUGH_MS = 60_000;

/** A random position that many steps before the end of a game that was long enough. */
function nearTheEnd(game, steps, shortest, seed) {
  const random = seededRandom(seed);
  for (;;) {
    const match = new Match(game);
    const over = (action) => game.scores(game.next(match.state, action));
    while (!match.outcome) {
      const legal = match.legal(match.toAct[0]);
      const quiet = legal.filter((action) => !over(action));
      match.act(match.toAct[0], pick(quiet.length > 0 ? quiet : legal, random));
    }
    if (match.log.length < shortest) continue;
    for (let step = 0; step < steps; step++) match.undo();
    return match;
  }
}

/** The role's final lead with best play, by the plain rules alone. */
function minimax(game, state, role, known = new Map()) {
  const scores = game.scores(state);
  if (scores) return scores[role] - scores[game.roles.find((other) => other !== role)];
  const key = JSON.stringify(game.board(state).fields) + game.legal(state, role).length;
  if (!known.has(key)) {
    const mover = game.roles.find((any) => game.legal(state, any).length > 0);
    const values = game
      .legal(state, mover)
      .map((action) => minimax(game, game.next(state, action), role, known));
    known.set(key, mover === role ? Math.max(...values) : Math.min(...values));
  }
  return known.get(key);
}

describe('alpha-beta', () => {
  it.each([
    ['four-in-a-row', 11, 41, 25],
    ['reversi', 7, 60, 6],
    ['addtraction', 5, 34, 6],
  ])(
    'values every action near the end of %s as minimax does',
    async (id, steps, shortest, runs) => {
      const game = await loadGame(id);
      for (let seed = 0; seed < runs; seed++) {
        const match = nearTheEnd(game, steps, shortest, seed);
        const judged = await analyse(match, { timeMs: ENOUGH_MS });
        expect(judged).toHaveLength(match.legal(match.toAct[0]).length);
        for (const { action, value } of judged) {
          const truth = minimax(game, game.next(match.state, action), match.toAct[0]);
          expect(value + 0, `${action} in ${match.position}`).toBe(truth + 0);
        }
      }
    },
  );

  it('never loses tic-tac-toe, whatever the other side does', async () => {
    const game = await loadGame('tic-tac-toe');
    const { endings, lost } = await lossesOverTree(game, await analystFor(game));
    expect(endings).toBeGreaterThan(100);
    expect(lost).toBe(0);
  });

  it.each([
    ['gomoku', 'h8 a1 i8 a3 j8', ['g8', 'k8']],
    ['checkers', 'B:W17,26:B10', ['10-15']],
  ])('gives every action of %s once, best first', async (id, position, best) => {
    const match = new Match(await loadGame(id), { position });
    const judged = await analyse(match, { depth: 4 });
    expect(judged.map(({ action }) => action).sort()).toEqual(match.legal(match.toAct[0]).sort());
    expect(best).toContain(judged[0].action);
  });

  it.each(['four-in-a-row', 'reversi', 'checkers', 'gomoku', 'addtraction'])(
    'plays %s better at each of the levels that count nodes',
    async (id) => {
      const game = await loadGame(id);
      const level = (level) => (seed) => computerPlayer({ level, seed, timeMs: ENOUGH_MS });
      const ladder = [(seed) => randomPlayer({ seed }), level('beginner'), level('intermediate')];
      for (const rung of [1, 2]) {
        const { mean } = await contest(game, [ladder[rung], ladder[rung - 1]], 12, 2);
        expect(mean).toBeGreaterThan(50);
      }
    },
  );

  it('stops when it is aborted', async () => {
    const match = new Match(await loadGame('checkers'));
    const signal = AbortSignal.timeout(20);
    await expect(analyse(match, { depth: 60, signal })).rejects.toThrow(/timeout/);
  });

  it('hands a game with simultaneous moves to the tree search', async () => {
    const match = new Match({ ...pennies, evaluate: () => 0 });
    expect(await analyse(match, { timeMs: 20 })).toHaveLength(2);
  });
});

describeReference('alpha-beta on solved positions', () => {
  const late = ({ position }) => position.length >= 22;
  it.each([
    ['four-in-a-row', () => fourInARowPuzzles(referencePath('grid')).filter(late)],
    ['reversi', () => reversiPuzzles(referencePath('grid'), 14)],
  ])('keeps the result in %s', async (id, puzzles) => {
    const game = await loadGame(id);
    const analyst = await analystFor(game);
    expect(puzzles().length).toBeGreaterThan(5);
    for (const { position, right } of puzzles()) {
      const { state, toAct } = new Match(game, { position });
      const question = { state, role: toAct[0], level: 'expert', timeMs: ENOUGH_MS };
      expect(right, position).toContain(await analyst.choose(question));
    }
  });
});
