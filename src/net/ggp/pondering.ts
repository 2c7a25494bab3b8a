import type { Player } from '../../players/player.js';

/**
 * A computer that goes on searching after it has sent a forced move, which in GDL is how a role
 * waits for the others. It needs a thread of its own, or it would think in its opponent's place.
 */
export function pondering(computer: Player, isAllowed: () => boolean): Player {
  let pause = new AbortController();
  let paused: Promise<unknown> = Promise.resolve();
  return {
    start: (view) => computer.start?.(view),
    async think(view) {
      pause.abort();
      await paused;
      return computer.think(view);
    },
    getTurn(view) {
      if (view.legal().length === 1 && isAllowed()) {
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
