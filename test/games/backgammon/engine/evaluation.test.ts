import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { checkersOn } from '../../../../src/games/backgammon/checkers.js';
import { createEngine } from '../../../../src/games/backgammon/engine/engine.js';
import { encode, INPUT_COUNT } from '../../../../src/games/backgammon/engine/inputs.js';
import { plainKernel, simdKernel } from '../../../../src/games/backgammon/engine/kernel.js';
import { matchEquity } from '../../../../src/games/backgammon/engine/match-equity.js';
import { OWN, positionFor, ROLLS } from '../../../../src/games/backgammon/engine/position.js';
import { newResults } from '../../../../src/games/backgammon/engine/results.js';
import { loadWeights, parseWeights } from '../../../../src/games/backgammon/engine/weights.js';
import { legalPlays } from '../../../../src/games/backgammon/plays.js';
import { COMPILER, compileTrainer } from '../../../../tools/train-backgammon/compile.js';
import { makeTrainerWeights, makeWeights } from '../../../../tools/train-backgammon/pack.js';
import { randomRolls } from './positions.js';

const weights = await loadWeights();
const { judge, scout } = await createEngine(weights, simdKernel);
const rolls = randomRolls(12);
const largestGap = (a, b) => Math.max(...[...a].map((value, index) => Math.abs(value - b[index])));

describe('the net', () => {
  it('gives the same with and without WebAssembly', async () => {
    const plain = await createEngine(weights, plainKernel);
    for (const { position } of rolls) {
      const results = judge.evaluate(position, newResults());
      expect(largestGap(results, plain.judge.evaluate(position, newResults()))).toBeLessThan(1e-4);
      expect(results.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 4);
    }
  });

  it('survives being written and read again', async () => {
    const again = await parseWeights(new Blob([makeWeights(weights)]));
    const gap = largestGap(weights.scout[1].weights, again.scout[1].weights);
    expect(gap).toBeLessThan(0.01);
  });

  it('is a small download', () => {
    const file = new URL('../../../../src/games/backgammon/engine/weights.bin', import.meta.url);
    expect(readFileSync(file).length).toBeLessThan(250_000);
  });
});

describe('the scout', () => {
  it('lists only legal plays, each once, and all of them when they are few', () => {
    for (const { checkers, side, dice, position } of rolls) {
      const legal = legalPlays(checkers, side, dice).map((play) =>
        positionFor(play.checkers, 1 - side).join(),
      );
      scout.enter(position);
      scout.shortlist(...dice);
      const listed = scout.plays.slice(0, scout.count).map((play) => play.join());
      expect(new Set(listed).size).toBe(Math.min(legal.length, scout.plays.length));
      expect(legal).toEqual(expect.arrayContaining(listed));
    }
  });
});

describe('the bear-off table', () => {
  const far = checkersOn({ 1: 1 });
  const known = new Map();

  /** The plain way: the mean over all rolls of the best legal play. */
  function meanRolls(own) {
    if (own[0] === 15) return 0;
    if (!known.has(own.join())) {
      const best = ({ high, low }) =>
        Math.min(...legalPlays([own, far], 0, [high, low]).map((it) => meanRolls(it.checkers[0])));
      known.set(
        own.join(),
        ROLLS.reduce((sum, roll) => sum + (best(roll) * roll.ways) / 36, 1),
      );
    }
    return known.get(own.join());
  }

  it('agrees with a plain search', () => {
    meanRolls(checkersOn({ 6: 3, 5: 1, 4: 2 }));
    expect(known.size).toBeGreaterThan(300);
    for (const [key, mean] of known) {
      const position = positionFor([key.split(',').map(Number), far], 0);
      expect(judge.bearoff.meanRolls(position, OWN)).toBeCloseTo(mean, 9);
    }
  });

  it('knows that 19 rolls of 36 bear off the five-point and the two-point', () => {
    const position = positionFor([checkersOn({ 5: 1, 2: 1 }), far], 0);
    expect(judge.evaluate(position, newResults())[0]).toBeCloseTo(19 / 36, 6);
  });

  it('counts the gammon that a miss gives away', () => {
    const position = positionFor([checkersOn({ 6: 15 }), far], 0);
    expect(judge.evaluate(position, newResults())[4]).toBeCloseTo(19 / 36, 6);
  });
});

describe('the match equity table', () => {
  it('has the well-known figures', () => {
    expect(matchEquity(2, 1, false)).toBeCloseTo(0.323, 3);
    expect(matchEquity(2, 4, false)).toBeCloseTo(0.669, 3);
    expect(matchEquity(2, 1, true)).toBeCloseTo(0.488, 3);
  });

  it('is symmetric and never rewards losing a point, at any length', () => {
    for (let away = 2; away < 70; away++) {
      for (let other = 2; other < 70; other++) {
        const equity = matchEquity(away, other, false);
        expect(equity + matchEquity(other, away, false)).toBeCloseTo(1, 9);
        expect(matchEquity(away - 1, other, false)).toBeGreaterThan(equity);
      }
    }
  });
});

const hasCompiler = spawnSync(COMPILER, ['--version']).status === 0;

describe.skipIf(!hasCompiler)('the native trainer (skipped without a C++ compiler)', () => {
  const folder = mkdtempSync(join(tmpdir(), 'trainer-'));
  let trainer;
  beforeAll(() => void (trainer = compileTrainer(folder)));
  afterAll(() => rmSync(folder, { recursive: true }));

  it('has the same inputs and outputs as the engine', async () => {
    // The trainer plays with the top 16 bits of each weight, so both get only those.
    const coarse = structuredClone(weights);
    for (const layer of coarse.judge) {
      const words = new Uint32Array(layer.weights.buffer);
      words.set(words.map((word) => word & 0xffff0000));
    }
    const { judge } = await createEngine(coarse, simdKernel);
    writeFileSync(join(folder, 'weights'), makeTrainerWeights(coarse));
    const input = rolls.map(({ position }) => position.join(' ')).join('\n');
    const answer = execFileSync(trainer, ['probe', join(folder, 'weights')], {
      input,
      maxBuffer: 1e8,
    });
    const lines = answer.toString().trim().split('\n');
    expect(lines).toHaveLength(rolls.length);
    const inputs = new Float32Array(INPUT_COUNT);
    rolls.forEach(({ position }, index) => {
      const native = lines[index].trim().split(' ').map(Number);
      encode(position, judge.bearoff, inputs);
      expect(largestGap(inputs, native)).toBeLessThan(1e-4);
      const results = judge.evaluate(position, newResults());
      expect(largestGap(results, native.slice(INPUT_COUNT))).toBeLessThan(1e-4);
    });
  });

  it('gives the same weights from a seed, on any number of threads, and resumes', () => {
    const train = (rounds, threads) => {
      const log = execFileSync(trainer, ['train', folder, '7', rounds, threads]).toString();
      return { log, weights: readFileSync(join(folder, 'weights')) };
    };
    const straight = train('2', '1');
    rmSync(join(folder, 'checkpoint'));
    expect(train('1', '2').weights.equals(straight.weights)).toBe(false);
    const resumed = train('2', '2');
    expect(resumed.log).toContain('round 2 of 2, 600 games');
    expect(resumed.weights.equals(straight.weights)).toBe(true);
  });
});
