import type { Game } from '../../match/game.js';
import { builtInPlayer } from '../../players/built-in.js';
import { readPlayerWord } from '../../players/player-word.js';
import { analystFor } from '../../search/analyst-for.js';
import { GeneralAnalyst } from '../../search/general-analyst.js';
import { serveThread, yieldToServer } from '../../threads/thread.js';
import { pondering } from './pondering.js';
import { Seat } from './seat.js';
import { ServerLoad } from './server-load.js';

export interface SeatSettings {
  strategy: { word: string } | { module: string };
  /** The memory of the `ServerLoad`. */
  load: SharedArrayBuffer;
  strategyMegabytes?: number;
  threads?: number;
}

serveThread(({ strategy, load: memory, strategyMegabytes, threads }: SeatSettings) => {
  const load = new ServerLoad(memory);
  // Not otherwise, or a lone match would give way to every other program too.
  if (load.crowding > 1) yieldToServer();
  return new Seat(async ({ rules, clocks }) => {
    if ('module' in strategy) {
      // Not on this thread, so that it can answer for a strategy that is stuck.
      const { filePlayer } = await import('./strategy/file.js');
      const setup = { source: { gdl: rules }, options: {}, clocks };
      return filePlayer(new URL(strategy.module), setup, strategyMegabytes);
    }
    const analyst = (game: Game) =>
      game.observe ? analystFor(game) : new GeneralAnalyst(game, threads);
    const player = builtInPlayer(strategy.word, { analyst });
    if (readPlayerWord(strategy.word).name !== 'computer') return player;
    return pondering(player, load);
  });
});
