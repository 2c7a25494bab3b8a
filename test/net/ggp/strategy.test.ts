import { describe, expect, it } from 'vitest';
import { loadGame } from '../../../src/engine.js';
import { checkStrategy } from '../../../src/net/ggp/strategy/file.js';
import { importGame, manageMatch } from '../../../src/node.js';
import { demoSheet } from '../../games/gdl/sheets.js';
import { inKif, serve } from './servers.js';
import { classicScript, strategyFile, TODAYS_SCRIPT } from './strategies.js';

const PATIENT = { startClock: 60, playClock: 60, seed: 3 };

const sheet = (name) => loadGame({ gdl: demoSheet(name) });

/** Each role has `steps` choices, all at once. */
const marathon = (steps) =>
  loadGame({
    gdl: `(role a) (role b) (init (step 0)) (side left) (side right) (goal a 50) (goal b 50)
      ${Array.from({ length: steps }, (_, at) => `(after ${at} ${at + 1})`).join(' ')}
      (<= (legal ?role ?side) (role ?role) (side ?side)) (<= terminal (true (step ${steps})))
      (<= (next (step ?m)) (true (step ?n)) (after ?n ?m))`,
  });

describe("a script for Stanford's course", () => {
  it.each(['tic-tac-toe', 'take-away.hrf', 'dice-race'])(
    'plays %s in either generation, however it was saved',
    async (name) => {
      const game = await sheet(name);
      const scripts = [
        strategyFile('classic.js', `\uFEFF${classicScript().replaceAll('\n', '\r\n')}`),
        strategyFile('today.js', TODAYS_SCRIPT),
      ];
      const { match, faults } = await manageMatch(game, scripts, PATIENT);
      expect(faults).toEqual([]);
      expect(match.log).toEqual((await manageMatch(game, ['legal', 'legal'], PATIENT)).match.log);
    },
  );

  it('has its exception shown with its file and line, and plays on', async () => {
    const file = strategyFile('ann b.js', classicScript('if (turn === 2) state.missing.length;'));
    const { faults } = await manageMatch(await marathon(3), [file, 'legal'], PATIENT);
    expect(faults).toMatchObject([{ role: 'a', step: 2, kind: 'missing' }]);
    expect(faults[0].message).toMatch(/TypeError: .*'length'.* \(ann b\.js:12\)$/);
  });

  it.each([
    ['function play (id, move) {\n  return (;\n}', /SyntaxError: .* \(broken\.js:2\)$/],
    ['var move;', /neither exports a Player nor defines a function play/],
  ])('is refused before any match if it cannot be played (%#)', (text, reason) =>
    expect(checkStrategy(strategyFile('broken.js', text))).rejects.toThrow(reason),
  );

  it('is served, and is answered for while it is stuck', async () => {
    const file = strategyFile('served.js', classicScript('while (turn === 2);'));
    const { say } = await serve(file);
    expect(await say(`(start m x ${inKif('tic-tac-toe')} 60 3)`)).toBe('ready');
    expect(await say('(play m nil)')).toBe('(mark 1 1)');
    expect(await say('(play m ((mark 1 1) noop))')).toBe('noop');
    expect(await say('(play m (noop (mark 2 2)))')).toMatch(/^\(mark \d \d\)$/);
  });
});

describe('a strategy in its own process', () => {
  it('is late alone when it loops for ever, and is then started anew', async () => {
    const loop = "while (state.some((fact) => equalp(fact, ['step', '0'])));";
    const players = [strategyFile('loop.js', classicScript(loop)), 'legal'];
    const { faults } = await manageMatch(await marathon(60), players, { ...PATIENT, playClock: 1 });
    expect(faults.slice(0, 2)).toMatchObject([{ step: 1 }, { step: 2 }]);
    expect(faults.filter(({ role, kind }) => role !== 'a' || kind !== 'late')).toEqual([]);
    expect(faults.at(-1).step).toBeLessThan(60);
  });

  it('may hold its thread for over a second', async () => {
    const slow = 'for (const end = Date.now() + 1200; Date.now() < end; );';
    const players = [strategyFile('slow.js', classicScript(slow)), 'legal'];
    expect((await manageMatch(await marathon(1), players, PATIENT)).faults).toEqual([]);
  });

  it.each([
    ['objects', '{ all: [all.length] }'],
    ['one array', '1'],
    ['typed arrays', 'new Uint8Array(1e6).fill(1)'],
  ])('loses one move and no more when it fills its memory with %s', async (_, item) => {
    const hoard = `for (const all = []; equalp(state, [['step', '0']]); ) all.push(${item});`;
    const players = [strategyFile('hoard.js', classicScript(hoard)), 'legal'];
    const options = { ...PATIENT, strategyMegabytes: 64 };
    const { faults } = await manageMatch(await marathon(2), players, options);
    expect(faults).toMatchObject([{ step: 1, message: expect.stringMatching(/limit of 64 MB/) }]);
  });

  it("follows a game's module with its dice", async () => {
    const game = await importGame(new URL('../../../demo/games/pig.js', import.meta.url));
    const file = strategyFile(
      'last.mjs',
      `export default { think: () => true, getTurn({ state, game, role }) {
        return game.legal(state, role).at(state.pot >= 20 ? -1 : 0) } }`,
    );
    const { default: same } = await import(file.href);
    const threaded = await manageMatch(game, [file, same, same], PATIENT);
    expect(threaded.faults).toEqual([]);
    expect(threaded.match.log).toEqual(
      (await manageMatch(game, [same, same, same], PATIENT)).match.log,
    );
  });
});
