import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { loadMatch, Match, randomPlayer } from '../../../src/engine.js';
import { GAME_IDS } from '../../../src/games/registry.js';
import { checkDice } from '../../../src/net/rooms/fair-dice.js';
import { runTurns } from '../../../src/players/turn-loop.js';
import { demoSheet } from '../../games/gdl/sheets.js';
import { enter, movesOf, pair, play, serve, until, wire } from './rooms.js';

const PENNIES = `(role even) (role odd) (<= (legal ?r heads) (role ?r)) (<= (legal ?r tails) (role ?r))
  (<= (next (showed ?r ?side)) (does ?r ?side)) (<= terminal (true (showed ?r ?side)))
  (<= (goal ?r 50) (role ?r))`;
const UNLIMITED = { limits: { messagesPerSecond: 1e6 } };

const playOut = (table, seed) => runTurns(table, { [table.roles[0]]: randomPlayer({ seed }) });

describe('a room', () => {
  it.each([...GAME_IDS, 'dice-race'])('plays %s to its end, the same for everyone', async (id) => {
    const { room } = await serve(UNLIMITED);
    const tables = await pair(room, GAME_IDS.includes(id) ? id : { gdl: demoSheet(id) });
    const spectator = await enter(room);
    await Promise.all(tables.map(playOut));
    await until(() => spectator.now.outcome);
    const replayed = await loadMatch(spectator.save());
    for (const table of [...tables, spectator, await enter(room)]) {
      expect(table.now.events).toEqual(replayed.events);
      expect([table.failure, table.diceChecked]).toEqual([undefined, true]);
    }
  });

  it('seats people in turn, lets the rest watch, and says who is there', async () => {
    const { room } = await serve();
    const terms = { game: { id: 'reversi' }, players: ['remote', 'human'] };
    const ann = await enter(room, { terms, names: ['<b>Ann</b>'] });
    const watcher = await enter(room, { watch: true });
    const bo = await enter(room, { terms, names: ['Bo'] });
    const late = await enter(room);
    expect([ann, watcher, bo, late].map(({ roles }) => roles)).toEqual([
      ['white'],
      [],
      ['black'],
      [],
    ]);
    bo.close();
    await until(() => !ann.status.seats[0].connected && ann.status.spectators === 2);
    expect(ann.status.seats.map(({ name, taken }) => [name, taken])).toEqual([
      ['Bo', true],
      ['<b>Ann</b>', true],
    ]);
    expect((await enter(room)).roles).toEqual([]);
    expect((await enter(room, { token: bo.token })).roles).toEqual(['black']);
  });

  it('lets nobody act for another, out of turn or against the rules', async () => {
    const { room } = await serve();
    const [x, o] = await pair(room, 'tic-tac-toe');
    await expect(o.act('x', 'a1')).rejects.toThrow('You play o, not "x".');
    await expect(o.act('x', 'resign')).rejects.toThrow('You play o');
    await expect(o.act('o', 'a1')).rejects.toThrow("not o's turn");
    await expect(x.act('x', 'z9')).rejects.toThrow('is not a field');
    await expect((await enter(room)).act('x', 'a1')).rejects.toThrow('no seat');
    expect(movesOf(await enter(room))).toEqual([]);
  });

  it('counts an action once, however often and on whichever connection it comes', async () => {
    const { room } = await serve();
    const token = 'a'.repeat(32);
    const terms = { game: { id: 'four-in-a-row' }, players: ['human', 'legal'] };
    for (let visit = 0; visit < 2; visit++) {
      const { join, send, heard } = await wire(room);
      await join({ token, terms });
      for (let i = 0; i < 2; i++) send({ type: 'act', id: 'one', role: 'red', action: '4' });
      await until(() => heard.filter(({ type }) => type === 'ack').length === 2);
    }
    const watcher = await enter(room);
    await until(() => movesOf(watcher).length === 2);
    expect(movesOf(watcher)).toEqual(['4', '1']);
  });

  it('hides a simultaneous action until all have acted', async () => {
    const { room } = await serve();
    const [even, odd] = await pair(room, { gdl: PENNIES });
    await even.act('even', 'tails');
    await until(() => odd.now.toAct.join() === 'odd');
    const { log, news } = await (await wire(room)).join();
    expect(JSON.stringify([log, news.events, news.answers.map(({ state }) => state)])).not.toMatch(
      /tails/,
    );
    await odd.act('odd', 'heads');
    expect(movesOf(odd)).toEqual(['tails', 'heads']);
  });

  it('runs computer seats, in built-in games and in added ones', async () => {
    const pig = new URL('../../../demo/games/pig.js', import.meta.url);
    const games = [pig, { id: 'noughts', gdl: demoSheet('tic-tac-toe') }];
    const { url } = await serve({ games, ...UNLIMITED });
    for (const id of ['tic-tac-toe', 'noughts', 'pig']) {
      const players = ['human', id === 'pig' ? 'random' : 'computer:beginner', 'legal'];
      const table = await enter(`${url}/rooms/${id}`, { terms: { game: { id }, players } });
      await playOut(table, 1);
      expect(table.diceChecked).toBe(true);
    }
  });

  it.each([
    [{ game: { id: 'shogi' } }, /no game "shogi"; it has backgammon/],
    [{ game: { id: 'file:///game.js' } }, /no game/],
    [{ game: { gdl: '(role a)\n(legal a' } }, /Line 2/],
    [{ game: { id: 'reversi' }, players: ['human', 'http://localhost:1'] }, /no player/],
    [{ game: { id: 'reversi' }, options: { position: 'nonsense' } }, /not a position/],
  ])('is not created from bad terms %#', async (terms, message) => {
    const { room } = await serve();
    await expect(enter(room, { terms })).rejects.toThrow(message);
    expect((await pair(room, 'gomoku'))[1].game.id).toBe('gomoku');
  });
});

describe('undo in a room', () => {
  it("needs the opponent's consent", async () => {
    const tables = await pair((await serve()).room, 'tic-tac-toe');
    const [x, o] = tables;
    await expect(x.undo()).rejects.toThrow('nothing to undo');
    await play(tables, 'a1', 'b2');
    await x.undo();
    await expect(x.answerUndo(true)).rejects.toThrow('Nobody is waiting for your consent');
    await o.answerUndo(false);
    await until(() => x.status.undo?.refusedBy === 'o');
    expect(x.now.position).toBe('x../.o./...');
    await x.undo();
    await o.answerUndo(true);
    expect(o.now.position).toBe('.../.../...');
  });

  it('lapses with the next move, and ends with the match', async () => {
    const tables = await pair((await serve()).room, 'tic-tac-toe');
    const [x, o] = tables;
    await play(tables, 'a1');
    await x.undo();
    await play(tables, 'b2');
    await expect(o.answerUndo(true)).rejects.toThrow('Nobody is waiting');
    await o.act('o', 'resign');
    await expect(o.undo()).rejects.toThrow('The match is over.');
  });
});

describe("a room's dice", () => {
  it('wait for every seat, stay secret, and can be checked at the end', async () => {
    const { room } = await serve();
    const white = await enter(room, {
      terms: { game: { id: 'backgammon' }, options: { seed: 1 } },
    });
    const spy = await wire(room);
    const { commitment, log } = await spy.join({ watch: true });
    expect(log).toEqual([]);
    const black = await enter(room);
    await until(() => white.now.toAct.length > 0 && black.now.toAct.length > 0);
    await white.act('white', 'resign 1');
    const heardEarly = JSON.stringify([spy.heard, white.save()]);
    await play([white, black], 'accept');

    const { secret, entropy } = black.status.proof;
    const sha256 = (text) => createHash('sha256').update(text).digest('hex');
    const seed = sha256([secret, ...entropy].join(':'));
    expect(sha256(secret)).toBe(commitment);
    expect(entropy).toEqual([white.pledge.entropy, black.pledge.entropy]);
    expect(heardEarly).not.toMatch(new RegExp(`${secret}|${seed}|${white.token}`));
    expect(new Match(black.game, { seed }).events[1]).toEqual(black.now.events[1]);

    const other = new Match(black.game, {
      dice: (all) =>
        Object.keys(all).find((roll) => roll !== JSON.parse(black.save()).log[0].chance),
    });
    const check = (match, pledge) => () => checkDice(match, { secret, entropy }, pledge);
    const honest = new Match(black.game, { seed });
    expect(check(other, black.pledge)).toThrow('roll 1 should have been');
    expect(check(honest, { commitment: 'other' })).toThrow('not the one committed to');
    expect(check(honest, { commitment, entropy: 'mine' })).toThrow('your entropy was left out');
  });

  it('still check after an undo', async () => {
    const terms = { game: { id: 'backgammon' }, players: ['human', 'human'] };
    const table = await enter((await serve()).room, { terms });
    await until(() => table.now.toAct.length > 0);
    const step = () => table.act(table.now.toAct[0], table.now.legal(table.now.toAct[0])[0]);
    for (let steps = 0; steps < 8; steps++) await (steps === 5 ? table.undo() : step());
    await table.act('white', 'resign 1');
    await table.act('black', 'accept');
    expect([table.failure, table.diceChecked]).toEqual([undefined, true]);
  });
});
