import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { parseNet } from '../../src/games/chess/engine/net.js';
import { compile } from './compile.js';
import { makeNet, makeTrainerNet, parseTrainerNet } from './pack.js';
import { planOf, SHIPPED_ROUNDS } from './schedule.js';

const SHIPPED = join(import.meta.dirname, '../../src/games/chess/engine/net.bin');

const USAGE = `Usage: npm run train:chess -- [options]

Trains the chess net by self-play, from nothing but the pieces' worth. Stop it at any time: the
same command goes on.

  --seed N      the same seed gives the same net (default 1)
  --rounds N    the length of the run (default ${SHIPPED_ROUNDS})
  --threads N   for the games (default: all cores)
  --folder DIR  for the games and nets (default .training/chess)
  --refine      skip the rounds that made the shipped net, and go on from it
  --duel N      then play the last round's net against that of round N
  --install     then make the last round's net the shipped one`;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: String(SHIPPED_ROUNDS) },
    threads: { type: 'string', default: String(availableParallelism()) },
    folder: { type: 'string', default: '.training/chess' },
    duel: { type: 'string' },
    refine: { type: 'boolean' },
    install: { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
const { seed, rounds, threads, folder, duel } = values;

const gamesFile = (round: number) => join(folder, `games-${round}`);
const netFile = (round: number) => (round === 0 ? '-' : join(folder, `net-${round}`));

const shippedNet = () => parseNet(new Blob([readFileSync(SHIPPED)]));

async function train(): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const trainer = compile(join(import.meta.dirname, 'main.cpp'), folder);
  const run = (...words: (string | number)[]) =>
    execFileSync(trainer, words.map(String), { stdio: 'inherit' });
  const last = Number(rounds);
  if (values.refine) writeFileSync(netFile(SHIPPED_ROUNDS), makeTrainerNet(await shippedNet()));
  for (let round = values.refine ? SHIPPED_ROUNDS + 1 : 1; round <= last; round++) {
    if (existsSync(netFile(round))) continue;
    const { games, nodes, studied, refines, passes, rate, decay, oddsScale, fade } = planOf(round);
    const roundSeed = 1000 * Number(seed) + round;
    console.log(`Round ${round} of ${last}`);
    if (!existsSync(gamesFile(round))) {
      run('play', netFile(round - 1), gamesFile(round), games, nodes, roundSeed, threads);
    }
    run(
      'fit',
      netFile(round),
      netFile(refines ? round - 1 : 0),
      passes,
      rate,
      decay,
      oddsScale,
      fade,
      roundSeed,
      ...studied.map(gamesFile),
    );
  }
  if (duel) run('duel', netFile(last), netFile(Number(duel)), 1000, planOf(last).nodes, threads);
  if (!values.install) return console.log('Done. Run again with --install to ship this net.');
  const file = makeNet(parseTrainerNet(readFileSync(netFile(last))));
  writeFileSync(SHIPPED, file);
  console.log(`Wrote ${relative('.', SHIPPED)}: ${file.length} bytes.`);
}

if (values.help || ![seed, rounds, threads, duel ?? '1'].every((text) => /^[1-9]\d*$/.test(text))) {
  console.log(USAGE);
  process.exitCode = values.help ? 0 : 2;
} else {
  await train();
}
