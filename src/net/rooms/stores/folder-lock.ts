import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { open, realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Keeps a second server out of a folder, until the function that it gives is called. A lock is a
 * listening socket, which unlike a file dies with its process.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const digest = createHash('sha256').update(await realpath(folder));
  const name = `board-game-${digest.digest('hex').slice(0, 24)}`;
  if (process.platform !== 'linux') {
    const isWindows = process.platform === 'win32';
    const lock = await (isWindows
      ? listenAt(`\\\\?\\pipe\\${name}`)
      : listenAtFile(join(tmpdir(), name)));
    return async () => void lock.close();
  }
  // A nameless socket settles a race within one container. Only one in the folder is seen from another.
  const nameless = await listenAt(`\0${name}`);
  // A socket's path may have only 107 bytes, and this one is short for any folder.
  const handle = await open(folder, 'r');
  const unlock = (inFolder?: Server) => (nameless.close(), inFolder?.close(), handle.close());
  const inFolder = await listenAtFile(`/proc/self/fd/${handle.fd}/rooms.lock`).catch(
    async (error) => {
      // Some file systems have no sockets.
      if (error.code) return undefined;
      await unlock();
      throw error;
    },
  );
  return () => unlock(inFolder);
}

const inUse = (cause?: unknown) =>
  new Error('another server is using it. To share rooms, use Redis', { cause });

async function listenAt(address: string): Promise<Server> {
  const lock = createServer((socket) => socket.destroy()).unref();
  await once(lock.listen(address), 'listening').catch((cause) => {
    throw cause.code === 'EADDRINUSE' ? inUse(cause) : cause;
  });
  return lock;
}

/** A socket's file outlives a server that was killed, and then nobody answers there. */
async function listenAtFile(path: string): Promise<Server> {
  const socket = connect(path);
  const answers = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  if (answers) throw inUse();
  await rm(path, { force: true });
  return listenAt(path);
}
