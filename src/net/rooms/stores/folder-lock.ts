import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Keeps a second server out of a folder, until the function that it gives is called. The lock is a
 * listening socket, which unlike a file dies with its process.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const digest = createHash('sha256').update(await realpath(folder));
  const name = `board-game-${digest.digest('hex').slice(0, 24)}`;
  const nameless: Record<string, string> = { linux: `\0${name}`, win32: `\\\\?\\pipe\\${name}` };
  const address = nameless[process.platform] ?? join(tmpdir(), name);
  if (!nameless[process.platform] && !(await answers(address))) await rm(address, { force: true });

  const lock = createServer((socket) => socket.destroy()).unref();
  await once(lock.listen(address), 'listening').catch((cause) => {
    if (cause.code !== 'EADDRINUSE') throw cause;
    throw new Error('another server is using it. To share rooms, use Redis', { cause });
  });
  return () => lock.close();
}

function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
