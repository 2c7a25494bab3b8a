import { mkdir, open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256 } from '../../../match/sha256.js';

/** Makes the names in a folder last. Windows has no such call, and does not need one. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

/** The rooms whose results are due, each as a small file that holds its name. */
export class DueFolder {
  constructor(private readonly folder: string) {}

  async mark(room: string, isDue: boolean): Promise<void> {
    const path = join(this.folder, sha256(room));
    if (!isDue) return rm(path, { force: true });
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const file = await open(path, 'w', 0o600);
    await file
      .writeFile(room)
      .then(() => file.sync())
      .finally(() => file.close());
    await syncFolder(this.folder);
  }

  async list(): Promise<string[]> {
    const files = await readdir(this.folder).catch(() => []);
    const rooms = files.map((file) => readFile(join(this.folder, file), 'utf8').catch(() => ''));
    return (await Promise.all(rooms)).filter(Boolean);
  }
}
