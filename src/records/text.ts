export type FileData = string | ArrayBuffer | ArrayBufferView;

/** In bytes, or in characters for a string. A long match with analysis takes a tenth of it. */
export const MAX_FILE_SIZE = 8_000_000;

export function checkSize(size: number): void {
  if (size > MAX_FILE_SIZE)
    throw new Error(`The file is larger than the limit of ${MAX_FILE_SIZE / 1e6} MB.`);
}

/** A file's text without a BOM and with `\n` ending its lines, however it was saved. */
export function textOf(file: FileData): string {
  const text = typeof file === 'string' ? file : decode(bytesOf(file));
  checkSize(text.length);
  if (text.startsWith('RGMH') && text.slice(0, 16).includes('\0')) {
    throw new Error(
      "This is an .xg file, eXtreme Gammon's own format. Open it there, choose File > Export, " +
        'and save the match as text (.txt or .mat); then open that file.',
    );
  }
  // Some editors pad a file's end, and DOS marked it.
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  if ([...text.slice(0, Math.min(end, 4096))].some((mark) => mark < '\t')) {
    throw new Error('The file is not text. If it is compressed, unpack it first.');
  }
  return text
    .slice(0, end)
    .replace(/^(\uFEFF|ï»¿)+/, '')
    .replace(/\r\r?\n|\r/g, '\n');
}

function bytesOf(file: Exclude<FileData, string>): Uint8Array {
  if (typeof file?.byteLength !== 'number') throw new Error('A file is given as text or as bytes.');
  checkSize(file.byteLength);
  return ArrayBuffer.isView(file)
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(file);
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** By its BOM, or by the zero that is half of each Latin letter. */
function utf16Of([first, second, third, fourth]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0))
    return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth))
    return 'utf-16be';
  return undefined;
}

/** What Windows has at 0x80 to 0x9f, where some releases of Node give Latin-1's controls. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_EXTRAS[control.charCodeAt(0) - 0x80]);
}
