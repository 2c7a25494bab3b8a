import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { printHeading, printRow } from '../report.js';
import type { Measurement } from './measure.js';
import { sheetPath, type Settings } from './settings.js';

type Figures = Pick<Measurement, 'buildSeconds' | 'playoutsPerSecond'>;

type Reference = Figures & Pick<Measurement, 'meanLength' | 'meanScores'> & { game: string };

const MOST_SECONDS = 10;
const MOST_MEGABYTES = 1024;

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
  const speeds: number[] = [];
  const builds: number[] = [];
  for (const reference of references.filter(({ game }) => settings.wants(game))) {
    const ours = measure(settings, reference.game, settings.seconds);
    const peer = settings.peer ? measurePeer(settings, reference.game) : reference;
    speeds.push(ours.playoutsPerSecond / peer.playoutsPerSecond);
    builds.push(ours.buildSeconds / peer.buildSeconds);
    printRow(
      reference.game,
      `${whole(ours.playoutsPerSecond)} (${ours.range.map(whole).join(' to ')})`,
      whole(peer.playoutsPerSecond),
      whole(speeds.at(-1)!),
      ours.buildSeconds.toFixed(2),
      peer.buildSeconds.toFixed(1),
      `${ours.meanLength.toFixed(2)} (${reference.meanLength})`,
      `${ours.meanScores[0].toFixed(1)} (${reference.meanScores[0]})`,
    );
  }
  console.log(
    `\nPlayouts over the peer's: geometric mean ${whole(geometricMean(speeds))}, worst ${whole(Math.min(...speeds))}`,
  );
  console.log(
    `Build time over the peer's: geometric mean ${whole(geometricMean(builds))}, worst ${whole(Math.max(...builds))}`,
  );
}

export async function compileTable(settings: Settings): Promise<void> {
  const files = readdirSync(`${settings.data}/games`).filter((file) => file.endsWith('.kif'));
  const names = files.map((file) => file.slice(0, -'.kif'.length)).filter(settings.wants);
  printHeading('Slow or not compiled', 'Compiled', 'Seconds', 'Peak MB');
  let within = 0;
  for (const name of names) {
    const { compiled, buildSeconds, megabytes } = measure(settings, name, 0);
    if (compiled && buildSeconds <= MOST_SECONDS && megabytes <= MOST_MEGABYTES) within++;
    if (compiled && buildSeconds < 1.5) continue;
    printRow(name, compiled ? 'yes' : 'no', buildSeconds.toFixed(1), megabytes.toFixed(0));
  }
  const share = ((100 * within) / names.length).toFixed(1);
  console.log(
    `\nCompiled within ${MOST_SECONDS} s and 1 GB: ${within} of ${names.length} (${share}%)`,
  );
}
