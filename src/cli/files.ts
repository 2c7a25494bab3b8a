import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decode } from '../records/text.js';

const LARGEST_BYTES = 16_000_000;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The URL of a module or a script, if the word names one. */
export const moduleOf = (word: string) =>
  /\.[cm]?js$/i.test(word) && !/^https?:/i.test(word) ? pathToFileURL(resolve(word)) : undefined;

/** Reads a file in whichever usual encoding it was saved; `-` is the standard input. */
export async function readText(path: string): Promise<string> {
  return decode(await readBytes(path));
}

export async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      if ((size += chunk.length) > LARGEST_BYTES)
        throw new Error(`it is larger than ${LARGEST_BYTES / 1e6} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${REASONS[code] ?? message}.`, { cause: error });
  }
  return Buffer.concat(chunks);
}

export function cannotWrite(path: string, cause: unknown): Error {
  const { code, message } = cause as NodeJS.ErrnoException;
  const reason = code === 'EEXIST' ? 'it exists; add --force to replace it' : message;
  return new Error(`Cannot write ${path}: ${reason}.`, { cause });
}
