import { describe, expect, it, vi } from 'vitest';
import { legalPlayer } from '../../../src/engine.js';
import { startPlayerServer } from '../../../src/node.js';
import { describeReference, readReference } from '../../reference-data.js';
import { bodyOf, inKif, raw, serve, TIC_TAC_TOE_IN_INFIX } from './servers.js';

const start = (id, role = 'x', clocks = '60 60', game = 'tic-tac-toe') =>
  `( START ${id} ${role} ${inKif(game)} ${clocks})`;

const moduleOf = (code) => new URL(`data:text/javascript,${encodeURIComponent(code)}`);

const pending = () => ({ think: () => new Promise(() => {}), getTurn: () => '' });

describe('the GGP player', () => {
  it("follows the legal player's walk-through in infix", async () => {
    const { say } = await serve('legal');
    expect(await say('info()')).toBe('ready');
    expect(await say(`start(m23,white,${TIC_TAC_TOE_IN_INFIX},10,10)`)).toBe('ready');
    expect(await say('play(m23,nil)')).toBe('mark(1,1)');
    expect(await say('play(m23,[mark(1,1),noop])')).toBe('noop');
    expect(await say('play(m23,[noop,mark(1,2)])')).toBe('mark(1,3)');
    expect(await say('stop(m23,[mark(1,3),noop])')).toBe('done');
    expect(await say('abort(m23)')).toBe('done');
  });

  it('answers KIF as ggp-base does, in any letter case', async () => {
    const { say } = await serve(legalPlayer, { name: 'egg (head)' });
    expect(await say('( INFO )')).toBe('( ( name egg__head_ ) ( status available ) )');
    expect(await say('(ping)')).toBe('ready');
    expect(await say(`( PREVIEW ${inKif('tic-tac-toe')} 5 )`)).toBe('ready');
    expect(await say(start('One', 'X'))).toBe('ready');
    expect(await say('(play one nil)')).toBe('busy');
    expect(await say('(Play One NIL)')).toBe('(mark 1 1)');
    expect(await say('( ABORT One )')).toBe('aborted');
    expect(await say('( ABORT One )')).toBe('busy');
  });

  it("keeps matches apart, and follows the manager's moves and not its own", async () => {
    const { say } = await serve(legalPlayer);
    await Promise.all([say(start('a')), say(start('b', 'o'))]);
    expect(await say('(play a nil)')).toBe('(mark 1 1)');
    expect(await say('(play b nil)')).toBe('noop');
    await say('(play a (( mark 3 3 ) noop ))');
    expect(await say('(play b ((mark 1 1) noop))')).toBe('(mark 1 2)');
    expect(await say('play(a,[noop,mark(2,2)])')).toBe('mark(1,1)');
  });

  it('takes two seats of one match when the manager names them apart', async () => {
    const { post } = await serve(legalPlayer);
    const tell = async (receiver, message) => (await post(message, { receiver })).text();
    await Promise.all([tell('ann', start('m', 'x')), tell('bob', start('m', 'o'))]);
    expect(await tell('ann', '(play m nil)')).toBe('(mark 1 1)');
    expect(await tell('bob', '(play m nil)')).toBe('noop');
  });

  it("reads chance's move from the joint move, and tells the player the outcome", async () => {
    const seen = [];
    const spy = { ...legalPlayer(), stop: ({ outcome }) => seen.push(outcome.winners) };
    const { say } = await serve(spy);
    await say(start('m', 'hare', '60 60', 'dice-race'));
    await say('(play m (gamble noop (roll 5)))');
    expect(await say('(play m (noop walk (roll 4)))')).toMatch(/Chance cannot give/);
    expect(await say('(play m (noop walk (roll 0)))')).toBe('gamble');
    expect(await say('(stop m (gamble noop (roll 5)))')).toBe('done');
    expect(seen).toEqual([['hare']]);
  });

  it.each([
    ['hello', /none of the messages/],
    ['(play)', /needs a match id/],
    ['(start n x ((role x)) 1)', /two clocks/],
    ['(start n x ((role x)) 1 soon)', /play clock must be a number/],
    ['(start n x ((role x)) 1 1)', /has no "terminal"/],
    [start('n', 'z'), /no role "z"/],
    ['(play m ((mark 1 1)', /never closed/],
    ['(play m ((mark 1 1)))', /needs 2 moves/],
    ['(play m ((mark 1 1) (mark 2 2)))', /do not allow o/],
    ['(play m (resign noop))', /do not allow x/],
  ])('refuses bad message %#, says why, and plays on', async (message, reason) => {
    const { say, post, matches } = await serve(legalPlayer);
    await say(start('m'));
    const response = await post(message);
    expect([response.status, await response.text()]).toEqual([400, expect.stringMatching(reason)]);
    expect(await say('(play m nil)')).toBe('(mark 1 1)');
    expect(await matches()).toBe(1);
  });

  it.each([
    ['never answers', pending(), '0.2'],
    ['answers illegally', { think: () => true, getTurn: () => 'resign' }, '60'],
    ['throws', { think: () => Promise.reject(new Error('no')), getTurn: () => '' }, '60'],
  ])('makes a legal move for a player that %s', async (_, player, clock) => {
    const { say, complaints } = await serve(player);
    await say(start('m', 'x', `60 ${clock}`));
    expect(await say('(play m nil)')).toMatch(/^\(mark \d \d\)$/);
    await vi.waitFor(() => expect(complaints).toHaveLength(1), 30_000);
  });

  it('answers info, other matches and abort while one thread is stuck', async () => {
    const stuck = `export default { think({ role }) { while (role === 'x'); return true; },
      getTurn: (view) => view.legal()[0] }`;
    const { say } = await serve(moduleOf(stuck));
    await Promise.all([say(start('a', 'x', '600 600')), say(start('b', 'o'))]);
    const move = say('(play a nil)');
    expect(await say('(play b ((mark 1 1) noop))')).toBe('(mark 1 2)');
    expect(await say('info()')).toBe('ready');
    expect(await say('(abort a)')).toBe('aborted');
    expect(await move).toBe('busy');
  });

  it('takes the winning move as the computer, after pondering', async () => {
    const { say } = await serve('computer');
    await say(start('m'));
    for (const joint of ['(mark 2 2) noop', 'noop (mark 1 2)', '(mark 1 1) noop']) {
      await say(`(play m (${joint}))`);
    }
    expect(await say('(play m (noop (mark 1 3)))')).toBe('(mark 3 3)');
  });
});

describe('its transport', () => {
  it.each([
    ['bare line feeds', 'POST / HTTP/1.0\nContent-Length: 6\n\ninfo()'],
    ['no length', 'POST / HTTP/1.0\r\n\r\ninfo()'],
    [
      'chunks',
      'POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nin\r\n4\r\nfo()\r\n0\r\n\r\n',
    ],
    ['a GET', 'GET /%28+ping+%29 HTTP/1.0\r\n\r\n'],
  ])('reads a request with %s', async (_, request) => {
    const { port } = await serve(legalPlayer);
    for (const hangUp of [false, true]) {
      const reply = await raw(port, request, { hangUp });
      expect(reply).toMatch(/^HTTP\/1.0 200 OK\r\n.*Content-Length: 5\r\n.*\r\n\r\nready$/s);
    }
  });

  it('passes the preflight of loopback and listed pages, and of no others', async () => {
    const { url, post } = await serve(legalPlayer, { origins: ['https://class.example/'] });
    for (const origin of ['http://localhost:5173', 'https://class.example']) {
      const { headers } = await fetch(url, { method: 'OPTIONS', headers: { origin } });
      expect(headers.get('access-control-allow-origin')).toBe(origin);
      expect(headers.get('access-control-allow-headers')).toMatch(/Sender, Receiver, Content-Type/);
    }
    for (const origin of ['http://localhost.example', 'null']) {
      expect((await post('info()', { origin })).status).toBe(403);
    }
    expect((await post('info()', { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
  });

  it('limits the size of a message, however it is sent', async () => {
    const { port, post } = await serve(legalPlayer, { limits: { messageBytes: 1000 } });
    const large = 'x'.repeat(300_000);
    expect((await post(large)).status).toBe(413);
    expect(await raw(port, `POST / HTTP/1.0\r\n\r\n${large}`)).toMatch(/^HTTP\/1.0 413/);
  });

  it('limits the rate', async () => {
    const { post } = await serve(legalPlayer, { limits: { messagesPerSecond: 1 } });
    await vi.waitFor(async () => expect((await post('info()')).status).toBe(429), 30_000);
  });

  it('hangs up on a request that never arrives', async () => {
    const { port } = await serve(legalPlayer, { limits: { requestSeconds: 0.05 } });
    expect(await raw(port, 'POST / HT').catch(() => '')).toBe('');
  });

  it('is busy when it is full', async () => {
    const { say } = await serve(legalPlayer, { limits: { matches: 1 } });
    await say(start('a'));
    expect([await say(start('b')), await say('info()')]).toEqual(['busy', 'busy']);
    expect(await say(start('a'))).toBe('ready');
  });

  it('forgets a match whose manager is silent, and tells the player', async () => {
    const abort = vi.fn();
    const { say } = await serve({ ...legalPlayer(), abort }, { limits: { idleSeconds: 0.2 } });
    await say(start('a', 'x', '0.2 0.2'));
    await vi.waitFor(() => expect(abort).toHaveBeenCalled(), 30_000);
    expect(await say('(play a nil)')).toBe('busy');
  });

  it('answers those who wait when it shuts down, and frees its port', async () => {
    const think = vi.fn(pending().think);
    const { say, close, port } = await serve({ ...pending(), think });
    await expect(startPlayerServer('legal', { port })).rejects.toThrow(/the port is in use/);
    await say(start('a'));
    const move = say('(play a nil)');
    await vi.waitFor(() => expect(think).toHaveBeenCalled(), 30_000);
    await close();
    expect(await move).toBe('busy');
    await serve(legalPlayer, { port });
  });
});

describeReference("ggp-base's recorded matches", () => {
  it('get the same kind of reply to every request, the scrambled one too', async () => {
    const { matches } = JSON.parse(readReference('gdl/wire-tictactoe.json'));
    const servers = [await serve(legalPlayer), await serve(legalPlayer)];
    const shape = (reply) => bodyOf(reply).replace(/name \S+|[\d\s()]/g, '');
    for (const { player, request, reply } of matches.flatMap(({ exchanges }) => exchanges)) {
      const ours = await raw(servers[player].port, request);
      expect(shape(ours)).toBe(shape(reply));
    }
    expect(servers.flatMap(({ complaints }) => complaints)).toEqual([]);
  });
});
