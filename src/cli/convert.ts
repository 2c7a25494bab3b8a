import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Match } from '../match/match.js';
import { exportMatch } from '../records/export.js';
import { UsageError, type Command } from './command.js';
import { cannotWrite } from './files.js';
import {
  COLLECTION_OPTIONS,
  COLLECTION_USAGE,
  forEachGame,
  gamesIn,
  listOf,
} from './open-match.js';

const convert: Command = {
  usage: `Usage: board-game convert FILE [OUT] [options]

Reads a match or a position in any known format ("-" is the standard input) and writes it in
another, to OUT or to the standard output. All the games of a file are written one after another,
but a record holds only one. A damaged game is reported, and makes the exit status 1.

  --to FORMAT   json (our record), mat, sgf, xgid, gnubg-id, pdn, pgn, fen or moves;
                by default, the extension of OUT
  --force       replace OUT if it exists
${COLLECTION_USAGE}`,

  options: { to: { type: 'string' }, force: { type: 'boolean' }, ...COLLECTION_OPTIONS },

  async run(operands, options, output) {
    if (operands.length < 1 || operands.length > 2)
      throw new UsageError('Name one file to read, and at most one to write.');
    const [file, target] = operands;
    const format = String(options.to ?? extname(target ?? '').slice(1))
      .trim()
      .toLowerCase();
    if (!format && !options.list)
      throw new UsageError('Say which format to write, with --to or by the name of OUT.');
    // No roll is made up after the end of an unfinished match.
    const games = await gamesIn(file, options, output, { dice: 'manual' });
    if (options.list) {
      output.log(listOf(games));
      return 0;
    }
    if (format === 'json' && games.splice(1).length > 0)
      output.error(`${file}: only its first game is written; choose another with --game.`);
    const matches: Match[] = [];
    const { failures } = await forEachGame(
      games,
      output,
      async ({ match }) => void matches.push(match),
    );
    if (matches.length === 0) return 1;
    const texts = [];
    for (const match of matches) texts.push((await exportMatch(match, format)).trimEnd());
    const text = texts.join('\n\n');
    if (target === undefined || target === '-') output.log(text);
    else await write(target, `${text}\n`, Boolean(options.force));
    return failures > 0 ? 1 : 0;
  },
};

async function write(path: string, text: string, replace: boolean): Promise<void> {
  await writeFile(path, text, { flag: replace ? 'w' : 'wx' }).catch((cause) => {
    throw cannotWrite(path, cause);
  });
}

export default convert;
