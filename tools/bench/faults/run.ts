import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startBuiltServer } from '../rooms/processes.js';
import { freePort, REDIS, startRedis } from '../rooms/redis.js';
import { underLoad } from './under-load.js';

const { values } = parseArgs({
  options: { times: { type: 'string', default: '50' }, only: { type: 'string', default: '' } },
});

/** Every tenth stall outlasts the server's patience with its store. */
const STALL_MS = { usual: 300, long: 6000 };
const FULL_MS = 200;

async function setUp(store: string, folder: string) {
  let redis = store === 'redis' ? await startRedis(await freePort(), folder) : undefined;
  const words = [
    ...(redis ? ['--redis', redis.url] : ['--data', folder]),
    '--limit',
    'messagesPerSecond=100000',
  ];
  let server = await startBuiltServer(words);
  let stalls = 0;

  async function restart() {
    await server.kill();
    server = await startBuiltServer(words, server.port);
  }
  // The log on disk lives in the server's own process, so that is what is killed or stopped.
  const signal = (name: NodeJS.Signals) =>
    redis ? redis.signal(name) : process.kill(server.pid, name);
  const limitFile = (bytes: number | string) =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const faults = {
    async kill() {
      if (!redis) return restart();
      await redis.kill();
      redis = await startRedis(redis.port, folder);
    },
    async stall() {
      signal('SIGSTOP');
      await sleep(++stalls % 10 ? STALL_MS.usual : STALL_MS.long);
      signal('SIGCONT');
    },
    async fill() {
      if (redis) await redis.send('CONFIG', 'SET', 'maxmemory', 1);
      else limitFile(statSync(join(folder, 'rooms.log')).size + 5000);
      await sleep(FULL_MS);
      if (redis) await redis.send('CONFIG', 'SET', 'maxmemory', 0);
      else limitFile('unlimited');
    },
  };
  return {
    url: server.url,
    faults,
    restart,
    close: () => Promise.all([server.kill(), redis?.kill()]),
  };
}

execFileSync('npm', ['run', '--silent', 'prepare'], { stdio: 'inherit' });
if (!REDIS) console.log('Redis is left out: there is no redis-server on the PATH.');
for (const store of REDIS ? ['disk', 'redis'] : ['disk']) {
  for (const kind of ['kill', 'stall', 'fill'] as const) {
    if (!`${store} ${kind}`.includes(values.only)) continue;
    const folder = mkdtempSync(join(tmpdir(), 'board-game-'));
    const { url, faults, restart, close } = await setUp(store, folder);
    try {
      const { total, refused, lost } = await underLoad(
        url,
        Number(values.times),
        faults[kind],
        restart,
      );
      console.log(
        `${store} ${kind} × ${values.times}: ${total} acknowledged, ${refused} refused, ${lost} lost`,
      );
      if (lost > 0) process.exitCode = 1;
    } finally {
      await close();
      rmSync(folder, { recursive: true });
    }
  }
}
