import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadAnalyst } from '../../../src/games/backgammon/engine/analyst.js';
import { createEngine } from '../../../src/games/backgammon/engine/engine.js';
import { loadWeights } from '../../../src/games/backgammon/engine/weights.js';
import { findProgram } from '../peer.js';
import { report, runParts } from '../report.js';
import { Sample } from '../sample.js';
import { errorsAgainst } from './accuracy.js';
import { measureInChromium } from './browser.js';
import { rateCheckerPlay, rateCubePlay, readDecisions, type Strength } from './decisions.js';
import { Duel } from './duel.js';
import { Gnubg } from './gnubg.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    decisions: { type: 'string', default: '../shared/backgammon/decisions.jsonl.gz' },
    rollouts: { type: 'string', default: '../shared/backgammon/rollouts.jsonl' },
    /** In place of 20,000 at 0 plies and 1,000 at 2. */
    games: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});

async function rate(...rows: [name: string, strength: Strength][]) {
  if (!existsSync(values.decisions)) return report('ratings', `skipped: no ${values.decisions}`);
  const { checker, cube } = readDecisions(values.decisions);
  const analyst = await loadAnalyst();
  for (const [name, strength] of rows) {
    const { all, byClass } = await rateCheckerPlay(analyst, checker, strength);
    report(`checker PR, ${name}`, `${all.describe(2)} of ${checker.length}`);
    if (name !== 'expert') continue;
    for (const [kind, sample] of Object.entries(byClass)) {
      report(`  ${kind}`, `${sample.describe(2)} of ${sample.values.length}`);
    }
    for (const [kind, sample] of Object.entries(await rateCubePlay(analyst, cube, strength))) {
      report(`${kind} PR, expert`, `${sample.describe(2)} of ${cube.length}`);
    }
  }
}

async function duel(depth: number, usualGames: number): Promise<void> {
  const what = `${depth} plies against gnubg's ${depth}`;
  const program = findProgram('gnubg');
  if (!program) return report(what, 'skipped: gnubg is not installed');
  const games = Number(values.games ?? usualGames);
  const gnubg = new Gnubg(program);
  const duel = new Duel(
    await createEngine(loadWeights()),
    await createEngine(loadWeights()),
    gnubg,
    depth,
  );
  for (let pair = 1; pair <= games / 2; pair++) {
    await duel.playPair(`${values.seed} ${depth} ${pair}`);
    if (pair % Math.ceil(games / 20) === 0)
      console.error(`  ${2 * pair}: ${duel.luckless.describe(4)}`);
  }
  gnubg.close();
  const { luckless, raw, ourMs, theirMs } = duel;
  report(`${what}, ${games} games`, `${luckless.describe(4)} points a game`);
  report('  with the luck left in', raw.describe(3));
  if (depth === 0) return;
  const times = `${ourMs.mean.toFixed(0)} ms over ${theirMs.mean.toFixed(0)} ms`;
  report("time of a move over gnubg's", `${(ourMs.mean / theirMs.mean).toFixed(2)}: ${times}`);
}

await runParts(
  {
    ratings: () =>
      rate(['depth 0', { level: 'expert', depth: 0 }], ['expert', { level: 'expert' }]),
    levels: () =>
      rate(
        ['beginner', { level: 'beginner' }],
        ['intermediate', { level: 'intermediate' }],
        ['advanced', { level: 'advanced' }],
      ),
    async accuracy() {
      if (!existsSync(values.rollouts)) return report('accuracy', `skipped: no ${values.rollouts}`);
      for (const depth of [0, 2]) {
        for (const [kind, errors] of await errorsAgainst(values.rollouts, depth))
          report(
            `error against rollouts, ${depth} plies, ${kind}`,
            `${errors.describe(1)} of ${errors.values.length}`,
          );
      }
    },
    async chromium() {
      const matches = await measureInChromium();
      const moves = matches.flatMap(({ moveMs }) => moveMs.values).length;
      const slow = Sample.of(matches, ({ moveMs }) => moveMs.quantile(0.95));
      const download = Sample.of(matches, ({ downloadBytes }) => downloadBytes / 1000);
      const memory = Sample.of(matches, ({ workerBytes }) => workerBytes / 1e6);
      report('expert move in Chromium, 95% within', `${slow.spread(0)} ms, of ${moves} moves`);
      report('download: element, engine and weights, gzip', `${download.spread(0)} KB`);
      report('worker memory after a match', `${memory.spread(1)} MB`);
    },
    '0-ply': () => duel(0, 20_000),
    '2-ply': () => duel(2, 1000),
  },
  positionals,
);
