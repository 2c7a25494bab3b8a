// The container of an .xg or .xgp file. After a header and a thumbnail come zlib streams, then an
// index of them, then 36 bytes that give the index's size. All numbers are little-endian.
import { MAX_FILE_SIZE } from '../../../../records/text.js';

const TRAILER = { bytes: 36, fileCount: 4, indexSize: 12, dataSize: 16, indexPacked: 20 };
const ENTRY = { bytes: 532, packedSize: 516, start: 520, stored: 528 };
/** Small enough that one piece cannot unpack far past the limit before it is counted. */
const PIECE_BYTES = 4096;

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function refuse(cause: string): never {
  throw new Error(`This file of eXtreme Gammon cannot be read: ${cause}.`);
}

/** The archive's files by name: `temp.xg` has the match, and `temp.xgc` its comments. */
export async function unpack(file: Uint8Array): Promise<Map<string, Uint8Array>> {
  const part = (start: number, size: number) =>
    start >= 0 && start + size <= file.length
      ? file.subarray(start, start + size)
      : refuse('it is cut short or damaged');
  const trailerAt = file.length - TRAILER.bytes;
  const trailer = viewOf(part(trailerAt, TRAILER.bytes));
  const indexSize = trailer.getUint32(TRAILER.indexSize, true);
  const dataAt = trailerAt - indexSize - trailer.getUint32(TRAILER.dataSize, true);

  let room = MAX_FILE_SIZE;
  const open = async (bytes: Uint8Array, packed: boolean) => {
    const plain = packed ? await inflate(bytes, room) : bytes;
    room -= plain.length;
    return plain;
  };
  const index = await open(
    part(trailerAt - indexSize, indexSize),
    trailer.getUint8(TRAILER.indexPacked) !== 0,
  );
  const count = trailer.getUint32(TRAILER.fileCount, true);
  if (count > 64 || count * ENTRY.bytes > index.length) refuse('its index is damaged');
  const files = new Map<string, Uint8Array>();
  for (let at = 0; at < count * ENTRY.bytes; at += ENTRY.bytes) {
    const entry = viewOf(index.subarray(at));
    const name = String.fromCharCode(...index.subarray(at + 1, at + 1 + index[at]));
    const bytes = part(
      dataAt + entry.getUint32(ENTRY.start, true),
      entry.getUint32(ENTRY.packedSize, true),
    );
    files.set(name.toLowerCase(), await open(bytes, entry.getUint8(ENTRY.stored) === 0));
  }
  return files;
}

/** The sizes in the index are not trusted: unpacking stops as soon as it passes `room`. */
async function inflate(packed: Uint8Array, room: number): Promise<Uint8Array> {
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (stream) =>
      fed < packed.length
        ? stream.enqueue(Uint8Array.from(packed.subarray(fed, (fed += PIECE_BYTES))))
        : stream.close(),
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (;;) {
    const { value } = await reader.read().catch(() => refuse('its compressed data is damaged'));
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    if ((room -= value.length) >= 0) continue;
    await reader.cancel();
    refuse(`it unpacks to more than the limit of ${MAX_FILE_SIZE / 1e6} MB`);
  }
}
