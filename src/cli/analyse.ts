import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Match } from '../match/match.js';
import { analyse as rank } from '../search/analyse.js';
import type { Judgement } from '../search/analyst.js';
import type { ReviewOptions } from '../search/review/review.js';
import { creditFor } from '../search/stored.js';
import { review } from '../threads/threaded.js';
import { UsageError, type Command, type OptionValues, type Output } from './command.js';
import {
  COLLECTION_OPTIONS,
  COLLECTION_USAGE,
  forEachGame,
  gamesIn,
  gamesOrPositionIn,
  listOf,
  type FileGame,
} from './open-match.js';
import { countOption, numberOption } from './options.js';
import { matchReport, playerCsv, playerRows, TotalsByPlayer } from './reviews.js';
import { signed, table } from './table.js';
import { showProgress } from './terminal.js';

const MAX_DEPTH = 3;
const LISTED = 10;

const analyse: Command = {
  usage: `Usage: board-game analyse FILE|ID [options]
       board-game analyse FOLDER [options]

Reviews a match in any known format ("-" is the standard input): each error with what it cost,
then each side's totals, with PR and luck for a game of dice. For a bare position, such as an XGID,
it ranks the legal actions. For a folder, several files or a file of many games, it gives a table
by player; what cannot be read is reported, and makes the exit status 1.

  --depth N     plies that an engine with a net looks ahead, 0 to ${MAX_DEPTH} (default 2)
  --seconds N   the time for each decision in other games (default 0.3)
  --threads N   how many decisions are judged at once (default 1)
  --stored      go by the file's own analysis where it has any, as an .xg file may
  --json        print every decision, or the table by player, as JSON
  --csv         print the table by player as CSV
${COLLECTION_USAGE}`,

  options: {
    depth: { type: 'string' },
    seconds: { type: 'string' },
    threads: { type: 'string' },
    stored: { type: 'boolean' },
    json: { type: 'boolean' },
    csv: { type: 'boolean' },
    ...COLLECTION_OPTIONS,
  },

  async run(operands, options, output) {
    const effort = effortOf(options);
    if (operands.length === 0) throw new UsageError('Name a file or a folder.');
    if (options.json && options.csv) throw new UsageError('Choose one of --json and --csv.');
    const files = (await Promise.all(operands.map(filesAt))).flat();
    const isOneFile = files.length === 1 && files[0] === operands[0];
    const games = isOneFile
      ? await gamesOrPositionIn(files[0], options, output)
      : await gamesInAll(files, options, output);
    if (options.list) {
      output.log(listOf(games));
      return 0;
    }

    const byPlayer = !isOneFile || games.length > 1 || Boolean(options.csv);
    const totals = new TotalsByPlayer();
    const positions: string[] = [];
    const { failures } = await forEachGame(games, output, async ({ match, kind }, index) => {
      if (kind === 'position' && isOneFile && !options.csv)
        return void positions.push(await rankingOf(match, effort, options));
      if (kind === 'position') return;
      const onProgress = (done: number) => showProgress((index + done) / games.length);
      const result = await review(match, { ...effort, onProgress });
      if (byPlayer) return totals.add(match, result);
      output.log(
        options.json
          ? JSON.stringify({ names: match.names, ...result })
          : matchReport(match, result),
      );
    });
    if (positions.length > 0) output.log(positions.join(options.json ? '\n' : '\n\n'));
    else if (byPlayer) output.log(totalsText(totals, options));
    return failures > 0 ? 1 : 0;
  },
};

function effortOf(options: OptionValues): ReviewOptions {
  const depth = numberOption(options, 'depth');
  const seconds = numberOption(options, 'seconds');
  const threads = countOption(options, 'threads');
  if (depth !== undefined && !(Number.isInteger(depth) && depth <= MAX_DEPTH)) {
    throw new UsageError(`--depth takes a whole number from 0 to ${MAX_DEPTH}.`);
  }
  return { depth, timeMs: seconds && seconds * 1000, threads, stored: Boolean(options.stored) };
}

/** A folder's files, those of its folders too, but for hidden ones. Anything else is itself. */
async function filesAt(path: string): Promise<string[]> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  if (!isFolder) return [path];
  const entries = (await readdir(path, { withFileTypes: true })).filter(
    ({ name }) => !name.startsWith('.'),
  );
  const below = entries.map((entry) =>
    entry.isDirectory() ? filesAt(join(path, entry.name)) : [join(path, entry.name)],
  );
  return (await Promise.all(below)).flat().sort();
}

/** A file that cannot be read stands as one game that fails. */
async function gamesInAll(
  files: string[],
  options: OptionValues,
  output: Output,
): Promise<FileGame[]> {
  if (files.length === 0) throw new Error('The folder has no files.');
  const games: FileGame[][] = [];
  for (const file of files) {
    const unread = (error: unknown) => [
      { title: `${file} (cannot be read)`, open: () => Promise.reject(error) },
    ];
    games.push(await gamesIn(file, options, output).catch(unread));
  }
  return games.flat();
}

async function rankingOf(
  match: Match,
  effort: ReviewOptions,
  options: OptionValues,
): Promise<string> {
  const { position } = match;
  const stored = effort.stored ? match.options.analysis : undefined;
  const judgements: Judgement[] = stored?.judgements ?? (await rank(match, effort));
  if (options.json) return JSON.stringify({ position, judgements });
  const rows = judgements.slice(0, LISTED).map(({ action, value }) => [action, signed(value, 3)]);
  const verdict = (await match.game.rollouts?.())?.verdictTables(judgements, match.state) ?? [];
  const blocks = [[position, ...table(rows)], ...verdict.map((lines) => table(lines))];
  if (stored) blocks.push([`Analysis by ${creditFor(stored)}`]);
  return blocks.map((lines) => lines.join('\n')).join('\n\n');
}

function totalsText({ players }: TotalsByPlayer, options: OptionValues): string {
  if (options.json) return JSON.stringify({ players });
  return options.csv ? playerCsv(players) : table(playerRows(players)).join('\n');
}

export default analyse;
