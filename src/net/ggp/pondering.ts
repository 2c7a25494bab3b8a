import type { MatchView, Player } from '../../players/player.js';
import type { ServerLoad } from './server-load.js';

/** With up to this many matches for each core, the computer uses its whole clock. */
const ROOMY = 1.5;

/**
 * The computer as a server's player. It goes on searching after it has sent a forced move, which in
 * GDL is how a role waits for the others; that needs a thread of its own, or it would think in its
 * opponent's place. In a crowd it does not, and uses only its share of each clock, so that the cores
 * are free when the answers are due.
 */
export function pondering(computer: Player, load: ServerLoad): Player {
  let pause = new AbortController();
  let paused: Promise<unknown> = Promise.resolve();
  const fair = (view: MatchView): MatchView => {
    const share = Math.min(1, ROOMY / load.crowding);
    return share === 1 ? view : { ...view, timeLeftMs: share * view.timeLeftMs };
  };
  return {
    start: (view) => computer.start?.(fair(view)),
    async think(view) {
      pause.abort();
      await paused;
      return computer.think(fair(view));
    },
    getTurn(view) {
      if (view.legal().length === 1 && load.crowding <= 1) {
        const { signal } = (pause = new AbortController());
        const ponder = async () => computer.start?.({ ...view, signal });
        paused = new Promise((sent) => setTimeout(sent)).then(ponder).catch(() => {});
      }
      return computer.getTurn(view);
    },
    stop: () => pause.abort(),
    abort: () => pause.abort(),
  };
}
