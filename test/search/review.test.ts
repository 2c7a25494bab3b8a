import { expect, it } from 'vitest';
import { analyse, loadGame, Match, review } from '../../src/engine.js';

const backgammon = await loadGame('backgammon');
const LOG = [
  { chance: '31' },
  { role: 'white', action: '8/5 6/5' },
  { role: 'black', action: 'roll' },
  { chance: '61' },
  { role: 'black', action: '13/6' },
  { role: 'white', action: 'roll' },
  { chance: '42' },
  { role: 'white', action: '8/4 6/4' },
  { role: 'black', action: 'double' },
  { role: 'white', action: 'drop' },
];
const played = () => new Match(backgammon, { matchLength: 0 }, LOG);

it('marks the bad play, the early double and the timid drop, and rates both sides', async () => {
  const progress = [];
  const { decisions, roles } = await review(played(), {
    depth: 1,
    onProgress: (done) => progress.push(done),
  });
  expect(decisions.map(({ action, best, mark, counted }) => [action, best, mark, counted])).toEqual(
    [
      ['8/5 6/5', '8/5 6/5', undefined, true],
      ['roll', 'roll', undefined, false],
      ['13/6', '13/7 8/7', 'blunder', true],
      ['roll', 'roll', undefined, expect.any(Boolean)],
      ['8/4 6/4', '8/4 6/4', undefined, true],
      ['double', 'roll', 'blunder', true],
      ['drop', 'take', 'blunder', true],
    ],
  );
  expect(roles.black.pr).toBeCloseTo((500 * (decisions[2].loss + decisions[5].loss)) / 2);
  expect(roles.white.luck).toBeGreaterThan(0.1);
  expect(decisions[2].chance).toBeGreaterThan(decisions[0].chance);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

it('stops when it is cancelled', async () => {
  const controller = new AbortController();
  const onProgress = (done) => done > 0.2 && controller.abort(new Error('enough'));
  await expect(review(played(), { signal: controller.signal, onProgress })).rejects.toThrow(
    'enough',
  );
});

it('finds the losing move of any other game', async () => {
  const match = new Match({
    id: 'race-to-4',
    roles: ['a', 'b'],
    initial: () => ({ total: 0, turn: 'a' }),
    legal: ({ turn }, role) => (role === turn ? ['1', '2'] : []),
    next: ({ total, turn }, add) => ({
      total: total + Number(add),
      turn: turn === 'a' ? 'b' : 'a',
    }),
    scores: ({ total, turn }) =>
      total < 4 ? undefined : { a: +(turn === 'b'), b: +(turn === 'a') },
  });
  match.act('a', '2');
  match.act('b', '2');
  const { decisions, roles } = await review(match);
  expect(decisions.map(({ mark }) => mark)).toEqual(['blunder', undefined]);
  expect(roles.a.pr).toBeUndefined();
});

it('reads a level grid game as even chances, and marks only the move that loses it', async () => {
  const match = new Match(await loadGame('tic-tac-toe'));
  for (const action of ['b2', 'b1', 'a1']) match.act(match.toAct[0], action);
  const { decisions } = await review(match, { depth: 9, timeMs: 100_000 });
  expect(decisions.map(({ chance, mark }) => [chance, mark])).toEqual([
    [expect.toSatisfy((chance) => Math.abs(chance - 0.5) < 0.1), undefined],
    [1, 'blunder'],
    [1, undefined],
  ]);
});

it('looks as far into a poor play that was made as into the best', async () => {
  const match = new Match(backgammon, { matchLength: 0 }, [{ chance: '31' }]);
  const skimmed = await analyse(match);
  const poor = skimmed.at(-1).action;
  match.act('white', poor);
  const [reply] = await analyse(match, { depth: 2 });
  const { decisions } = await review(match);
  expect(decisions[0].loss).toBeCloseTo(skimmed[0].value + reply.value, 5);
  expect(decisions[0].loss).not.toBeCloseTo(skimmed[0].value - skimmed.at(-1).value, 3);
});

it('splits PR into checker and cube play, and leaves out a play that cannot matter', async () => {
  const { roles, decisions } = await review(played(), { depth: 0 });
  expect(roles.black.kinds).toMatchObject({
    checker: { decisions: 1, pr: 500 * decisions[2].loss },
    cube: { decisions: 1, pr: 500 * decisions[5].loss },
  });
  const position = 'XGID=---BBB------------------a-:0:0:1:21:0:0:0:1:10';
  const hopeless = new Match(backgammon, { position }, [{ role: 'white', action: '5/3 4/3' }]);
  expect((await review(hopeless)).decisions).toMatchObject([{ counted: false }]);
});

it('is the same on two threads', async () => {
  expect(await review(played(), { depth: 1, threads: 2 })).toEqual(
    await review(played(), { depth: 1 }),
  );
});
