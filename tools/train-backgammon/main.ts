import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { loadWeights } from '../../src/games/backgammon/engine/weights.js';
import { compileTrainer } from './compile.js';
import { makeTrainerWeights, makeWeights, parseTrainerWeights } from './pack.js';

const SHIPPED = join(import.meta.dirname, '../../src/games/backgammon/engine/weights.bin');

const USAGE = `Usage: npm run train -- [options]

Trains the backgammon nets by self-play. Stop it at any time: the same command goes on.

  --seed N      the same seed gives the same nets (default 1)
  --rounds N    the length of the run (default 1200)
  --threads N   default: all cores
  --folder DIR  for the checkpoint (default .training)
  --refine      start from the shipped weights, at round 560, and not from random ones
  --install     train no more; make the folder's latest weights the shipped ones`;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '1200' },
    threads: { type: 'string', default: String(availableParallelism()) },
    folder: { type: 'string', default: '.training' },
    refine: { type: 'boolean' },
    install: { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
const { seed, rounds, threads, folder } = values;

if (values.help || ![seed, rounds, threads].every((number) => /^\d+$/.test(number))) {
  console.log(USAGE);
  process.exitCode = values.help ? 0 : 2;
} else if (values.install) {
  const file = makeWeights(parseTrainerWeights(readFileSync(join(folder, 'weights'))));
  writeFileSync(SHIPPED, file);
  console.log(`Wrote ${relative('.', SHIPPED)}: ${file.length} bytes.`);
} else {
  mkdirSync(folder, { recursive: true });
  if (values.refine) writeFileSync(join(folder, 'start'), makeTrainerWeights(await loadWeights()));
  const trainer = compileTrainer(folder);
  execFileSync(trainer, ['train', folder, seed, rounds, threads], { stdio: 'inherit' });
  console.log('Done. Run again with --install to ship these weights.');
}
