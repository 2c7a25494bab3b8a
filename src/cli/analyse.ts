import type { Match } from '../match/match.js';
import { analyse as rank } from '../search/analyse.js';
import { review, type Decision, type Review } from '../search/review/review.js';
import { numberOption, UsageError, type Command } from './command.js';
import { openMatch } from './open-match.js';

const MAX_DEPTH = 3;
const LISTED = 10;

const analyse: Command = {
  usage: `Usage: board-game analyse FILE [options]

Reviews a match in any known format ("-" is the standard input): each error with what it cost,
then each side's totals, with PR and luck for backgammon. For a bare position, such as an XGID,
it ranks the legal actions.

  --depth N     plies to look ahead in backgammon, 0 to ${MAX_DEPTH} (default 2)
  --seconds N   the time for each decision in other games (default 0.3)
  --json        print every decision as JSON`,

  options: { depth: { type: 'string' }, seconds: { type: 'string' }, json: { type: 'boolean' } },

  async run(operands, options, output) {
    const depth = numberOption(options, 'depth');
    const seconds = numberOption(options, 'seconds');
    if (depth !== undefined && !(Number.isInteger(depth) && depth <= MAX_DEPTH)) {
      throw new UsageError(`--depth takes a whole number from 0 to ${MAX_DEPTH}.`);
    }
    const effort = { depth, timeMs: seconds && seconds * 1000 };
    const { match, kind } = await openMatch(operands);
    if (kind === 'position') {
      const judgements = await rank(match, effort);
      const { position } = match;
      const rows = judgements
        .slice(0, LISTED)
        .map(({ action, value }) => [action, signed(value, 3)]);
      output.log(
        options.json
          ? JSON.stringify({ position, judgements })
          : [position, ...table(rows)].join('\n'),
      );
      return 0;
    }
    const result = await review(match, { ...effort, onProgress: showProgress });
    output.log(
      options.json ? JSON.stringify({ names: match.names, ...result }) : report(match, result),
    );
    return 0;
  },
};

function showProgress(done: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < 1 ? `\r${Math.floor(done * 100)}%` : '\r    \r');
}

const signed = (value: number, digits: number) => (value < 0 ? '' : '+') + value.toFixed(digits);

function table(rows: string[][]): string[] {
  const width = (column: number) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const widths = rows[0]?.map((_, column) => width(column));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

function report(match: Match, { decisions, roles }: Review): string {
  // A name is somebody's text, and must not steer the terminal.
  const nameOf = (role: string) => (match.names[role] ?? role).replace(/\p{C}/gu, ' ');
  const mistake = ({ game, role, action, best, loss, mark, position }: Decision) => {
    const shown = position.length > 80 ? '' : position;
    return [String(game), nameOf(role), action, best, loss.toFixed(3), mark!, shown];
  };
  const mistakes = decisions.filter(({ mark }) => mark).map(mistake);
  const rated = Object.values(roles)[0].pr !== undefined;
  const totals = Object.entries(roles).map(
    ([role, { decisions, errors, blunders, pr = 0, luck = 0 }]) => [
      nameOf(role),
      ...[decisions, errors, blunders].map(String),
      ...(rated ? [pr.toFixed(1), signed(luck, 2)] : []),
    ],
  );
  return [
    ...(mistakes.length > 0
      ? table([['Game', 'Player', 'Played', 'Best', 'Loss', '', 'Position'], ...mistakes])
      : ['No errors found.']),
    '',
    ...table([
      ['Player', 'Decisions', 'Errors', 'Blunders', ...(rated ? ['PR', 'Luck'] : [])],
      ...totals,
    ]),
  ].join('\n');
}

export default analyse;
