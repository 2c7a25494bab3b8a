import { expose } from 'comlink';
import { checkRules, loadGame, Match, simulate } from '../../src/engine.js';
import { Slices } from '../../src/match/slices.js';

const tasks = {
  check: (rules: string) => checkRules(rules, { playouts: 50, timeMs: 600 }),

  async measure(rules: string) {
    const began = performance.now();
    const game = await loadGame({ gdl: rules });
    const compiled = (await game.machine!(new Slices())) !== undefined;
    const buildMs = performance.now() - began;
    const match = new Match(game);
    // The first playouts run before the engine has optimised them.
    await simulate(match, { timeMs: 200 });
    const start = performance.now();
    const found = await simulate(match, { timeMs: 1000 });
    const perSecond = (1000 * found.playouts) / (performance.now() - start);
    return { ...found, compiled, buildMs, perSecond };
  },
};

export type Tasks = typeof tasks;

expose(tasks);
