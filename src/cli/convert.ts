import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { exportMatch } from '../records/export.js';
import { UsageError, type Command } from './command.js';
import { openMatch } from './open-match.js';

const convert: Command = {
  usage: `Usage: board-game convert FILE [OUT] [options]

Reads a match or a position in any known format ("-" is the standard input) and writes it in
another, to OUT or to the standard output.

  --to FORMAT   json (our record), mat, sgf, xgid, gnubg-id, pdn or moves;
                by default, the extension of OUT
  --force       replace OUT if it exists`,

  options: { to: { type: 'string' }, force: { type: 'boolean' } },

  async run(operands, options, output) {
    if (operands.length > 2)
      throw new UsageError('Name one file to read, and at most one to write.');
    const [, target] = operands;
    const format = String(options.to ?? extname(target ?? '').slice(1));
    if (!format)
      throw new UsageError('Say which format to write, with --to or by the name of OUT.');
    const { match } = await openMatch(operands.slice(0, 1));
    const text = (await exportMatch(match, format)).trimEnd();
    if (target === undefined || target === '-') output.log(text);
    else await write(target, `${text}\n`, Boolean(options.force));
    return 0;
  },
};

async function write(path: string, text: string, replace: boolean): Promise<void> {
  try {
    await writeFile(path, text, { flag: replace ? 'w' : 'wx' });
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'EEXIST' ? 'it exists; add --force to replace it' : message;
    throw new Error(`Cannot write ${path}: ${reason}.`, { cause });
  }
}

export default convert;
