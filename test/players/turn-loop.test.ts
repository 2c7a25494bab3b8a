import { afterEach, describe, expect, it, vi } from 'vitest';
import { legalPlayer, Match, playMatch, randomPlayer } from '../../src/engine.js';
import { pennies, race } from '../toy-games.js';

const never = () => new Promise(() => {});

afterEach(() => vi.restoreAllMocks());

async function faultsOf(player, options = {}) {
  const faults = [];
  const match = new Match(pennies);
  const onFault = (fault) => faults.push(fault);
  await playMatch(match, { even: legalPlayer(), odd: player }, { ...options, onFault });
  expect(match.events.filter((event) => event.type === 'move')).toHaveLength(6);
  return faults;
}

/** A player that waits for ever, and says when it has been asked. */
function waiter() {
  const views = [];
  const think = (view) => (views.push(view), never());
  const asked = (times) => vi.waitUntil(() => views.length === times, { timeout: 20_000 });
  return { views, asked, think, getTurn: vi.fn(), abort: vi.fn() };
}

describe('the turn loop', () => {
  it('calls think until it says yes, then getTurn once', async () => {
    const calls = [];
    const player = {
      start: () => void calls.push('start'),
      think: () => calls.push('think') % 4 === 0,
      getTurn: (view) => (calls.push('getTurn'), view.legal()[0]),
      stop: () => void calls.push('stop'),
    };
    const outcome = await playMatch(new Match(pennies), { even: player, odd: legalPlayer() });
    const turn = ['think', 'think', 'think', 'getTurn'];
    expect(calls).toEqual(['start', ...turn, ...turn, ...turn, 'stop']);
    expect(outcome).toEqual({ scores: { even: 3, odd: 0 }, winners: ['even'] });
  });

  it('plays the same match from the same seeds', async () => {
    const play = async () => {
      const match = new Match(race, { seed: 5 });
      const player = randomPlayer({ seed: 6 });
      await playMatch(match, { ann: player, bo: player, cy: player });
      return match.save();
    };
    expect(await play()).toBe(await play());
  });

  it('needs a player for every role', async () => {
    await expect(playMatch(new Match(pennies), { even: legalPlayer() })).rejects.toThrow('odd');
  });

  it.each([
    ['threw', { think: () => Promise.reject(new Error('oops')) }, 'threw in think: oops'],
    ['illegal', { getTurn: () => 'edge' }, 'answered "edge", which is illegal'],
    ['illegal', { getTurn: () => undefined }, 'An action is text'],
  ])('reports a player that %s, and plays for it', async (kind, flaw, message) => {
    const faults = await faultsOf({ ...legalPlayer(), ...flaw });
    expect(faults.map((fault) => [fault.role, fault.kind])).toEqual(Array(3).fill(['odd', kind]));
    expect(faults[0].message).toContain(message);
  });

  it.each([never, () => false])('keeps the play clock, and aborts the signal', async (think) => {
    let signal;
    const player = { ...legalPlayer(), think: (view) => (({ signal } = view), think()) };
    const faults = await faultsOf(player, { playClock: 0.02 });
    expect(faults.filter(({ role, kind }) => role === 'odd' && kind === 'late')).toHaveLength(3);
    expect(signal.aborted).toBe(true);
  });

  it('starts without a player that misses the start clock', async () => {
    const faults = await faultsOf({ ...legalPlayer(), start: never }, { startClock: 0.02 });
    expect(faults.at(-1).message).toBe('The player for odd missed the start clock of 0.02 s.');
  });

  it('reports a player that holds the thread of a page, and only there', async () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const slow = { ...legalPlayer(), think: () => Boolean((now += 1001)) };
    expect(await faultsOf(slow)).toEqual([]);
    vi.stubGlobal('document', {});
    const faults = await faultsOf(slow).finally(vi.unstubAllGlobals);
    expect(faults.map((fault) => fault.kind)).toEqual(['blocked', 'blocked', 'blocked']);
  });

  it('puts no clock on a person', async () => {
    const think = () => new Promise((resolve) => setTimeout(resolve, 20, true));
    const faults = await faultsOf({ ...legalPlayer(), think, person: true }, { playClock: 0.005 });
    expect(faults.filter((fault) => fault.role === 'odd')).toEqual([]);
  });

  it('withdraws a question that an undo outdates, and asks again', async () => {
    const match = new Match(race, { seed: 1 });
    const bo = waiter();
    const playing = playMatch(match, { ann: legalPlayer(), bo, cy: legalPlayer() });
    await bo.asked(1);
    match.undo();
    expect(bo.views[0].signal.aborted).toBe(true);
    await bo.asked(2);
    match.act('cy', 'resign');
    expect((await playing).winners).toEqual(['ann', 'bo']);
    expect(bo.getTurn).not.toHaveBeenCalled();
  });

  it('asks again for the move of a player that answers by offering a draw', async () => {
    const answers = ['offer draw'];
    const getTurn = (view) => answers.pop() ?? view.legal()[0];
    expect(await faultsOf({ think: () => true, getTurn })).toEqual([]);
  });

  it('moves for a player that does nothing but offer draws', async () => {
    const faults = await faultsOf({ think: () => true, getTurn: () => 'offer draw' });
    expect(faults.map(({ kind }) => kind)).toEqual(['illegal', 'illegal', 'illegal']);
  });

  it('tells the players when the match is abandoned', async () => {
    const controller = new AbortController();
    const odd = waiter();
    const playing = playMatch(new Match(pennies), { even: legalPlayer(), odd }, controller);
    await odd.asked(1);
    controller.abort(new Error('gone'));
    await expect(playing).rejects.toThrow('gone');
    expect(odd.abort).toHaveBeenCalledOnce();
    expect(odd.views[0].signal.aborted).toBe(true);
  });
});
