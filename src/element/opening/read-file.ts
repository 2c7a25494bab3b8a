import { messageOf } from '../../match/errors.js';
import { checkSize, textOf, type FileData } from '../../records/text.js';
import type { FileContent } from '../contracts/attributes.js';

export async function fetchFile(url: string, signal: AbortSignal): Promise<Blob> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await readBody(response);
  } catch (cause) {
    throw new Error(`Could not fetch ${url}: ${messageOf(cause)}`, { cause });
  }
}

/** Gives up as soon as the body is past the limit. */
async function readBody(response: Response): Promise<Blob> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    for (let read = await reader?.read(); read?.value; read = await reader!.read()) {
      checkSize((size += read.value.length));
      chunks.push(read.value);
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
  return new Blob(chunks);
}

export async function readData(file: FileContent): Promise<FileData> {
  if (!(file instanceof Blob)) return file;
  checkSize(file.size);
  return file.arrayBuffer();
}

export const readText = async (file: FileContent): Promise<string> => textOf(await readData(file));
