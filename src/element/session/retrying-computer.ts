import { messageOf } from '../../match/errors.js';
import type { MatchView, Player } from '../../players/player.js';
import type { Page } from '../contracts/page.js';
import { pause } from '../pause.js';

const RETRY_MS = { first: 1000, longest: 30_000 };

/**
 * When the computer cannot think, as after a failed download, it says so, waits and tries again.
 * The turn loop would play a random move for it, which would pass as its own.
 */
export function retrying(make: () => Promise<Player>, page: Page, role: string): Player {
  let made: Player | undefined;
  async function computer({ signal }: MatchView): Promise<Player> {
    const loaded = (made ??= await make());
    // Whoever left while it loaded must not start a worker.
    signal.throwIfAborted();
    return loaded;
  }
  let told: { cause: string; dismiss(): void } | undefined;

  async function recover(error: unknown, ms: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const cause = messageOf(error);
    const waiting = new AbortController();
    const wake = () => waiting.abort();
    const again = {
      label: page.text('retry'),
      run: () => (page.dismiss(), (told = undefined), retryNow()),
    };
    retryNow = wake;
    if (told?.cause !== cause) {
      const dismiss = page.fail(
        page.text('computerFailed', { cause }),
        { role, kind: 'computer' },
        [again],
      );
      told = { cause, dismiss };
    }
    signal.addEventListener('abort', wake, waiting);
    addEventListener('online', wake, waiting);
    // Rules that loop would only loop again.
    await pause((error as Error)?.name === 'TimeoutError' ? 2 ** 30 : ms, waiting.signal);
    wake();
    made = undefined;
    signal.throwIfAborted();
  }
  let retryNow = () => {};

  return {
    async start(view) {
      // Without a clock there is nothing to prepare, so nothing loads before its first turn.
      if (!view.snapshot.timeControl && view.timeLeftMs === Infinity) return;
      await computer(view)
        .then((it) => it.start?.(view))
        .catch(() => (made = undefined));
    },
    acceptsDraw: async (view) => (await computer(view)).acceptsDraw!(view),
    async think(view) {
      for (let ms = RETRY_MS.first; ; ms = Math.min(2 * ms, RETRY_MS.longest)) {
        try {
          await (await computer(view)).think(view);
          told = void told?.dismiss();
          return true;
        } catch (error) {
          await recover(error, ms, view.signal);
        }
      }
    },
    getTurn: (view) => made!.getTurn(view),
    get isHeldUp() {
      return told !== undefined;
    },
  };
}
