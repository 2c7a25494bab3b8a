import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { measureKills } from './kills.js';
import { measureLoad } from './load.js';
import { startEcho, startBuiltServer, type Served } from './processes.js';

const { values } = parseArgs({
  options: {
    rooms: { type: 'string', default: '2000' },
    /** At most 30, which is as long as the shortest game can be made to last. */
    seconds: { type: 'string', default: '25' },
    kills: { type: 'string', default: '50' },
  },
});
const [rooms, seconds, kills] = [values.rooms, values.seconds, values.kills].map(Number);
if (!(seconds <= 30)) throw new Error('--seconds takes a number up to 30.');

async function report(name: string, server: Served): Promise<number> {
  const { count, median, p99, megabytes } = await measureLoad(server, rooms, seconds).finally(
    server.kill,
  );
  const waits = `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`;
  console.log(`${name.padEnd(14)}${count} moves: ${waits}, ${megabytes.toFixed(0)} MB at most`);
  return p99;
}

execFileSync('npm', ['run', '--silent', 'prepare'], { stdio: 'inherit' });
const folder = mkdtempSync(join(tmpdir(), 'board-game-'));
try {
  if (rooms > 0) {
    console.log(
      `${rooms} rooms, two clients and a move a second in each. Must: p99 100 ms, 500 MB.`,
    );
    const echo = await report('bare ws echo', await startEcho());
    const own = await report('rooms', await startBuiltServer(['--data', join(folder, 'load')]));
    console.log(`p99 is ${(own / echo).toFixed(1)} times the echo's.`);
  }
  if (kills > 0) {
    const { total, lost, doubled } = await measureKills(join(folder, 'kills'), kills);
    console.log(
      `${kills} kills: of ${total} acknowledged actions, ${lost} lost and ${doubled} doubled.`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
