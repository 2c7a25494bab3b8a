// The file of all rooms. After its heading, each line is `CRC ROOM INDEX TIME ENTRY`: the CRC-32 of
// the rest of the line in 8 hexadecimal digits, then the entry's place in its room, the time in
// milliseconds, and its JSON. Index 0 begins a room afresh.
import type { FileHandle } from 'node:fs/promises';
import { crc32 } from 'node:zlib';

export const HEADING = 'board-game rooms, format 1\n';

const NEWLINE = 10;
const CHUNK_BYTES = 1 << 20;

export interface Line {
  room: string;
  index: number;
  time: number;
  entry: string;
}

const checksum = (text: string) => crc32(text).toString(16).padStart(8, '0');

export function makeLine({ room, index, time, entry }: Line): Buffer {
  const body = `${room} ${index} ${time} ${entry}`;
  return Buffer.from(`${checksum(body)} ${body}\n`);
}

/** Undefined for a line that is damaged or cut short. */
export function parseLine(bytes: Buffer): Line | undefined {
  const [, sum, body, room, index, time, entry] =
    /^(\w{8}) ((\S+) (\d+) (\d+) ([^\r\n]*))\r?\n$/.exec(bytes.toString()) ?? [];
  if (!sum || sum !== checksum(body)) return undefined;
  return { room, index: Number(index), time: Number(time), entry };
}

/** Calls `visit` with each line and its place in the file. The last may lack its end. */
export async function scanLines(
  file: FileHandle,
  visit: (bytes: Buffer, offset: number) => void,
): Promise<void> {
  let begun: Buffer[] = [];
  let offset = 0;
  const finish = (last: Buffer) => {
    const line = begun.length > 0 ? Buffer.concat([...begun, last]) : last;
    visit(line, offset);
    offset += line.length;
    begun = [];
  };
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await file.read(
      Buffer.alloc(CHUNK_BYTES),
      0,
      CHUNK_BYTES,
      position,
    );
    if (bytesRead === 0) break;
    position += bytesRead;
    let rest = buffer.subarray(0, bytesRead);
    for (let end; (end = rest.indexOf(NEWLINE) + 1) > 0; rest = rest.subarray(end)) {
      finish(rest.subarray(0, end));
    }
    if (rest.length > 0) begun.push(rest);
  }
  if (begun.length > 0) finish(Buffer.alloc(0));
}
