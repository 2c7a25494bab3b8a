// Measures one rulesheet in a process of its own, so that it starts cold and its memory is its own.
import { readFileSync } from 'node:fs';
import { gdlGame } from '../../../src/games/gdl/game.js';
import '../../../src/games/gdl/circuit/build.js';
import { Slices } from '../../../src/match/slices.js';
import { simulateFrom } from '../../../src/search/simulate.js';
import { Sample } from '../sample.js';

export interface Measurement {
  compiled: boolean;
  buildSeconds: number;
  megabytes: number;
  /** The median of the one-second runs. */
  playoutsPerSecond: number;
  meanLength: number;
  meanScores: number[];
}

const [path, seconds] = process.argv.slice(2);
const now = () => performance.now() / 1000;

const text = readFileSync(path, 'utf8');
const start = now();
const game = gdlGame(text);
const state = game.initial({});
const compiled = (await game.machine!(new Slices())) !== undefined;
// The engine compiles a function when it is first called, so the first playouts are part of it.
if (compiled) await simulateFrom(game, state, { timeMs: 0 });
const result: Measurement = {
  compiled,
  buildSeconds: now() - start,
  megabytes: process.resourceUsage().maxRSS / 1024,
  playoutsPerSecond: 0,
  meanLength: 0,
  meanScores: game.roles.map(() => 0),
};

const rates = new Sample();
let playouts = 0;
for (let run = 0; Number(seconds) > 0 && run <= Number(seconds); run++) {
  const before = now();
  const found = await simulateFrom(game, state, { timeMs: 1000, seed: run });
  // The first second warms up.
  if (run > 0) rates.add(found.playouts / (now() - before));
  const share = found.playouts / (playouts += found.playouts);
  result.meanLength += share * (found.meanLength - result.meanLength);
  result.meanScores = result.meanScores.map(
    (mean, seat) => mean + share * (found.meanScores[game.roles[seat]] - mean),
  );
}
result.playoutsPerSecond = rates.median;
console.log(JSON.stringify(result));
