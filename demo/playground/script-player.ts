import { wrap } from 'comlink';
import type { Player } from '../../src/index.js';
import type { Clocks } from '../../src/net/ggp/messages.js';
import { isolatedPlayer, replicaThread } from '../../src/net/ggp/strategy/isolated.js';
import type { Replica } from '../../src/net/ggp/strategy/replica.js';

function spawn(script: string) {
  const worker = new Worker(new URL('./script-worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(script);
  const thread = replicaThread(wrap<Replica>(worker), () => worker.terminate());
  worker.onerror = (event) => {
    event.preventDefault();
    thread.end(event.message || 'it could not be started.');
  };
  return thread;
}

/** A script for Stanford's course as a player, in a worker where no loop can freeze the page. */
export const scriptPlayer = (script: () => string, gdl: string, clocks: Clocks): Player =>
  isolatedPlayer(() => spawn(script()), { source: { gdl }, options: {}, clocks });
