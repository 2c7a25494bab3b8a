import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  computerPlayer,
  exportMatch,
  legalPlayer,
  loadGame,
  loadMatch,
  Match,
  playMatch,
} from '../../src/engine.js';
import { race } from '../toy-games.js';

const [backgammon, checkers, ticTacToe] = await Promise.all(
  ['backgammon', 'checkers', 'tic-tac-toe'].map((id) => loadGame(id)),
);
const spend = (match, role, action, ms) => match.apply({ role, action, spent: { [role]: ms } });

afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals()));

describe('a clock', () => {
  it('adds its increment after a move, and gives its delay before one', () => {
    const [added, delayed] = ['5+3', '.5 delay 12'].map((clock) => new Match(ticTacToe, { clock }));
    for (const match of [added, delayed]) {
      spend(match, 'x', 'a1', 10_000);
      spend(match, 'o', 'b2', 20_000);
    }
    expect([added.now.clocks, delayed.now.clocks]).toEqual([
      { x: 293_000, o: 283_000 },
      { x: 30_000, o: 22_000 },
    ]);
  });

  it('takes rolling and playing as one move', () => {
    const position = 'XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:5:10';
    for (const [clock, left] of [
      ['1+3', 47_000],
      ['1 delay 12', 56_000],
    ]) {
      const match = new Match(backgammon, { clock, position, seed: 1 });
      spend(match, 'white', 'roll', 8000);
      spend(match, 'white', match.legal('white')[0], 8000);
      expect(match.now.clocks.white).toBe(left);
    }
  });

  it('turns a late move into a loss, of the whole match, and the record keeps it', async () => {
    const match = new Match(backgammon, { clock: '1+0', matchLength: 7, seed: 1 });
    const [late] = match.toAct;
    spend(match, late, match.legal(late)[0], 60_000);
    const { outcome, now } = await loadMatch(match.save());
    expect([outcome.reason, outcome.winners.includes(late), now.clocks[late]]).toEqual([
      'timeout',
      false,
      0,
    ]);
    expect(Object.values(outcome.scores).sort()).toEqual([0, 7]);
  });

  it.each(['5+', 'fast', '0+3', '-1+0', '9999+0', '5 + 3 + 1'])('refuses %j', (clock) => {
    expect(() => new Match(ticTacToe, { clock })).toThrow('A clock is like "5+3"');
  });

  it('runs while a player is asked, is saved as it stands, and runs out', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const match = new Match(ticTacToe, { clock: '1+0' });
    const playing = playMatch(match, {
      x: legalPlayer(),
      o: { think: () => new Promise(() => {}), getTurn() {} },
    });
    while (match.now.running[0] !== 'o') await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(20_000);
    expect((await loadMatch(match.save())).now.clocks).toEqual({ x: 60_000, o: 40_000 });
    await vi.advanceTimersByTimeAsync(40_001);
    expect(await playing).toMatchObject({ winners: ['x'], reason: 'timeout' });
  });

  it.each([
    [true, 'timeout'],
    [false, 'line'],
  ])('of a page that slept is charged if it is a person: %s', async (person, reason) => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    vi.stubGlobal('document', {});
    const sleeper = {
      ...legalPlayer(),
      person,
      think: async () => (await undefined, (now += 100_000), true),
    };
    const outcome = await playMatch(new Match(ticTacToe, { clock: '1+0' }), {
      x: sleeper,
      o: legalPlayer(),
    });
    clock.mockRestore();
    expect(outcome.reason).toBe(reason);
  });

  it('is shared out by the computer, which never plans to use more than half', async () => {
    const limits = [];
    const analyst = () => ({
      analyse: async ({ limitMs, state, role }) => (
        limits.push(limitMs),
        [{ action: checkers.legal(state, role)[0] }]
      ),
    });
    const match = new Match(checkers, { clock: '0.5+0' });
    await playMatch(match, { black: computerPlayer({ analyst }), white: legalPlayer() });
    expect(Math.max(...limits)).toSatisfy((ms) => ms > 500 && ms <= 1000);
  });
});

describe('a draw', () => {
  it('is offered at any time, stands through the move of whoever offered, and is declined by a move', async () => {
    const match = new Match(checkers);
    match.act('black', 'offer draw');
    match.act('black', '11-15');
    expect([match.now.offer, match.steps.length]).toEqual([
      { by: 'black', waitingFor: ['white'] },
      1,
    ]);
    expect(() => match.act('black', 'accept draw')).toThrow('waits for the other side');
    match.act('white', '22-18');
    expect(() => match.act('white', 'accept draw')).toThrow('No draw has been offered');
    match.act('white', 'Offer Draw');
    match.act('black', 'decline draw');
    match.act('white', 'offer draw');
    match.act('black', 'accept draw');
    const loaded = await loadMatch(match.save());
    expect(loaded.outcome).toEqual({
      scores: { black: 0.5, white: 0.5 },
      winners: [],
      reason: 'agreement',
    });
    expect(await exportMatch(loaded, 'pdn')).toMatch(/11-15 22-18\s1\/2-1\/2/);
  });

  it('needs everyone, is not for backgammon, and yields to an action of that name', () => {
    const three = new Match(race);
    three.act('bo', 'offer draw');
    three.act('cy', 'accept draw');
    expect(three.outcome).toBeUndefined();
    expect(() => new Match(backgammon).act('white', 'offer draw')).toThrow('cannot be drawn');
    const own = new Match({
      ...ticTacToe,
      legal: (_, role) => (role === 'x' ? ['offer draw'] : []),
      next: (state) => state,
    });
    own.act('x', 'offer draw');
    expect([own.now.offer, own.steps.length]).toEqual([undefined, 1]);
  });

  it.each([
    ['x../ox./...', 'agreement'],
    ['.../.../...', undefined],
  ])('offered to the computer at %s ends in %s', async (position, reason) => {
    const match = new Match(ticTacToe, { position });
    match.act('x', 'offer draw');
    const stop = new AbortController();
    match.watch(() => match.now.offer || match.outcome || stop.abort());
    const waiting = { person: true, think: () => new Promise(() => {}), getTurn() {} };
    await playMatch(match, { x: waiting, o: computerPlayer() }, { signal: stop.signal }).catch(
      () => {},
    );
    expect(match.outcome?.reason).toBe(reason);
  });
});

it('a match keeps its id and its help through undos and reloads', async () => {
  const [undone, helped] = [new Match(ticTacToe), new Match(ticTacToe)];
  undone.act('x', 'a1');
  const { id, assisted } = undone.now;
  undone.undo();
  helped.enter({ note: 'help' });
  const [first, second] = await Promise.all(
    [undone, helped].map((match) => loadMatch(match.save())),
  );
  expect([assisted, first.id, first.assisted, second.assisted]).toEqual([false, id, true, true]);
  expect(second.id).not.toBe(id);
});
