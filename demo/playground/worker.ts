import { expose } from 'comlink';
import { checkRules, loadGame, Match, simulate, type Analyst } from '../../src/engine.js';
import { Slices } from '../../src/match/slices.js';
import { analystFor } from '../../src/search/analyst-for.js';

/** Kept from one question to the next, so that its tree grows. */
let searcher: { rules: string; analyst: Analyst } | undefined;

const tasks = {
  check: (rules: string) => checkRules(rules, { playouts: 50, timeMs: 600 }),

  async search(rules: string, state: unknown, role: string, timeMs: number) {
    if (searcher?.rules !== rules)
      searcher = { rules, analyst: await analystFor(await loadGame({ gdl: rules })) };
    return searcher.analyst.analyse({ state, role, level: 'expert', timeMs });
  },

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
