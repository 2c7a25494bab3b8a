import { availableParallelism } from 'node:os';
import type { Match } from '../match/match.js';
import type { RolloutOptions, RolloutResult } from '../search/rollout/rollout.js';
import { rollout as rollOut } from '../threads/threaded.js';
import { UsageError, type Command } from './command.js';
import { readText } from './files.js';
import {
  COLLECTION_OPTIONS,
  COLLECTION_USAGE,
  forEachGame,
  gamesOrPositionIn,
  listOf,
} from './open-match.js';
import { numberOption } from './options.js';
import { table } from './table.js';
import { counted, interruptible, showProgress } from './terminal.js';

const INTERRUPTED = 130;

const rollout: Command = {
  usage: `Usage: board-game rollout FILE|ID [options]

Plays a decision out many times, and gives each action's equity with one standard error. The
position is an XGID or a GNU ID, or where a file ends ("-" is the standard input). Ctrl+C stops
early and prints what there is.

  --action TEXT an action to roll out; may be repeated (default: the close ones)
  --trials N    games for each action (default 1296)
  --depth N     plies that both sides look ahead, 0 to 3 (default 0)
  --truncate N  stop each game after N turns and judge it there (default: play to the end)
  --seed TEXT   decides the dice (default 1)
  --threads N   default: all cores; the result is the same on any number
  --json        print the results as JSON
  --resume FILE extend the rollout that --json printed, to --trials in all
${COLLECTION_USAGE}`,

  options: {
    action: { type: 'string', multiple: true },
    trials: { type: 'string' },
    depth: { type: 'string' },
    truncate: { type: 'string' },
    seed: { type: 'string' },
    threads: { type: 'string' },
    json: { type: 'boolean' },
    resume: { type: 'string' },
    ...COLLECTION_OPTIONS,
  },

  async run(operands, options, output) {
    if (operands.length !== 1) throw new UsageError('Name one file or position.');
    const games = await gamesOrPositionIn(operands[0], options, output, { dice: 'manual' });
    if (options.list) {
      output.log(listOf(games));
      return 0;
    }
    const settings = {
      trials: numberOption(options, 'trials'),
      depth: numberOption(options, 'depth'),
      truncate: numberOption(options, 'truncate'),
      threads: numberOption(options, 'threads') ?? availableParallelism(),
      actions: options.action as string[] | undefined,
      seed: options.seed as string | undefined,
      resume: options.resume ? await resultsIn(String(options.resume)) : undefined,
    };
    return interruptible(async (signal) => {
      const { failures } = await forEachGame(games, output, async ({ match }) => {
        const results = await untilStopped(match, { ...settings, signal });
        if (results.length > 0) output.log(await report(match, results, Boolean(options.json)));
      });
      return signal.aborted ? INTERRUPTED : Number(failures > 0);
    });
  },
};

async function untilStopped(match: Match, settings: RolloutOptions): Promise<RolloutResult[]> {
  let latest: RolloutResult[] = [];
  const onProgress = (done: number, soFar: RolloutResult[]) => {
    latest = soFar;
    showProgress(done);
  };
  return rollOut(match, { ...settings, onProgress }).catch((error: unknown) => {
    if (settings.signal?.aborted) return latest;
    throw error;
  });
}

async function resultsIn(file: string): Promise<RolloutResult[]> {
  const text = await readText(file);
  try {
    const { results } = JSON.parse(text);
    if (results[0].progress.tallies) return results;
  } catch {
    // The message below says what was wanted.
  }
  throw new Error(`${file} is not what "board-game rollout --json" prints for one position.`);
}

/** One trial has no spread, and so its error is infinite. */
const unlessInfinite = (cell: string) => (cell === String(Infinity) ? '?' : cell);

async function report(match: Match, results: RolloutResult[], json: boolean): Promise<string> {
  const { position, game } = match;
  if (json) return JSON.stringify({ position, results });
  const [{ trials, progress }] = results;
  const end =
    progress.truncate > 0 ? `truncated after ${progress.truncate} turns` : 'played to the end';
  const { actionTable, verdictTables } = await game.rollouts!();
  const blocks = [actionTable(results), ...verdictTables(results, match.state)].map((rows) =>
    table(rows.map((row) => row.map(unlessInfinite))).join('\n'),
  );
  return [
    `${position}\n${counted(trials, 'trial')} at depth ${progress.depth}, ${end}, seed ${progress.seed}`,
    ...blocks,
  ].join('\n\n');
}

export default rollout;
