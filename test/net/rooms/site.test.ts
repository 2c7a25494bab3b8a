import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, it } from 'vitest';
import { startServer } from '../../../tools/bench/rooms/processes.js';
import { demoSheet } from '../../games/gdl/sheets.js';
import { afterwards, enter, freshFolder, pair, play, serve, until, wire } from './rooms.js';

const terms = { game: { id: 'tic-tac-toe' } };
const X_WINS = ['a1', 'a2', 'b1', 'b2', 'c1'];

async function siteServer(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterwards(() => server.close().closeAllConnections());
  return [server, `http://127.0.0.1:${server.address().port}`];
}

describe('a site', () => {
  it('shares its own server, says who may sit where, and gets the result', async () => {
    const [server, origin] = await siteServer((_, response) => response.end('the site'));
    const users = {
      a: { user: 'u1', name: 'Ann', role: 'o' },
      b: { user: 'u2', name: 'Bo' },
      c: { user: 'u3', role: 'o' },
    };
    const results = [];
    const rooms = await serve({
      server,
      path: '/play',
      authorize: async ({ room, ticket, request }) =>
        room === 'the final' && request.url.startsWith('/play') && users[ticket],
      onResult: (result) => results.push(result),
    });
    await rooms.createRoom('the final', terms);
    await expect(rooms.createRoom('the final', terms)).rejects.toThrow('already a room');
    await expect(rooms.createRoom('other', { ...terms, clock: 7 })).rejects.toThrow(
      '"clock" must be text',
    );
    await expect(rooms.createRoom('other', { ...terms, clok: '5+3' })).rejects.toThrow(
      'no term "clok"',
    );
    const url = `${rooms.url}/rooms/the%20final`;
    await expect(enter(url)).rejects.toThrow('not authorized');
    const ann = await enter(url, { ticket: 'a', names: ['Mallory'] });
    await expect(enter(url, { ticket: 'c' })).rejects.toThrow('"o" that you were given is taken');
    expect((await enter(url, { ticket: 'a' })).roles).toEqual(['o']);
    const bo = await enter(url, { ticket: 'b' });
    await expect(bo.rename('Bob')).rejects.toThrow('the site gave');
    await play([bo, ann], ...X_WINS);

    const seats = [
      { role: 'x', user: 'u2', name: 'Bo' },
      { role: 'o', user: 'u1', name: 'Ann' },
    ];
    expect(await until(() => results[0])).toMatchObject({
      room: 'the final',
      id: ann.now.id,
      seats,
      assisted: false,
    });
    const get = (path) => fetch(origin + path);
    expect(await (await get('/play/rooms/the%20final')).json()).toEqual({
      game: 'tic-tac-toe',
      seats: seats.map(({ role, name }) => ({ role, name, taken: true })),
      outcome: results[0].outcome,
    });
    expect((await get('/play/rooms/none')).status).toBe(404);
    await rooms.close();
    for (const path of ['/', '/rooms/x', '/play/health'])
      expect(await (await get(path)).text()).toBe('the site');
  });

  it('makes no room for a visitor whose seat the game lacks', async () => {
    const { room } = await serve({ authorize: () => ({ user: 'u1', role: 'purple' }) });
    await expect(enter(room, { terms })).rejects.toThrow('"purple" that you were given does not');
    expect((await fetch(room.replace('ws', 'http'))).status).toBe(404);
  });

  it('gets a result again until it takes it, and keeps its own failure from visitors', async () => {
    const ids = [];
    const { room, warnings } = await serve({
      authorize: ({ ticket }) => !ticket || Promise.reject(new Error('password=1')),
      onResult: ({ id }) => ids.push(id) < 2 && Promise.reject(new Error('down')),
    });
    const guest = await wire(room);
    guest.send({ type: 'join', token: 'a'.repeat(32), ticket: 'boom' });
    expect((await guest.next('error')).message).not.toContain('password');
    await play(await pair(room, 'tic-tac-toe'), ...X_WINS);
    await until(() => ids.length === 2);
    expect([ids[0], warnings.length]).toEqual([ids[1], 2]);
  });

  it('in another language signs tickets, and gets a signed result through a crash', async () => {
    const secret = 'a secret of more than thirty-two bytes';
    const [data, posts] = [freshFolder(), []];
    let status = 500;
    const [, hook] = await siteServer(async (request, response) => {
      posts.push({
        status,
        body: await text(request),
        signature: request.headers['x-board-game-signature'],
      });
      response.writeHead(status).end();
    });
    writeFileSync(join(data, 'secret'), `\ufeff${secret}\r\n`);
    const words = ['--data', data, '--jwt-secret-file', join(data, 'secret'), '--webhook', hook];
    const first = await startServer(words);
    afterwards(first.kill);
    const url = `${first.url}/rooms/club`;
    const exp = Math.floor(Date.now() / 1000) + 600;
    const sign = (claims, alg = 'HS256', key = secret) =>
      new SignJWT({ sub: 'u1', room: 'club', exp, ...claims })
        .setProtectedHeader({ alg })
        .sign(Buffer.from(key));
    for (const [ticket, why] of [
      [await sign({ exp: 5 }), 'expired'],
      [await sign({ exp: undefined }), '"exp"'],
      [await sign({ room: 'other' }), 'for the room "other"'],
      [await sign({}, 'HS512'), 'alg'],
      [await sign({}, 'HS256', `${secret}!`), 'signature'],
      [new UnsecuredJWT({ sub: 'u1', room: 'club', exp }).encode(), 'alg'],
    ]) {
      await expect(enter(url, { terms, ticket })).rejects.toThrow(why);
    }
    expect((await fetch(url.replace('ws', 'http'))).status).toBe(404);

    const { token } = await enter(url, { terms, ticket: await sign({}) });
    const ann = await enter(url, { token, ticket: await sign({ exp: 5 }) });
    await play([ann, await enter(url, { ticket: await sign({ sub: 'u2' }) })], ...X_WINS);
    await until(() => posts.length > 0);
    await first.kill();
    status = 204;
    afterwards((await startServer(words)).kill);
    const { body, signature } = await until(() => posts.find((post) => post.status === 204));
    expect(signature).toBe(`sha256=${createHmac('sha256', secret).update(body).digest('hex')}`);
    expect(JSON.parse(body)).toMatchObject({
      id: JSON.parse(posts[0].body).id,
      seats: [{ user: 'u1' }, { user: 'u2' }],
    });
  });

  it('behind a proxy is reached under any path, and its visitors have a rate each', async () => {
    const { url } = await serve({ limits: { connectionsPerSecond: 0 } });
    const from = (address) =>
      wire(`${url}/rooms/club`, { headers: { 'X-Forwarded-For': address } });
    await expect(from('192.0.2.1')).rejects.toThrow('429');
    const open = await serve({ limits: { connectionsPerSecond: 1 } });
    for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.3']) {
      const guest = await wire(`${open.url}/games/rooms/club`, {
        headers: { 'X-Forwarded-For': address },
      });
      expect((await guest.join({ terms })).room).toBe('club');
    }
  });
});

describe('pairing', () => {
  it('seats those with the same terms, never one who has left, and nobody against themselves', async () => {
    const pool = `${(await serve()).url}/pair/lobby`;
    const [left, other] = [
      await enter(pool, { terms }),
      await enter(pool, { terms: { ...terms, clock: '1+0' } }),
    ];
    await expect(left.act('x', 'a1')).rejects.toThrow('Nobody has been paired');
    left.close();
    await until(async () => (await fetch(left.url.replace('ws', 'http'))).status === 404);
    const ann = await enter(pool, { terms, names: ['Ann'] });
    expect((await enter(pool, { terms, token: ann.token })).status.pairing).toBe(true);
    const bo = await enter(pool, { terms: { ...terms, players: ['human', 'human'] } });
    expect([bo.url, bo.roles, bo.status.seats[0].name, other.status.pairing]).toEqual([
      ann.url,
      ['o'],
      'Ann',
      true,
    ]);
    await play([ann, bo], 'a1', 'b2');
    expect((await enter(pool, { terms })).url).not.toBe(ann.url);
  });

  it('finds an added game whose id has capitals', async () => {
    const { url } = await serve({ games: [{ id: 'pawnRace', gdl: demoSheet('pawn-race') }] });
    const ask = () => enter(`${url}/pair/lobby`, { terms: { game: { id: 'pawnRace' } } });
    const [ann, bo] = [await ask(), await ask()];
    expect([bo.url, bo.roles]).toEqual([ann.url, ['north']]);
  });

  it.each(['comes', 'is too late'])('holds a rematch until the other %s', async (fate) => {
    const pool = `${(await serve()).url}/pair/lobby`;
    const [ann, bo] = [await enter(pool, { terms }), await enter(pool, { terms })];
    await play([ann, bo], ...X_WINS);
    const next = await ann.rematch();
    const waiting = await enter(next, { token: ann.token });
    expect(waiting.status.pairing).toBe(true);
    if (fate === 'comes') {
      await enter(next, { token: bo.token });
      await until(() => !waiting.status.pairing);
      return waiting.act('x', 'a1');
    }
    await waiting.rename('Ann');
    waiting.close();
    await until(async () => (await fetch(next.replace('ws', 'http'))).status === 404);
    await expect(enter(next, { token: bo.token })).rejects.toMatchObject({ reason: 'lapsed' });
  });
});

it('a rematch keeps the seats for those who had them, swapped if that is asked', async () => {
  const { room } = await serve();
  const [ann, bo] = await pair(room, 'tic-tac-toe');
  await bo.rename('Bo');
  await expect(bo.rematch()).rejects.toThrow('must wait for the end');
  await play([ann, bo], ...X_WINS);
  const next = await bo.rematch(true);
  await until(() => ann.rematchUrl === next);
  expect((await enter(next)).roles).toEqual([]);
  const again = await enter(next, { token: bo.token });
  expect([next, again.roles, again.status.seats[0].name]).toEqual([`${room}~2`, ['x'], 'Bo']);
  expect(again.status.seats.map(({ expected }) => expected)).toEqual([undefined, true]);
  await enter(next, { token: ann.token });
  await until(() => !again.status.seats[1].expected);
});
