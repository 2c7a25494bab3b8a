import { createClient } from '@redis/client';
import { describe, expect, it } from 'vitest';
import { randomPlayer } from '../../../src/engine.js';
import { runTurns } from '../../../src/players/turn-loop.js';
import * as real from '../../../tools/bench/rooms/redis.js';
import { startServer } from '../../../tools/bench/rooms/processes.js';
import { demoSheet } from '../../games/gdl/sheets.js';
import { afterwards, enter, freshFolder, movesOf, pair, play, serve, until } from './rooms.js';

const { REDIS: program, freePort } = real;

async function startRedis(port, folder = freshFolder()) {
  const redis = await real.startRedis(port, folder);
  afterwards(redis.kill);
  return redis;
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

  it('fail their health, and still shut down, while Redis is stalled or full', async () => {
    const redis = await startRedis(await freePort());
    const server = await serve({ redis: redis.url });
    const status = async () => (await server.health()).status;
    await pair(server.room, 'four-in-a-row', { clock: '5+0' });
    await redis.send('CONFIG', 'SET', 'maxmemory', 1);
    expect(await status()).toBe(503);
    await redis.send('CONFIG', 'SET', 'maxmemory', 0);
    expect(await status()).toBe(200);
    redis.signal('SIGSTOP');
    expect(await status()).toBe(503);
    await server.close();
  });

  it('of two databases do not hear each other', async () => {
    const { url, send } = await startRedis(await freePort());
    const [one, two] = [await serve({ redis: `${url}/1` }), await serve({ redis: `${url}/2` })];
    const [red] = await pair(one.room, 'four-in-a-row');
    const lone = await enter(two.room, { terms: { game: { id: 'four-in-a-row' } } });
    await red.act('red', '4');
    await lone.act('red', '1');
    expect((await send('PUBSUB', 'CHANNELS')).split(',')).toHaveLength(2);
    expect([movesOf(lone), lone.status.seats[1].connected]).toEqual([['1'], false]);
  });

  it('run on a cluster, pair strangers across servers, and let one server be drained', async () => {
    const nodes = await real.startCluster([1, 2, 3].map(freshFolder));
    for (const node of nodes) afterwards(node.kill);
    const results = [];
    const options = { redis: nodes[0].url, onResult: (result) => results.push(result) };
    const servers = [await serve(options), await serve(options)];
    const terms = { game: { id: 'four-in-a-row' }, clock: '5+0' };
    const visitors = await Promise.all(
      Array.from({ length: 16 }, (_, at) => enter(`${servers[at % 2].url}/pair/lobby`, { terms })),
    );
    const seats = visitors.map(({ welcome, roles }) => `${welcome.room} ${roles}`);
    expect([new Set(seats).size, new Set(visitors.map((it) => it.welcome.room)).size]).toEqual([
      16, 8,
    ]);
    // A pair's room has a random name. These three fall to one node each.
    for (const [at, name] of ['north', 'south', 'east'].entries()) {
      await enter(`${servers[0].url}/rooms/${name}`, { terms });
      expect(await nodes[at].send('EXISTS', `board-game:room:${name}`)).toBe('1');
    }

    const [red, yellow] = await pair(servers[0].room, 'four-in-a-row', {}, servers[1].room);
    await play([red, yellow], '4', '3');
    await servers[0].drain(0.2);
    const moved = await enter(servers[1].room, { token: red.token });
    await play([moved, yellow], '4', '3', '4', '3', '4');
    expect((await until(() => results[0])).outcome.winners).toEqual(['red']);
    expect((await servers[1].health()).status).toBe(200);
  });

  it('are not served without their Redis', async () => {
    const redis = `redis://:hidden@127.0.0.1:${await freePort()}`;
    await expect(serve({ redis })).rejects.toThrow(/^Cannot reach Redis at redis:\/\/127/);
  });
});
