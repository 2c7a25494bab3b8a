import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { loadMatch } from '../../../src/engine.js';
import { demoSheet } from '../../games/gdl/sheets.js';
import { enter, movesOf, pair, play, serve, until, wire } from './rooms.js';

describe("a room's clock", () => {
  it('waits for both, runs out with nobody connected, and the site hears of it', async () => {
    const results = [];
    const { room } = await serve({
      onResult: (result) => results.push(result),
      limits: { lagMs: 0 },
    });
    const red = await enter(room, { terms: { game: { id: 'four-in-a-row' }, clock: '0.03+0' } });
    await sleep(50);
    expect(red.now.clocks).toEqual({ red: 1800, yellow: 1800 });
    const yellow = await enter(room);
    await until(() => red.now.running.length > 0);
    for (const table of [red, yellow]) table.close();
    const { outcome, record, id } = await until(() => results[0]);
    expect(outcome).toMatchObject({ winners: ['yellow'], reason: 'timeout' });
    expect([(await loadMatch(record)).id, red.now.id]).toEqual([id, id]);
  });

  it("believes a client's own count only up to the allowance for lag", async () => {
    const { room } = await serve({ limits: { lagMs: 200 } });
    const cheat = await wire(room);
    await cheat.join({ terms: { game: { id: 'four-in-a-row' }, clock: '1+0' } });
    cheat.send({ type: 'entropy', id: 'e', entropy: 'a'.repeat(32) });
    const yellow = await enter(room);
    await until(() => yellow.now.clocks.red < 59_400);
    cheat.send({ type: 'act', id: 'a', role: 'red', action: '4', ms: 0, spent: { red: 0 } });
    await until(() => movesOf(yellow).length > 0);
    expect(yellow.now.clocks.red).toBeLessThanOrEqual(59_600);
  });

  it('keeps what had run over a restart, and charges nothing for the outage', async () => {
    const first = await serve();
    const tables = await pair(first.room, { gdl: demoSheet('tic-tac-toe') }, { clock: '1+0' });
    await until(() => tables[1].now.clocks.x < 59_700);
    await first.close();
    const before = tables[1].now.clocks.x;
    for (const table of tables) table.close();
    const second = await serve({ data: first.data });
    await sleep(300);
    const watcher = await enter(second.room, { watch: true });
    expect(watcher.now.running).toEqual([]);
    await enter(second.room, { token: tables[0].token });
    await until(() => watcher.now.running.length > 0);
    expect(watcher.now.clocks.x).toSatisfy((ms) => ms < 59_700 && ms >= before - 5000);
  });

  it('is refused when it is no clock, and so is an option that the game lacks', async () => {
    const { room } = await serve();
    const game = { id: 'backgammon' };
    await expect(enter(room, { terms: { game, clock: 'soon' } })).rejects.toThrow(
      'A clock is like',
    );
    await expect(enter(room, { terms: { game, options: { size: 9 } } })).rejects.toThrow(
      'no option "size"',
    );
    await expect(enter(room, { terms: { game, options: { variant: 'x' } } })).rejects.toThrow(
      'one of',
    );
    const table = await enter(room, { terms: { game, options: { variant: 'nackgammon' } } });
    expect([table.welcome.created, table.now.state.nackgammon]).toEqual([true, true]);
  });
});

describe('in a room', () => {
  it('a move that crosses an offer counts, and a draw can be agreed', async () => {
    const [red, yellow] = await pair((await serve()).room, 'four-in-a-row');
    await Promise.all([yellow.act('yellow', 'offer draw'), red.act('red', '4')]);
    await yellow.act('yellow', 'offer draw').catch(() => {});
    await until(() => red.now.offer);
    await red.act('red', 'accept draw');
    expect([movesOf(red), red.now.outcome.reason]).toEqual([['4'], 'agreement']);
  });

  it('a program answers an offer', async () => {
    const terms = { game: { id: 'four-in-a-row' }, players: ['human', 'legal'] };
    const table = await enter((await serve()).room, { terms });
    await table.act('red', 'offer draw');
    await until(() => table.now.declinedBy === 'yellow');
  });

  it('whoever stays can claim the match after the stated wait', async () => {
    const [red, yellow] = await pair(
      (await serve({ limits: { claimSeconds: 0.3 } })).room,
      'four-in-a-row',
      { clock: '1+0' },
    );
    await play([red, yellow], '4');
    await expect(red.claim()).rejects.toThrow('away for 0.3 s');
    yellow.close();
    await until(() => red.status.seats[1].gone);
    await red.claim();
    expect(red.now.outcome).toMatchObject({ winners: ['red'], reason: 'abandoned' });
    expect(red.now.clocks.yellow).toBeLessThan(60_000);
  });

  it('the terms can forbid undo, and help is marked for everyone', async () => {
    const tables = await pair((await serve()).room, 'four-in-a-row', { undo: false, hints: true });
    await play(tables, '4');
    await expect(tables[0].undo()).rejects.toThrow('Undo is off');
    await tables[0].enter({ note: 'help' });
    await until(() => tables[1].now.assisted);
  });

  it('a resignation does not reach the next game, and the dice of a whole match check', async () => {
    const { room } = await serve();
    const black = await wire(room);
    const terms = {
      game: { id: 'backgammon' },
      options: { matchLength: 3 },
      players: ['remote', 'human'],
    };
    await black.join({ terms });
    black.send({ type: 'entropy', id: 'e', entropy: 'a'.repeat(32) });
    const white = await enter(room);
    await until(() => white.now.toAct.length > 0);
    let stale;
    for (let id = 0; !white.now.outcome; id++) {
      const { now } = white;
      const [role] = now.toAct;
      const legal = now.legal(role);
      const action =
        ['drop', id % 3 ? 'roll' : 'double'].find((it) => legal.includes(it)) ?? legal[0];
      if (role === 'white') await white.act(role, action);
      else black.send({ type: 'act', id: String(id), role, action });
      await until(() => white.now.step !== now.step);
      if (action !== 'drop' || stale) continue;
      black.send({
        type: 'act',
        id: 'late',
        role: 'black',
        action: 'resign 1',
        at: now.event.index,
      });
      stale = await black.next('refusal', 'late');
    }
    expect([stale.message, white.failure, white.diceChecked]).toEqual([
      expect.stringMatching('moved on'),
      undefined,
      true,
    ]);
  });

  it('a full log with a computer in it still lets its player in, to resign', async () => {
    const { room } = await serve({ limits: { entriesPerRoom: 5 } });
    const terms = { game: { id: 'gomoku' }, players: ['human', 'legal'] };
    const table = await enter(room, { terms });
    await table.act('black', 'h8');
    await until(() => movesOf(table).length === 2);
    await table.act('black', 'h9');
    const again = await enter(room, { token: table.token });
    await again.act('black', 'resign');
    expect([table.failure, again.now.outcome.reason]).toEqual([undefined, 'resign']);
  });
});
