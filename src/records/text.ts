import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { nextTask } from '../match/slices.js';

export type FileData = string | ArrayBuffer | ArrayBufferView;

/** In bytes, or in characters for a string. A long match with analysis takes a tenth of it. */
export const MAX_FILE_SIZE = 8_000_000;

/** Ten thousand games of chess with their clock times take 25 MB. */
const MAX_COLLECTION_SIZE = 40_000_000;
const HEAD = 4096;
const FIRST_GAMES = 200_000;
/** The characters that are tidied in one task. */
const PIECE = 1_000_000;

/** As a terminal's output has them. */
// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]{0,40}m/g;

const SGF_CHARSET = /[;\]]\s{0,9}CA\[([\w-]{1,30})\]/;

export const NOT_TEXT = 'The file is not text. If it is compressed, unpack it first.';

/** Until its beginning has been seen, a file may be a collection. */
export function checkSize(size: number, mayBeCollection = true): void {
  if (size <= (mayBeCollection ? MAX_COLLECTION_SIZE : MAX_FILE_SIZE)) return;
  throw new Error(
    `The file is larger than the limit of ${MAX_FILE_SIZE / 1e6} MB, ` +
      `or ${MAX_COLLECTION_SIZE / 1e6} MB for a collection in PGN.`,
  );
}

/** Whether a text begins as PGN's export form does. */
const isCollection = (text: string) => text.slice(0, HEAD).includes('[Event "');

/** As much as is needed to tell what a text holds: of a collection, its first games. */
export const tellingPart = (text: string): string =>
  isCollection(text) ? text.slice(0, FIRST_GAMES) : text;

/** A file's text without a BOM and with `\n` ending its lines, however it was saved. */
export async function textOf(file: FileData): Promise<string> {
  const content = await contentOf(file);
  if (typeof content !== 'string') throw new Error(NOT_TEXT);
  return content;
}

/** As `textOf`, but a file that is not text is given back as its bytes. */
export async function contentOf(file: FileData): Promise<string | Uint8Array> {
  const given = typeof file === 'string' ? file : bytesOf(file);
  checkSize(given.length);
  const text = typeof given === 'string' ? given : await decodeInTasks(given);
  checkSize(given.length, isCollection(text));
  // Some editors pad a file's end, and DOS marked it.
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  if ([...text.slice(0, Math.min(end, HEAD))].some((mark) => mark < '\t')) {
    if (typeof given !== 'string') return given;
    throw new Error('The file is not text, so it must be given as bytes and not as a string.');
  }
  return withPlainLines(text.slice(0, end).replace(/^(\uFEFF|ï»¿)+/, ''));
}

async function withPlainLines(text: string): Promise<string> {
  const pieces: string[] = [];
  let isPlain = true;
  for (let from = 0, to; from < text.length; from = to) {
    to = text.indexOf('\n', from + PIECE) + 1 || text.length;
    // Decoding a long file has already taken this task's time.
    if (to - from >= PIECE) await nextTask();
    const piece = text.slice(from, to);
    pieces.push(piece.replace(COLOUR_CODE, '').replace(/\r\r?\n|\r/g, '\n'));
    isPlain &&= pieces.at(-1) === piece;
  }
  // Most files need no tidying, and are spared the copy.
  return isPlain ? text : pieces.join('');
}

function bytesOf(file: Exclude<FileData, string>): Uint8Array {
  if (typeof file?.byteLength !== 'number') throw new Error('A file is given as text or as bytes.');
  return ArrayBuffer.isView(file)
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(file);
}

/** Every file becomes text through this call, the Encoding Standard's "decode". A BOM overrules. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, unmarkedEncoding(bytes));
}

/** As `decode`. A long file is read twice, so each pass gets a task of its own. */
async function decodeInTasks(bytes: Uint8Array): Promise<string> {
  const encoding = unmarkedEncoding(bytes);
  if (bytes.length >= PIECE) await nextTask();
  return legacyHookDecode(bytes, encoding);
}

/** Game programs for Windows write their own code page, or UTF-16, and do not say so. */
function unmarkedEncoding(bytes: Uint8Array): string {
  const zeros = bytes
    .subarray(0, 4)
    .map((byte) => Number(byte === 0))
    .join('');
  if (zeros === '0101' || zeros === '1010') return zeros === '0101' ? 'utf-16le' : 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    const head = String.fromCharCode(...bytes.subarray(0, HEAD));
    const declared = normalizeEncoding(SGF_CHARSET.exec(head)?.[1] ?? '');
    return declared && !declared.startsWith('utf') ? declared : 'windows-1252';
  }
}
