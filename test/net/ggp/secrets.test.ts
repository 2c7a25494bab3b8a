import { describe, expect, it } from 'vitest';
import { computerPlayer, legalPlayer, loadGame } from '../../../src/engine.js';
import { manageMatch } from '../../../src/node.js';
import { HIDE_AND_SEEK, THREE_DOORS } from '../../secret-games.js';
import { scripted, serve } from './servers.js';
import { classicScript, strategyFile } from './strategies.js';

const CLOCKS = { startClock: 60, playClock: 60, seed: 3 };

describe('GDL-II over the protocol', () => {
  it('tells each player its turn, its own move and its percepts, and nothing else', async () => {
    const answering = (...moves) =>
      scripted((text) => (/^\(play/.test(text) ? moves.shift() : 'ready'));
    const hider = await answering('(hide jade)', 'noop', 'noop');
    const seeker = await answering('noop', '(lift ruby)', '(lift jade)');
    const game = await loadGame({ gdl: HIDE_AND_SEEK });
    const { outcome, faults } = await manageMatch(game, [hider.url, seeker.url], CLOCKS);
    const told = ({ heard }) => heard.slice(1).map((text) => text.replace(/ m\w+/, ''));
    expect([outcome.scores, faults]).toEqual([{ hider: 0, seeker: 100 }, []]);
    expect(told(hider)).toEqual([
      '(play 0 nil nil)',
      '(play 1 (hide jade) ())',
      '(play 2 noop ((lifted ruby)))',
      '(stop 3 noop ((lifted jade)))',
    ]);
    expect(told(seeker)).toEqual([
      '(play 0 nil nil)',
      '(play 1 noop ())',
      '(play 2 (lift ruby) ())',
      '(stop 3 (lift jade) ())',
    ]);
  });

  it.each([
    ['on the server’s thread', () => computerPlayer()],
    ['on a thread of its own', 'computer'],
  ])('has a computer that is served %s change its door', async (_, player) => {
    const { say, complaints } = await serve(player);
    expect(await say(`(START m1 guest (${THREE_DOORS}) 60 60)`)).toBe('ready');
    await say('(PLAY m1 0 NIL NIL)');
    expect(await say('(PLAY m1 1 (pick a) NIL)')).toBe('noop');
    expect(await say('(PLAY m1 2 noop ((empty b)))')).toBe('(take c)');
    expect([await say('(STOP m1 3 (take c) ())'), complaints]).toEqual(['done', []]);
  });

  it.each([
    ['(play m1 ((pick a) noop))', /needs a turn, the last move and the percepts/],
    ['(play m1 2 noop ())', /Turn 1 is missing/],
  ])('refuses %s', async (message, reason) => {
    const { say, post } = await serve(() => legalPlayer());
    await say(`(start m1 guest (${THREE_DOORS}) 60 60)`);
    const reply = await post(message);
    expect([reply.status, await reply.text()]).toEqual([400, expect.stringMatching(reason)]);
  });

  it('gives a strategy file its role’s view alone', async () => {
    const peeker = strategyFile(
      'peeker.mjs',
      `export default {
        think: () => true,
        getTurn(view) {
          if (/hide |under /.test(JSON.stringify([view.snapshot, view.steps]))) throw new Error('I saw it');
          return view.legal()[0];
        },
      };`,
    );
    const game = await loadGame({ gdl: HIDE_AND_SEEK });
    const { outcome, faults } = await manageMatch(game, ['legal', peeker], CLOCKS);
    expect([outcome.scores.seeker, faults]).toEqual([100, []]);
  });

  it('refuses a script for the course, which knows no percepts', async () => {
    const game = await loadGame({ gdl: HIDE_AND_SEEK });
    const script = strategyFile('classic.js', classicScript());
    await expect(manageMatch(game, ['legal', script], CLOCKS)).rejects.toThrow('without secrets');
  });
});
