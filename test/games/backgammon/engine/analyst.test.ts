import { describe, expect, it } from 'vitest';
import { analyse, computerPlayer, loadGame, Match, playMatch } from '../../../../src/engine.js';
import { randomPlayer } from '../../../../src/engine.js';
import { rateCheckerPlay, rateCubePlay } from '../../../../tools/bench/backgammon/decisions.js';
import { readDecisions } from '../../../../tools/bench/backgammon/decisions.js';
import { describeReference, referencePath } from '../../../reference-data.js';

const game = await loadGame('backgammon');
const analyst = await game.analyst();
const START = '-b----E-C---eE---c-e----B-';

const at = (xgid) => new Match(game, { position: `XGID=${xgid}`, seed: 1 });
const choice = (match) =>
  analyst.choose({ state: match.state, role: match.toAct[0], level: 'expert' });

async function values(match, options) {
  const judgements = await analyse(match, options);
  return Object.fromEntries(judgements.map(({ action, value }) => [action, value]));
}

describe('checker play', () => {
  it.each([0, 1, 2, 3])('makes the five-point with an opening 31 at depth %i', async (depth) => {
    const match = at(`${START}:0:0:1:31:0:0:0:0:10`);
    const judgements = await analyse(match, { depth });
    const equities = judgements.map(({ value }) => value);
    expect(judgements.map(({ action }) => action).sort()).toEqual(match.legal('white').sort());
    expect(equities).toEqual(equities.toSorted((a, b) => b - a));
    expect(judgements[0].action).toBe('8/5 6/5');
    expect(judgements[0].value).toBeCloseTo(0.21, 1);
    expect(judgements[0].chances.win).toBeCloseTo(0.55, 1);
  });

  it('has an answer when time runs out', async () => {
    const [best] = await analyse(at(`${START}:0:0:1:31:0:0:0:0:10`), { depth: 9, timeMs: 0 });
    expect(best.action).toBe('8/5 6/5');
  });

  it('stops when it is aborted', async () => {
    const signal = AbortSignal.timeout(30);
    const search = analyse(at(`${START}:0:0:1:21:0:0:0:0:10`), { depth: 9, signal });
    await expect(search).rejects.toMatchObject({ name: 'TimeoutError' });
  });

  it('gives the same answers to searches that run at once', async () => {
    const matches = ['21', '44', '65'].map((dice) => at(`${START}:0:0:1:${dice}:0:0:0:0:10`));
    const together = await Promise.all(matches.map((match) => analyse(match)));
    for (const [index, match] of matches.entries()) {
      expect(await analyse(match)).toEqual(together[index]);
    }
  });

  it('bears off when the game is won anyway', async () => {
    expect(await choice(at('-B---A-------------a-k----:0:0:1:51:0:0:0:1:10'))).toBe('5/off 1/off');
  });

  it.each(['beginner', 'advanced'])('beats random play as %s', async (level) => {
    const match = new Match(game, { seed: 2, matchLength: 5 });
    const players = { white: computerPlayer({ level, seed: 1 }), black: randomPlayer({ seed: 1 }) };
    const onFault = (fault) => expect.fail(fault.message);
    expect((await playMatch(match, players, { onFault })).winners).toEqual(['white']);
  });
});

describe('the cube', () => {
  it('sees a double from the opening position as an error of about 0.28', async () => {
    const { roll, double } = await values(at(`${START}:0:0:1:00:0:0:0:0:10`));
    expect(roll - double).toBeCloseTo(0.28, 1);
  });

  it('plays on when too good to double', async () => {
    const { roll, double } = await values(at('-A-Bb-DBB---bBa---bcbbaA-A:0:0:-1:00:4:0:0:0:8'));
    expect(double).toBe(1);
    expect(roll).toBeGreaterThan(1.05);
  });

  it('cashes the same position under the Jacoby rule', async () => {
    expect(await choice(at('-A-Bb-DBB---bBa---bcbbaA-A:0:0:-1:00:4:0:1:0:8'))).toBe('double');
  });

  it('is exact on the last roll', async () => {
    const match = at('--A--A------------------a-:0:0:1:00:0:0:0:0:10');
    const { roll, double } = await values(match);
    expect([roll, double]).toEqual([expect.closeTo(2 / 36, 5), expect.closeTo(4 / 36, 5)]);
    match.act('white', 'double');
    expect(await values(match)).toEqual({ take: expect.closeTo(-4 / 36, 5), drop: -1 });
  });

  it.each([1, 2, 3, 4, 5])('doubles at once after the Crawford game, from %i-6', async (score) => {
    expect(await choice(at(`-b----E-C---eE---b-db---B-:0:0:1:00:${score}:6:0:7:10`))).toBe(
      'double',
    );
  });

  it('uses the free drop at an even score, and not at an odd one', async () => {
    const doubledAt = (score) => {
      const match = at(`-b---BD-B---eE--ab-e----B-:0:0:1:00:${score}:6:0:7:10`);
      match.act('white', 'double');
      return choice(match);
    };
    expect([await doubledAt(5), await doubledAt(4)]).toEqual(['drop', 'take']);
  });
});

describe('resigning', () => {
  it.each([
    ['a lost race', '------N-----------------b-:0:0:1:00:0:0:0:0:10', 'resign 1'],
    ['a certain gammon', '------I------F----------b-:0:0:1:21:0:0:0:0:10', 'resign 2'],
    ['a certain backgammon', '------I---------------F-b-:0:0:1:00:0:0:0:0:10', 'resign 3'],
    ['a gammon that does not count', '------NA----------------d-:0:0:1:00:0:0:1:0:10', 'resign 1'],
    ['a gammon that might be saved', '------NA----------------d-:0:0:1:00:0:5:0:7:10', 'roll'],
    ['a race that double sixes win', '------D-----------------b-:0:0:1:00:0:0:0:0:10', 'roll'],
  ])('in %s', async (_, xgid, action) => {
    expect(await choice(at(xgid))).toBe(action);
  });

  it.each([
    [1, 'reject'],
    [2, 'accept'],
  ])('for %i when a gammon is certain gets "%s"', async (points, answer) => {
    const match = at('------I------F----------b-:0:0:1:00:0:0:0:0:10');
    match.act('white', `resign ${points}`);
    expect(await choice(match)).toBe(answer);
  });

  it('is not offered again once it has been rejected', async () => {
    const match = at('------N-----------------d-:0:0:1:21:0:0:0:1:10');
    const black = { think: () => true, getTurn: (view) => view.legal().at(-1) };
    await playMatch(match, { white: computerPlayer(), black });
    expect(match.events.filter((event) => event.type === 'resign')).toHaveLength(1);
    expect(match.events.at(-2)).toMatchObject({ type: 'win', reason: 'single' });
  });
});

describeReference('strength on the reference decisions', () => {
  const { checker, cube } = readDecisions(referencePath('backgammon/decisions.jsonl.gz'));

  it('has a checker PR under 2.2 by the net alone', async () => {
    const { all } = await rateCheckerPlay(analyst, checker, { level: 'expert', depth: 0 });
    expect(all.mean).toBeLessThan(2.2);
  });

  it.each([
    ['beginner', 20],
    ['intermediate', 12],
    ['advanced', 6],
  ])('plays as %s within a quarter of PR %i', async (level, target) => {
    const { all } = await rateCheckerPlay(analyst, checker, { level });
    expect(Math.abs(all.mean / target - 1)).toBeLessThan(0.25);
  });

  it('doubles and takes with a PR under 1.2 as expert', async () => {
    const sample = cube.filter((_, index) => index % 12 === 0);
    const { doubling, taking } = await rateCubePlay(analyst, sample, { level: 'expert' });
    expect(Math.max(doubling.mean, taking.mean)).toBeLessThan(1.2);
  });
});
