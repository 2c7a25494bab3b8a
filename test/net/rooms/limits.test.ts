import { describe, expect, it } from 'vitest';
import { demoSheet } from '../../games/gdl/sheets.js';
import { enter, movesOf, pair, play, serve, until, wire } from './rooms.js';

const terms = { game: { id: 'reversi' } };
const ENDLESS = `(role you) (init (count 0)) (<= (number 0) (true (count 0)))
  (<= (number (s ?n)) (number ?n)) (<= (pair ?a ?b) (number ?a) (number ?b))
  (<= (legal you (say ?a ?b)) (pair ?a ?b)) (<= terminal (true over)) (goal you 0)`;

describe('the room server', () => {
  it('listens on loopback, reports its health, and shuts down under its guests', async () => {
    const server = await serve();
    const guest = await wire(server.room);
    await guest.join({ terms });
    expect(server.url).toMatch(/^ws:\/\/127\.0\.0\.1:/);
    expect(await (await server.health()).json()).toEqual({
      status: 'ok',
      rooms: 1,
      connections: 1,
    });
    await server.close();
    expect(await guest.next('error')).toMatchObject({ reason: 'busy', message: /shutting down/ });
    await expect(server.health()).rejects.toThrow();
  });

  it('lets in pages from loopback and from the origins that it is given', async () => {
    const { room } = await serve({ origins: ['https://club.example'] });
    await expect(wire(room, { origin: 'https://other.example' })).rejects.toThrow('403');
    for (const origin of ['https://club.example', 'http://localhost:5173']) {
      expect(await (await wire(room, { origin })).join({ terms })).toMatchObject({
        type: 'welcome',
      });
    }
  });

  it.each([
    ['{', /cannot be read/],
    ['null', /must be an object/],
    [{ type: 'join', token: 'short' }, /"token" must be 32 to 128/],
    [{ type: 'join', token: 'a'.repeat(32), terms: { game: 7 } }, /"game" must be an object/],
    [{ type: 'undo', id: '1' }, /"join" first/],
    [{ type: 'join', token: 'a'.repeat(32) }, /no room called club/],
  ])('says what is wrong with the message %j', async (message, cause) => {
    const guest = await wire((await serve()).room);
    guest.send(message);
    expect((await guest.next('error')).message).toMatch(cause);
    await guest.closed;
  });

  it('refuses a bad name, and messages past their size', async () => {
    const { url, room } = await serve({ limits: { joinBytes: 1000, messageBytes: 200 } });
    await expect(enter(`${url}/rooms/a/b`, { terms })).rejects.toThrow('/rooms/NAME');
    await expect(enter(room, { terms: { game: { gdl: ';'.repeat(2000) } } })).rejects.toThrow(
      'size limit',
    );
    const table = await enter(room, { terms });
    await expect(table.act('black', 'x'.repeat(300))).rejects.toThrow('at most 200 bytes');
  });

  it('cuts off a flood, and one who never joins', async () => {
    const { room } = await serve({ limits: { messagesPerSecond: 5, joinSeconds: 1 } });
    const [flooder, silent] = [await wire(room), await wire(room)];
    for (let i = 0; i < 50; i++) flooder.send({ type: 'ping' });
    expect((await flooder.next('error')).message).toMatch('5 messages a second');
    expect((await silent.next('error')).message).toMatch('No join came');
  });

  it.each([
    [{ rooms: 1 }, 'its 1 rooms open'],
    [{ storedRooms: 1 }, 'stores at most 1 rooms'],
    [{ threadRooms: 1 }, 'its 1 rooms of added rules'],
  ])('keeps to %j', async (limits, message) => {
    const { url, room } = await serve({ limits });
    const terms = {
      game: 'threadRooms' in limits ? { gdl: demoSheet('dice-race') } : { id: 'gomoku' },
    };
    await enter(room, { terms });
    const second = await wire(`${url}/rooms/second`);
    second.send({ type: 'join', token: 'b'.repeat(32), terms });
    expect((await second.next('error')).message).toMatch(message);
  });

  it("keeps a place for a seat's holder in a full room", async () => {
    const { room, health } = await serve({ limits: { guestsPerRoom: 2 } });
    const [, white] = await pair(room, 'reversi');
    white.close();
    await until(async () => (await (await health()).json()).connections === 1);
    await enter(room);
    await expect(enter(room)).rejects.toThrow('its 2 guests');
    expect((await enter(room, { token: white.token })).roles).toEqual(['white']);
  });

  it('closes an idle room, and keeps its match', async () => {
    const { room, health } = await serve({ limits: { idleSeconds: 2 } });
    const table = await enter(room, { terms });
    await table.act('black', 'f5');
    expect((await until(() => table.failure)).message).toMatch('Nothing has happened');
    expect((await (await health()).json()).rooms).toBe(0);
    expect(movesOf(await enter(room))).toEqual(['f5']);
  });

  it('goes on in other rooms while a rulesheet hangs, and then gives that one up', async () => {
    const { url, room } = await serve({ limits: { stepSeconds: 5 } });
    const tables = await pair(room, 'tic-tac-toe');
    let failure;
    enter(`${url}/rooms/heavy`, { terms: { game: { gdl: ENDLESS } } }).catch(
      (it) => (failure = it),
    );
    await play(tables, 'a1', 'a2', 'b1', 'b2', 'c1');
    expect(tables[1].now.outcome.winners).toEqual(['x']);
    expect((await until(() => failure)).message).toMatch(/more than|limit/);
  });
});
