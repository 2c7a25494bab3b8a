import { constants, readSync } from 'node:fs';
import { copyFile, mkdir, open, rename, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../match/errors.js';
import { DueFolder, syncFolder } from './due-folder.js';
import { lockFolder } from './folder-lock.js';
import { HEADING, makeLine, parseLine, scanLines } from './journal.js';
import type { Store, StoreOptions } from './store.js';

const SWEEP_MS = 600_000;
/** Under load a flush waits this long for more entries, since its cost hardly depends on its size. */
const GATHER_MS = 4;
/** A check writes this past the last line, where it reads as a torn write, and cuts it off again. */
const PROBE = Buffer.alloc(8192, ' ');

/** Where one room's lines are. */
interface RoomLines {
  offsets: number[];
  lengths: number[];
  time: number;
}

interface Write {
  room: string;
  index: number;
  time: number;
  bytes: Buffer;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** One append-only file. The entries that come during one flush share the next. */
export class DiskStore implements Store {
  private readonly rooms = new Map<string, RoomLines>();
  /** The rooms with an entry on its way. */
  private readonly busy = new Set<string>();
  private file!: FileHandle;
  private size = 0;
  private batch: Write[] = [];
  private flushing?: Promise<void>;
  private trouble?: unknown;
  private probe?: Promise<void>;
  private closing?: Promise<void>;
  private swept = Date.now();

  private constructor(
    private readonly folder: string,
    private readonly options: StoreOptions,
    private readonly unlock: () => Promise<void>,
    private readonly due = new DueFolder(join(folder, 'due')),
  ) {}

  static async open(folder: string, options: StoreOptions): Promise<DiskStore> {
    let store: DiskStore | undefined;
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      store = new DiskStore(folder, options, await lockFolder(folder));
      await store.recover();
      return store;
    } catch (cause) {
      await store?.close();
      throw new Error(`Cannot keep rooms in ${folder}: ${messageOf(cause)}.`, { cause });
    }
  }

  async read(room: string, from: number): Promise<string[]> {
    const lines = this.liveRoom(room);
    if (!lines) return [];
    return this.readLines(lines, from).map((bytes, at) => {
      const line = parseLine(bytes);
      if (line?.room === room && line.index === from + at) return line.entry;
      throw new Error(`${this.path} is damaged at byte ${lines.offsets[from + at]}.`);
    });
  }

  append(room: string, index: number, entry: string): Promise<boolean> {
    const length = this.rooms.get(room)?.offsets.length ?? 0;
    if (index !== length || this.busy.has(room)) return Promise.resolve(false);
    this.busy.add(room);
    const time = Date.now();
    const bytes = makeLine({ room, index, time, entry });
    return new Promise((resolve, reject) => {
      this.batch.push({ room, index, time, bytes, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async roomCount(): Promise<number> {
    if (Date.now() - this.swept > SWEEP_MS) this.sweep();
    return this.rooms.size;
  }

  markDue(room: string, isDue: boolean): Promise<void> {
    return this.due.mark(room, isDue);
  }

  dueRooms(): Promise<string[]> {
    return this.due.list();
  }

  /** It tries a write, since the disk may have filled or been cleared since the last. */
  async check(): Promise<void> {
    if (!this.flushing) this.flushing = this.probe = this.flush(true);
    // A flush of entries is as good a check.
    if (this.flushing === this.probe) await this.probe;
    if (this.trouble) throw this.trouble;
  }

  close(): Promise<void> {
    return (this.closing ??= (async () => {
      while (this.flushing) await this.flushing;
      await this.file?.close();
      await this.unlock();
    })());
  }

  private get path(): string {
    return join(this.folder, 'rooms.log');
  }

  private liveRoom(room: string): RoomLines | undefined {
    const lines = this.rooms.get(room);
    if (!lines || Date.now() - lines.time < this.options.keepMs || this.busy.has(room))
      return lines;
    this.rooms.delete(room);
  }

  private sweep(): void {
    this.swept = Date.now();
    for (const room of this.rooms.keys()) this.liveRoom(room);
  }

  /** Without waiting: the lines are small, and a trip to the thread pool for each is far slower. */
  private readLines({ offsets, lengths }: RoomLines, from = 0): Buffer[] {
    return offsets.slice(from).map((offset, at) => {
      const bytes = Buffer.allocUnsafe(lengths[from + at]);
      return bytes.subarray(0, readSync(this.file.fd, bytes, 0, bytes.length, offset));
    });
  }

  /** False for a line that does not follow on from its room's last. */
  private addLine(room: string, index: number, time: number, length: number): boolean {
    if (index === 0) this.rooms.set(room, { offsets: [], lengths: [], time });
    const lines = this.rooms.get(room);
    if (lines?.offsets.length !== index) return false;
    lines.offsets.push(this.size);
    lines.lengths.push(length);
    lines.time = time;
    return true;
  }

  /** The file is not opened for appending, since Windows could not then cut it. */
  private async writeAtEnd(bytes: Buffer, keep: boolean): Promise<void> {
    try {
      // A write that failed may have left part of itself.
      if (this.trouble) await this.file.truncate(this.size);
      for (let done = 0; done < bytes.length;)
        done += (await this.file.write(bytes, done, bytes.length - done, this.size + done))
          .bytesWritten;
      await (keep ? this.file.datasync() : this.file.truncate(this.size));
      this.trouble = undefined;
    } catch (error) {
      this.trouble = error;
      await this.file.truncate(this.size).catch(() => {});
    }
  }

  private async flush(probesFirst = false): Promise<void> {
    if (probesFirst) {
      await this.writeAtEnd(PROBE, false);
      this.flushing = this.batch.length > 0 ? this.flush() : undefined;
      return;
    }
    for (let loaded = false; this.batch.length > 0; loaded = true) {
      await (loaded ? sleep(GATHER_MS) : nextTurn());
      const writes = this.batch;
      this.batch = [];
      await this.writeAtEnd(Buffer.concat(writes.map(({ bytes }) => bytes)), true);
      for (const { room, index, time, bytes, resolve, reject } of writes) {
        this.busy.delete(room);
        if (this.trouble) {
          reject(this.trouble);
          continue;
        }
        resolve(this.addLine(room, index, time, bytes.length));
        this.size += bytes.length;
      }
    }
    this.flushing = undefined;
  }

  /** Reads the file, and writes it anew if it is damaged or mostly expired rooms. */
  private async recover(): Promise<void> {
    this.file = await open(this.path, constants.O_RDWR | constants.O_CREAT, 0o600);
    this.rooms.clear();
    const damaged: number[] = [];
    let lineNumber = 0;
    let wholeBytes = 0;
    await scanLines(this.file, (bytes, offset) => {
      this.size = offset;
      const whole = bytes.at(-1) === 10;
      if (++lineNumber === 1) checkHeading(bytes.toString('utf8', 0, 200));
      else if (whole) {
        const line = parseLine(bytes);
        if (!line || !this.addLine(line.room, line.index, line.time, bytes.length))
          damaged.push(lineNumber);
      }
      if (whole) wholeBytes = offset + bytes.length;
    });
    this.size = wholeBytes;
    this.sweep();

    if (damaged.length > 0) {
      const copy = `${this.path}.damaged-${Date.now()}`;
      await copyFile(this.path, copy);
      this.options.warn(
        `${this.path} is damaged at line ${damaged[0]}. ${damaged.length} of its lines are left ` +
          `out, and their rooms go on from before them. The file as it was is ${copy}.`,
      );
    }
    let liveBytes = HEADING.length;
    for (const { lengths } of this.rooms.values())
      for (const length of lengths) liveBytes += length;
    if (damaged.length > 0 || this.size === 0 || this.size > 2 * liveBytes) return this.rewrite();
    // What follows the last whole line is a torn write, which nobody was told had been stored.
    await this.file.truncate(this.size);
  }

  private async rewrite(): Promise<void> {
    const fresh = await open(`${this.path}.new`, 'w', 0o600);
    await fresh.appendFile(HEADING);
    for (const lines of this.rooms.values())
      await fresh.appendFile(Buffer.concat(this.readLines(lines)));
    await fresh.sync();
    await Promise.all([fresh.close(), this.file.close()]);
    await rename(`${this.path}.new`, this.path);
    await syncFolder(this.folder);
    await this.recover();
  }
}

function checkHeading(line: string): void {
  if (line.trim() === HEADING.trim() || HEADING.startsWith(line)) return;
  throw new Error(`line 1 of rooms.log is not "${HEADING.trim()}", so it is left as it is`);
}
