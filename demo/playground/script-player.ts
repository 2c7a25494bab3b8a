import { wrap } from 'comlink';
import type { Player } from '../../src/index.js';
import type { Clocks } from '../../src/net/ggp/messages.js';
import { isolatedPlayer, type ReplicaThread } from '../../src/net/ggp/strategy/isolated.js';
import type { Replica } from '../../src/net/ggp/strategy/replica.js';

function spawn(script: string): ReplicaThread {
  const worker = new Worker(new URL('./script-worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(script);
  const replica = wrap<Replica>(worker);
  let alive = true;
  let fail: (error: Error) => void;
  const ended = new Promise<never>((_, reject) => (fail = reject));
  ended.catch(() => {});
  const end = async (reason = 'The script was stopped.') => {
    alive = false;
    worker.terminate();
    fail(new Error(reason));
  };
  worker.onerror = (event) => {
    event.preventDefault();
    void end(event.message || 'The script could not be started.');
  };
  return {
    get alive() {
      return alive;
    },
    call: (request) => Promise.race([request(replica), ended]),
    end,
  };
}

/** A script for Stanford's course as a player, in a worker where no loop can freeze the page. */
export const scriptPlayer = (script: () => string, gdl: string, clocks: Clocks): Player =>
  isolatedPlayer(() => spawn(script()), { source: { gdl }, options: {}, clocks });
