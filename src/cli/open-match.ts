import { messageOf } from '../match/errors.js';
import { listMatches, loadText, type Loaded, type LoadOptions } from '../records/load.js';
import { UsageError, type OptionValues, type Output } from './command.js';
import { readBytes } from './files.js';
import { numberOption } from './options.js';
import { table } from './table.js';
import { oneLine } from './terminal.js';

/** For a command that opens a file which may hold many games. */
export const COLLECTION_OPTIONS = { game: { type: 'string' }, list: { type: 'boolean' } } as const;

export const COLLECTION_USAGE = `  --list        only list the games of the file
  --game N      only the Nth game of the file`;

/** A game of a file. Opening it prints its warnings, and its errors name the file. */
export interface FileGame {
  title: string;
  open(): Promise<Loaded>;
}

const blaming = (place: string) => (cause: unknown) => {
  throw new Error(`${place}: ${messageOf(cause)}`, { cause });
};

/** All the games of a file, or the one that `--game` names. */
export async function gamesIn(
  file: string,
  options: OptionValues,
  output: Output,
  loading?: LoadOptions,
): Promise<FileGame[]> {
  const listed = await listMatches(await readBytes(file), loading).catch(blaming(file));
  const games = listed.map(({ title, open }, index) => {
    const place = listed.length > 1 ? `${file}, game ${index + 1}` : file;
    return {
      title,
      async open() {
        const loaded = await open().catch(blaming(place));
        for (const warning of loaded.match.now.warnings)
          output.error(oneLine(`${place}: ${warning}`));
        return loaded;
      },
    };
  });
  const number = numberOption(options, 'game');
  if (number === undefined) return games;
  if (!games[number - 1])
    throw new UsageError(`--game takes a whole number from 1 to ${games.length} for ${file}.`);
  return [games[number - 1]];
}

/** What names no file may be a position's ID. */
export async function gamesOrPositionIn(
  operand: string,
  options: OptionValues,
  output: Output,
  loading?: LoadOptions,
): Promise<FileGame[]> {
  return gamesIn(operand, options, output, loading).catch((error) => {
    if (!operand.includes(':') || !/^E(NOENT|NAMETOOLONG)$/.test(error.cause?.code)) throw error;
    return [{ title: operand, open: () => loadText(operand, loading) }];
  });
}

export const listOf = (games: readonly FileGame[]): string =>
  table(games.map(({ title }, index) => [String(index + 1), title])).join('\n');

/** Works on each game in turn. One that fails is reported and passed over, unless it is the only one. */
export async function forEachGame(
  games: readonly FileGame[],
  output: Output,
  work: (loaded: Loaded, index: number) => Promise<void>,
): Promise<{ failures: number }> {
  let failures = 0;
  for (const [index, { open }] of games.entries()) {
    try {
      await work(await open(), index);
    } catch (error) {
      if (games.length === 1) throw error;
      output.error(oneLine(messageOf(error)));
      failures++;
    }
  }
  return { failures };
}
