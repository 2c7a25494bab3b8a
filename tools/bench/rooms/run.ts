import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Sample } from '../sample.js';
import { measureLoad } from './load.js';
import { startEcho, startBuiltServer, type Served } from './processes.js';

const { values } = parseArgs({
  options: {
    rooms: { type: 'string', default: '2000' },
    /** At most 30, which is as long as the shortest game can be made to last. */
    seconds: { type: 'string', default: '25' },
    runs: { type: 'string', default: '5' },
  },
});
const [rooms, seconds, runs] = [values.rooms, values.seconds, values.runs].map(Number);
if (!(seconds <= 30)) throw new Error('--seconds takes a number up to 30.');

const measure = (server: Served) => measureLoad(server, rooms, seconds).finally(server.kill);
type Run = Awaited<ReturnType<typeof measure>>;

const spread = (figures: number[]) => new Sample(figures).spread(1);

function report(name: string, all: Run[]): void {
  const of = (figure: keyof Run) => spread(all.map((run) => run[figure]));
  console.log(
    `${name.padEnd(14)}median ${of('median')} ms, p99 ${of('p99')} ms, ${of('megabytes')} MB`,
  );
}

execFileSync('npm', ['run', '--silent', 'prepare'], { stdio: 'inherit' });
const folder = mkdtempSync(join(tmpdir(), 'board-game-'));
try {
  console.log(`${rooms} rooms with a clock, two clients and a move a second; ${runs} runs.`);
  const [echo, own]: Run[][] = [[], []];
  for (let run = 0; run < runs; run++) {
    echo.push(await measure(await startEcho()));
    own.push(await measure(await startBuiltServer(['--data', join(folder, String(run))])));
  }
  report('bare ws echo', echo);
  report('rooms', own);
  console.log(`p99 is ${spread(own.map(({ p99 }, run) => p99 / echo[run].p99))} times the echo's.`);
} finally {
  rmSync(folder, { recursive: true });
}
