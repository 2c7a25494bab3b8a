import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { exportMatch, loadMatch, review, rollout } from '../../../src/engine.js';
import { processorMs } from '../cpu-clock.js';
import { findProgram } from '../peer.js';
import { report, runParts } from '../report.js';
import { Sample } from '../sample.js';
import { rollOutInGnubg } from './gnubg.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { trials: { type: 'string', default: '324' }, seed: { type: 'string', default: '1' } },
});
const [trials, seed] = [Number(values.trials), Number(values.seed)];

/** Runs on one thread and on two. */
const PAIRS = 5;

const POSITIONS = {
  'an opening play': 'XGID=-b----E-C---eE---c-e----B-:0:0:1:41:0:0:0:0:10',
  'a middle game at a score': 'XGID=-a-BBBC----AbD--bc-d-c-A--:0:0:-1:64:2:0:0:7:10',
  'a blitz, the cube': 'XGID=b--B-BC-A---dE---c-e----B-:0:0:1:00:0:0:0:0:10',
  'a holding game, the cube': 'XGID=---BBbCBB----D---bbcbbb---:0:0:1:00:0:0:0:0:10',
  'a back game, the cube': 'XGID=-b-bBBCCB----C--a-bcbba---:0:0:1:00:1:2:0:7:10',
  'a race, the cube': 'XGID=--ABCCCBA--------bbccca-a-:0:0:1:00:0:0:0:0:10',
};

/** The time to a given standard error is in proportion to the time taken and the error squared. */
const costOf = (seconds: number, errors: number[]) =>
  seconds * errors.reduce((sum, error) => sum + error ** 2, 0);

async function speed(): Promise<void> {
  const program = findProgram('gnubg');
  if (!program) return report('time to one standard error', 'skipped: gnubg is not installed');
  await rollout(await loadMatch(POSITIONS['an opening play']), { trials: 12 });
  const ratios = new Sample();
  for (const [name, position] of Object.entries(POSITIONS)) {
    const match = await loadMatch(position);
    const kind = name.endsWith('cube') ? 'cube' : 'move';
    const theirs = rollOutInGnubg(program, {
      id: await exportMatch(match, 'gnubg-id'),
      kind,
      trials,
      seed,
    });
    const actions = kind === 'move' ? theirs.lines.map(({ action }) => action!) : undefined;
    const began = processorMs();
    const results = await rollout(match, { actions, trials, seed });
    const seconds = (processorMs() - began) / 1000;
    const [{ cube, cubeErrors }] = results;
    const ours = cube
      ? (['noDouble', 'doubleTake'] as const).map((way) => ({
          value: cube[way],
          error: cubeErrors![way],
        }))
      : results;
    const errorsOf = (lines: { error: number }[]) => lines.map(({ error }) => error);
    ratios.add(costOf(seconds, errorsOf(ours)) / costOf(theirs.seconds, errorsOf(theirs.lines)));
    report(name, ratios.values.at(-1)!.toFixed(2));
    for (const [who, time, lines] of [
      ['ours', seconds, ours],
      ['gnubg', theirs.seconds, theirs.lines],
    ] as const) {
      const figures = lines.map(({ value, error }) => `${value.toFixed(3)} ± ${error.toFixed(3)}`);
      report(`  ${who}, ${time.toFixed(1)} s`, figures.join(', '));
    }
  }
  report("processor time to one standard error, over gnubg's", ratios.spread(2));
}

/** How often a short rollout's interval holds the mean of the others. */
async function coverage(): Promise<void> {
  const [runs, each] = [60, 72];
  let [held, all] = [0, 0];
  for (const position of Object.values(POSITIONS).slice(-3)) {
    const match = await loadMatch(position);
    const found = [];
    for (let run = 0; run < runs; run++) {
      const [{ cube, cubeErrors }] = await rollout(match, { trials: each, seed: `${seed} ${run}` });
      found.push({ cube: cube!, errors: cubeErrors! });
    }
    for (const way of ['noDouble', 'doubleTake'] as const) {
      const mean = found.reduce((sum, { cube }) => sum + cube[way], 0) / runs;
      // Each run is a part of that mean, and so a little nearer to it than to the truth.
      const reach = 1.96 * Math.sqrt(1 - 1 / runs);
      held += found.filter(
        ({ cube, errors }) => Math.abs(cube[way] - mean) <= reach * errors[way],
      ).length;
      all += runs;
    }
  }
  report(
    `95% intervals of ${each} trials that hold the mean`,
    `${((100 * held) / all).toFixed(1)}% of ${all}`,
  );
}

/** By the wall clock, so it needs two idle cores. */
async function threads(): Promise<void> {
  const position = await loadMatch(POSITIONS['an opening play']);
  const match = await loadMatch(
    readFileSync(new URL('../../../demo/matches/backgammon.mat', import.meta.url)),
  );
  const tasks = {
    rollout: (threads: number) => rollout(position, { actions: ['24/23 13/9'], seed, threads }),
    review: (threads: number) => review(match, { depth: 3, threads }),
  };
  for (const [name, task] of Object.entries(tasks)) {
    const timeOn = async (count: number) => {
      const began = performance.now();
      await task(count);
      return performance.now() - began;
    };
    const gains = new Sample();
    for (let run = 0; run < PAIRS; run++) {
      const [one, two] = [await timeOn(1), await timeOn(2)];
      console.error(`  ${one.toFixed(0)} ms over ${two.toFixed(0)} ms`);
      gains.add(one / two);
    }
    report(`${name}: two threads over one`, gains.spread(2));
  }
}

await runParts({ speed, coverage, threads }, positionals);
