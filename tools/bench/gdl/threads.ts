import { analyse, loadGame, Match, simulate } from '../../../src/engine.js';
import { printHeading, printRow } from '../report.js';
import { RUNS, Sample } from '../sample.js';
import { readSheet, type Settings } from './settings.js';

const SHEETS = ['connectFour', 'breakthrough', 'reversi'];

/** What two threads get done in a second, over what one does. It needs two idle cores. */
export async function threadsTable(settings: Settings): Promise<void> {
  printHeading('Game', 'Playouts: median (least to most)', 'Visits: median (least to most)');
  for (const name of settings.only ?? SHEETS) {
    const gdl = readSheet(settings, name);
    const open = async () => new Match(await loadGame({ gdl }));
    const match = await open();
    const playouts = async (threads: number) => (await simulate(match, { threads })).playouts;
    async function visits(threads: number) {
      // A thread keeps its tree for as long as its game lives, and old visits must not count.
      const fresh = await open();
      await simulate(fresh, { timeMs: 300, threads });
      const judged = await analyse(fresh, { timeMs: 1000, threads });
      return judged.reduce((sum, { samples = 0 }) => sum + samples, 0);
    }
    const cells = [];
    for (const measure of [playouts, visits]) {
      const ratios = new Sample();
      await measure(2);
      for (let run = 0; run < RUNS; run++) ratios.add((await measure(2)) / (await measure(1)));
      cells.push(ratios.spread(2));
    }
    printRow(name, ...cells);
  }
}
