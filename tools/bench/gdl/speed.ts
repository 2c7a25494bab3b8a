import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { printHeading, printRow, report } from '../report.js';
import { repeat, Sample } from '../sample.js';
import type { Measurement } from './measure.js';
import { sheetPath, type Settings } from './settings.js';

type Figures = Pick<Measurement, 'buildSeconds' | 'playoutsPerSecond'>;

type Reference = Figures & Pick<Measurement, 'meanLength' | 'meanScores'> & { game: string };

const MOST_SECONDS = 10;
const MOST_MEGABYTES = 1024;
/** A rulesheet that compiles sooner is far from the limit, and is timed only once. */
const QUICK_SECONDS = 1.5;

function lastLineOf(command: string, args: string[]) {
  const output = execFileSync(command, args, { encoding: 'utf8', maxBuffer: 1e8 });
  return JSON.parse(output.trim().split('\n').at(-1)!);
}

function measure(settings: Settings, name: string, seconds: number): Measurement {
  const script = resolve(import.meta.dirname, 'measure.ts');
  const args = [script, sheetPath(settings, name), String(seconds)];
  return lastLineOf(process.execPath, [...process.execArgv, ...args]);
}

const measurePeer = (settings: Settings, name: string): Figures =>
  lastLineOf('sh', [
    '-c',
    `${settings.peer} "$@"`,
    'peer',
    sheetPath(settings, name),
    String(settings.seconds),
  ]);

const geometricMean = (ratios: number[]) =>
  Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);

const whole = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');

const wholeSpread = ({ median, range }: Sample) =>
  `${whole(median)} (${range.map(whole).join(' to ')})`;

/** Each run is a new process, ours and the peer's by turns. */
export async function speedTable(settings: Settings): Promise<void> {
  const references: Reference[] = JSON.parse(
    readFileSync(`${settings.data}/speed.json`, 'utf8'),
  ).games;
  if (!settings.peer) console.log("The peer's figures are from another machine; see --peer.");
  printHeading(
    'Game',
    'Playouts/s',
    'Peer',
    'Ratio',
    'Build, s',
    'Peer',
    'Length (uniform)',
    'First score (uniform)',
  );
  const ratios: Record<keyof Figures, number[]>[] = [];
  for (const reference of references.filter(({ game }) => settings.wants(game))) {
    const runs = await repeat(() => ({
      ours: measure(settings, reference.game, settings.seconds),
      peer: settings.peer ? measurePeer(settings, reference.game) : reference,
    }));
    const sides = (figure: keyof Figures) =>
      (['ours', 'peer'] as const).map((side) => Sample.of(runs, (run) => run[side][figure]));
    const overPeer = (figure: keyof Figures) =>
      runs.map(({ ours, peer }) => ours[figure] / peer[figure]);
    const playoutsPerSecond = overPeer('playoutsPerSecond');
    ratios.push({ playoutsPerSecond, buildSeconds: overPeer('buildSeconds') });
    const { meanLength, meanScores } = runs[0].ours;
    printRow(
      reference.game,
      ...sides('playoutsPerSecond').map(wholeSpread),
      wholeSpread(new Sample(playoutsPerSecond)),
      ...sides('buildSeconds').map((sample) => sample.spread(2)),
      `${meanLength.toFixed(2)} (${reference.meanLength})`,
      `${meanScores[0].toFixed(1)} (${reference.meanScores[0]})`,
    );
  }
  console.log();
  for (const [name, figure] of [
    ['Playouts', 'playoutsPerSecond'],
    ['Build time', 'buildSeconds'],
  ] as const) {
    const means = await repeat((run) => geometricMean(ratios.map((game) => game[figure][run])));
    report(`${name} over the peer's, geometric mean`, wholeSpread(new Sample(means)));
  }
}

const isWithinLimits = ({ compiled, buildSeconds, megabytes }: Measurement) =>
  compiled && buildSeconds <= MOST_SECONDS && megabytes <= MOST_MEGABYTES;

export async function compileTable(settings: Settings): Promise<void> {
  const files = readdirSync(`${settings.data}/games`).filter((file) => file.endsWith('.kif'));
  const names = files.map((file) => file.slice(0, -'.kif'.length)).filter(settings.wants);
  printHeading('Slow or not compiled', 'Runs within the limits', 'Seconds', 'Peak MB');
  let within = names.length;
  for (const name of names) {
    const first = measure(settings, name, 0);
    if (isWithinLimits(first) && first.buildSeconds < QUICK_SECONDS) continue;
    const runs = await repeat((run) => (run === 0 ? first : measure(settings, name, 0)));
    if (!runs.every(isWithinLimits)) within--;
    printRow(
      name,
      `${runs.filter(isWithinLimits).length} of ${runs.length}`,
      Sample.of(runs, (run) => run.buildSeconds).spread(1),
      Sample.of(runs, (run) => run.megabytes).spread(0),
    );
  }
  console.log(
    `\nCompiled within ${MOST_SECONDS} s and 1 GB every time: ${within} of ${names.length}`,
  );
}
