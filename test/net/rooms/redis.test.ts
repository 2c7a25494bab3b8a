import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createClient } from '@redis/client';
import { describe, expect, it } from 'vitest';
import { randomPlayer } from '../../../src/engine.js';
import { listen } from '../../../src/net/listen.js';
import { runTurns } from '../../../src/players/turn-loop.js';
import { findProgram } from '../../../tools/bench/peer.js';
import { startServer } from '../../../tools/bench/rooms/processes.js';
import { demoSheet } from '../../games/gdl/sheets.js';
import { afterwards, enter, freshFolder, movesOf, pair, play, serve, until } from './rooms.js';

const program = findProgram('redis-server');

async function freePort() {
  const server = createServer();
  const { port } = await listen(server, '127.0.0.1', 0);
  await once(server.close(), 'close');
  return port;
}

async function startRedis(port, folder = freshFolder()) {
  const settings = {
    port,
    bind: '127.0.0.1',
    dir: folder,
    appendonly: 'yes',
    appendfsync: 'always',
  };
  const words = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn(program, words);
  const exited = once(child, 'exit');
  let output = '';
  child.stdout.on('data', (data) => (output += data));
  const kill = () => (child.kill('SIGKILL'), exited);
  afterwards(kill);
  await until(() => /ready to accept/i.test(output));
  return { url: `redis://127.0.0.1:${port}`, port, folder, kill };
}

describe.skipIf(!program)(`rooms in Redis${program ? '' : ' (skipped: no redis-server)'}`, () => {
  it('are shared by servers, of which one may die', async () => {
    const redis = await startRedis(await freePort());
    const [doomed, other] = await Promise.all([
      startServer(['--redis', redis.url]),
      serve({ redis: redis.url }),
    ]);
    afterwards(doomed.kill);
    const [red, yellow] = await pair(`${doomed.url}/rooms/club`, 'four-in-a-row', {}, other.room);
    await play([red, yellow], '4', '3');
    await until(() => yellow.status.seats.every(({ connected }) => connected));
    await doomed.kill();
    await until(() => !yellow.status.seats[0].connected);

    const moved = await enter(other.room, { token: red.token });
    await play([moved, yellow], '5');
    expect(movesOf(yellow)).toEqual(['4', '3', '5']);
  });

  it('agree on one match when both sides act at once on different servers', async () => {
    const { url: redis } = await startRedis(await freePort());
    const [here, there] = [await serve({ redis }), await serve({ redis })];
    const tables = await pair(here.room, { gdl: demoSheet('tic-tac-toe') }, {}, there.room);
    await Promise.all(
      tables.map((it, seed) => runTurns(it, { [it.roles[0]]: randomPlayer({ seed }) })),
    );
    expect(tables[0].save()).toBe(tables[1].save());
    expect((await enter(here.room)).now.events).toEqual(tables[1].now.events);
  });

  it('acknowledge nothing while Redis is down, and go on when it is back', async () => {
    const redis = await startRedis(await freePort());
    const { room, health } = await serve({ redis: redis.url });
    const tables = await pair(room, 'four-in-a-row');
    await play(tables, '1');
    await redis.kill();
    let stored = false;
    const acting = tables[1].act('yellow', '2').then(() => (stored = true));
    await until(async () => !tables[1].connected && (await health()).status === 503);
    expect([stored, movesOf(tables[0])]).toEqual([false, ['1']]);
    await startRedis(redis.port, redis.folder);
    await acting;
    await play(tables, '3');
    expect(movesOf(tables[1])).toEqual(['1', '2', '3']);
  });

  it('tell their guests when Redis has forgotten a move', async () => {
    const { url: redis } = await startRedis(await freePort());
    const tables = await pair((await serve({ redis })).room, 'four-in-a-row');
    await play(tables, '1', '2');
    const client = await createClient({ url: redis }).connect();
    await client.rPop('board-game:room:club');
    client.destroy();
    await expect(tables[0].act('red', '3')).rejects.toThrow('no longer holds the match');
  });

  it('are not served without their Redis', async () => {
    const redis = `redis://:hidden@127.0.0.1:${await freePort()}`;
    await expect(serve({ redis })).rejects.toThrow(/^Cannot reach Redis at redis:\/\/127/);
  });
});
