import { messageOf } from '../match/errors.js';
import { loadText, type Loaded } from '../records/load.js';
import { textOf } from '../records/text.js';
import { UsageError } from './command.js';
import { readText } from './read-text.js';

/** Opens the one file that a command is given. */
export async function openMatch(operands: string[]): Promise<Loaded> {
  if (operands.length !== 1) throw new UsageError('Name one file.');
  const [file] = operands;
  const text = await readText(file);
  try {
    return await loadText(textOf(text));
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}
