import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { wrap } from 'comlink';
import type { Player } from '../../../players/player.js';
import { loaderOptions } from '../../../threads/thread.js';
import { isolatedPlayer, replicaThread, type ReplicaThread } from './isolated.js';
import { fileNameOf, outOfMemory } from './locate.js';
import type { Replica, ReplicaSetup } from './replica.js';

const MEGABYTES = 1024;
/** A file that takes longer than this to load is taken to be stuck. */
const LOADING_SECONDS = 20;

/** A process and not only a thread: an array that grows without end takes its whole process down. */
function spawn({ href }: URL, megabytes = MEGABYTES): ReplicaThread {
  const script = fileURLToPath(new URL('./supervisor.js', import.meta.url));
  const child = fork(script, [href, String(megabytes)], {
    execArgv: loaderOptions(),
    serialization: 'advanced',
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const listeners = new Set<(event: { data: unknown }) => void>();
  const replica = wrap<Replica>({
    postMessage: (message) => void child.send(message, () => {}),
    addEventListener: (_, listener) => listeners.add(listener as never),
    removeEventListener: (_, listener) => listeners.delete(listener as never),
  });
  const thread = replicaThread(replica, () => child.kill('SIGKILL'));
  child.on('message', (data: { failure?: string }) => {
    if (data.failure) thread.end(data.failure);
    else for (const listener of [...listeners]) listener({ data });
  });
  child.on('error', ({ message }) => thread.end(message));
  child.on('exit', (_, signal) => {
    const hasAborted = ['SIGABRT', 'SIGTRAP', 'SIGILL'].includes(signal!);
    thread.end(hasAborted ? outOfMemory(megabytes) : 'its process has ended.');
  });
  return thread;
}

/** A strategy file as the player of one match, in a process of its own. */
export const filePlayer = (
  file: URL,
  setup: Omit<ReplicaSetup, 'role'>,
  megabytes?: number,
): Player => isolatedPlayer(() => spawn(file, megabytes), setup);

/** Rejects with the reason if the file is no strategy, so that it fails now and not in a match. */
export async function checkStrategy(file: URL, megabytes?: number): Promise<void> {
  const thread = spawn(file, megabytes);
  const timer = setTimeout(
    thread.end,
    1000 * LOADING_SECONDS,
    `it did not load in ${LOADING_SECONDS} s.`,
  );
  try {
    await thread.call((replica) => replica.check());
  } catch (cause) {
    if (thread.alive) throw cause;
    throw new Error(`The strategy ${fileNameOf(file.href)} failed: ${(cause as Error).message}`, {
      cause,
    });
  } finally {
    clearTimeout(timer);
    thread.end();
  }
}
