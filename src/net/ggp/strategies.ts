import { messageOf } from '../../match/errors.js';
import type { Player } from '../../players/player.js';

/** A module's default export is a `Player`, or a function that makes one. */
export async function importPlayer(url: string): Promise<Player> {
  try {
    const { default: given } = await import(url);
    const player = typeof given === 'function' ? await given() : given;
    if (typeof player?.think === 'function' && typeof player.getTurn === 'function') return player;
    throw new Error('its default export is not a player with think and getTurn.');
  } catch (cause) {
    throw new Error(`The module ${url} failed: ${messageOf(cause)}`, { cause });
  }
}

/**
 * A computer that goes on searching after it has sent a forced move, which in GDL is how a role
 * waits for the others. It needs a thread of its own, or it would think in its opponent's place.
 */
export function pondering(computer: Player): Player {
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
      if (view.legal().length === 1) {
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
