import type { Player } from '../../../players/player.js';
import { Thread } from '../../thread.js';
import { isolatedPlayer } from './isolated.js';
import { fileNameOf } from './load.js';
import { locate } from './locate.js';
import type { Replica, ReplicaSetup } from './replica.js';

/** A file that takes longer than this to load is taken to be stuck. */
const LOADING_SECONDS = 20;

function spawn({ href }: URL, heapMegabytes?: number): Thread<Replica> {
  const describe = (error: Error) => locate(error, fileNameOf(href));
  return new Thread(new URL('./thread.js', import.meta.url), href, { heapMegabytes, describe });
}

/** A strategy file as the player of one match, in a thread of its own. */
export const filePlayer = (
  file: URL,
  setup: Omit<ReplicaSetup, 'role'>,
  heapMegabytes?: number,
): Player => isolatedPlayer(() => spawn(file, heapMegabytes), setup);

/** Rejects with the reason if the file is no strategy, so that it fails now and not in a match. */
export async function checkStrategy(file: URL, heapMegabytes?: number): Promise<void> {
  const thread = spawn(file, heapMegabytes);
  const name = fileNameOf(file.href);
  let isStuck = false;
  const timer = setTimeout(() => ((isStuck = true), thread.end()), 1000 * LOADING_SECONDS);
  try {
    await thread.call((replica) => replica.check());
  } catch (cause) {
    if (thread.alive) throw cause;
    const reason = isStuck ? `it did not load in ${LOADING_SECONDS} s.` : (cause as Error).message;
    throw new Error(`The strategy ${name} failed: ${reason}`, { cause });
  } finally {
    clearTimeout(timer);
    await thread.end();
  }
}
