import { describe, expect, it } from 'vitest';
import { analyse, loadGame, loadMatch, Match, rollout } from '../../src/engine.js';
import { seededRandom } from '../../src/match/random.js';
import { addTrial, estimateOf, noTrials } from '../../src/search/rollout/sums.js';

const open = (position) => loadMatch(`XGID=${position}:10`, { dice: 'manual' });
const OPENING = '-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0';
const SHORT = { actions: ['24/23 13/10', '8/5, 6/5'], trials: 36, truncate: 3 };

describe('a rollout', () => {
  it('ranks the plays, in any spelling, with their errors and chances', async () => {
    const [best, second] = await rollout(await open(OPENING), SHORT);
    expect([best.action, best.trials, second.action]).toEqual(['8/5 6/5', 36, '24/23 13/10']);
    expect(best.value - second.value).toBeGreaterThan(0.15);
    expect(best.chances.win).toBeCloseTo(0.55, 1);
    // Left in, the luck of three rolls would give several times this.
    expect(best.error).toBeLessThan(0.015);
    expect(best.error).toBeGreaterThan(0.001);
  });

  it('gives one result for one seed: on two threads, alone, and when resumed after an abort', async () => {
    const match = await open(OPENING);
    const whole = await rollout(match, { ...SHORT, seed: 7 });
    expect(await rollout(match, { ...SHORT, seed: 7, threads: 2 })).toEqual(whole);
    const [alone] = await rollout(match, { ...SHORT, seed: 7, actions: ['8/5 6/5'] });
    expect(alone.value).toBe(whole[0].value);
    expect((await rollout(match, { ...SHORT, seed: 8 }))[0].value).not.toBe(whole[0].value);

    const stop = new AbortController();
    let saved;
    const onProgress = (done, soFar) => {
      saved = JSON.stringify(soFar);
      if (done > 0.3) stop.abort(new Error('Enough.'));
    };
    await expect(
      rollout(match, { ...SHORT, seed: 7, signal: stop.signal, onProgress }),
    ).rejects.toThrow('Enough.');
    const resume = JSON.parse(saved);
    expect(resume[0].trials).toBe(12);
    expect(await rollout(match, { trials: 36, resume })).toEqual(whole);
    await expect(rollout(match, { resume, depth: 1 })).rejects.toThrow('another depth');
  });

  // White has two checkers on the two-point and one roll left: 26 throws of 36 win.
  const LAST_ROLL = '--B---------------------a-';

  it.each([
    ['00:0:0:0:0', ['double', 'roll'], { noDouble: 16 / 36, doubleTake: 32 / 36 }],
    ['D:0:0:0:0', ['take', 'drop'], { noDouble: 16 / 36, doubleTake: 32 / 36 }],
    // Black redoubles nothing, and a taken double plays for the match.
    ['00:0:0:0:2', ['double', 'roll'], { noDouble: 16 / 36 }],
  ])('finds the exact cube equities of a last roll, at %s', async (rest, actions, exact) => {
    const match = await open(`${LAST_ROLL}:0:0:1:${rest}`);
    const rollouts = await match.game.rollouts();
    const played = new Set();
    function run(job) {
      for (let at = 0; at < job.count; at++) played.add(`${job.line} ${job.first + at}`);
      return rollouts.run(job);
    }
    const results = await rollout(match, { trials: 36, run });
    // With the luck taken out, the equities alone would not show that a throw was played twice.
    expect(played.size).toBe(2 * 36);
    expect(results.map(({ action }) => action)).toEqual(actions);
    for (const [way, equity] of Object.entries(exact))
      expect(results[0].cube[way]).toBeCloseTo(equity, 4);
    expect(results[0].error).toBeLessThan(1e-6);
  });

  it('lets the other side use the cube', async () => {
    // Whatever white rolls, black is then a clear favourite with two rolls to go, and cashes.
    const board = '------E----------------d--';
    const [owned] = await rollout(await open(`${board}:1:-1:1:21:0:0:0:0`), { trials: 36 });
    expect(owned.value).toBeCloseTo(-1, 3);
    const race = '---BBB--------------bbb---';
    const values = [];
    for (const owner of [1, -1])
      values.push(
        (
          await rollout(await open(`${race}:1:${owner}:1:21:0:0:0:0`), {
            trials: 36,
            actions: ['5/3 4/3'],
          })
        )[0].value,
      );
    expect(values[0] - values[1]).toBeGreaterThan(0.1);
  });

  it('looks ahead when asked to, and agrees with the search', async () => {
    const match = await open('-a-BBBC----AbD--bc-d-c-A--:0:0:-1:64:2:0:0:7');
    const [judged] = await analyse(match);
    const [rolled] = await rollout(match, {
      actions: [judged.action],
      depth: 1,
      truncate: 1,
      trials: 36,
    });
    expect(Math.abs(rolled.value - judged.value)).toBeLessThan(0.03);
  });

  it.each([
    [{ trials: 0 }, 'trials is a whole number from 1'],
    [{ depth: 1.5 }, 'depth is a whole number'],
    [{ threads: 0 }, 'threads is a whole number'],
    [{ actions: ['24/10'] }, 'cannot be played with 3-1'],
    [{ actions: [] }, 'at least one action'],
  ])('refuses %j', async (options, message) => {
    await expect(rollout(await open(OPENING), options)).rejects.toThrow(message);
  });

  it('says so when the game has none', async () => {
    await expect(rollout(new Match(await loadGame('reversi')))).rejects.toThrow('has no rollouts');
  });
});

describe('the standard error', () => {
  const coverageOf = (estimates, truth) =>
    estimates.filter(({ value, error }) => Math.abs(value - truth) <= 1.96 * error).length /
    estimates.length;

  it.each([72, 100, 360])('covers the truth 95 times in 100 with %i trials in strata', (count) => {
    const random = seededRandom(count);
    const estimates = Array.from({ length: 1000 }, () => {
      const offsets = Array.from({ length: 36 }, (_, stratum) => [
        random(),
        stratum / 35 - 0.5,
      ]).sort(([a], [b]) => a - b);
      const sums = noTrials(36);
      for (let trial = 0; trial < count; trial++)
        addTrial(sums, [offsets[trial % 36][1] + random() - 0.5]);
      return estimateOf(sums);
    });
    expect(Math.abs(coverageOf(estimates, 0) - 0.95)).toBeLessThan(0.025);
  });

  it('is as large as the spread between real rollouts', async () => {
    const match = await open('--BbBBB-A-----------bb----:0:0:1:00:0:0:0:1');
    const estimates = [];
    for (let seed = 0; seed < 30; seed++)
      estimates.push(...(await rollout(match, { trials: 72, truncate: 2, seed })));
    const meanOf = (of) => estimates.reduce((sum, one) => sum + of(one), 0) / estimates.length;
    const mean = meanOf(({ value }) => value);
    const ratio = Math.sqrt(
      meanOf(({ value }) => (value - mean) ** 2) / meanOf(({ error }) => error ** 2),
    );
    expect(Math.abs(ratio - 1)).toBeLessThan(0.3);
    expect(coverageOf(estimates, mean)).toBeGreaterThan(0.85);
  });
});
