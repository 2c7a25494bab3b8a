// Sets our review of matches against GNU Backgammon's analysis of the same files.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { loadMatch, review, type Match, type Review } from '../../../src/engine.js';
import { processorMs } from '../cpu-clock.js';
import { Sample } from '../sample.js';

const GNUBG = process.env.GNUBG ?? '/usr/games/gnubg';
const MATCHES = resolve(import.meta.dirname, '../../../../shared/backgammon/matches');

interface Judged {
  seconds: number;
  pr: number[];
  errors: string[];
}

function judge(path: string): Judged {
  const script = join(import.meta.dirname, 'judge.py');
  const options = {
    env: { ...process.env, MATCH: path },
    input: '',
    encoding: 'utf8',
    stdio: 'pipe',
  } as const;
  const output = execFileSync(GNUBG, ['-t', '-q', '-r', '-p', script], options);
  const result = /RESULT (.*)/.exec(output);
  if (!result) throw new Error(`GNU Backgammon could not analyse ${path}.`);
  return JSON.parse(result[1]);
}

/** Our marks, under the names that `judge.py` gives to decisions. */
function marksOf(match: Match, { decisions }: Review): Map<string, string | undefined> {
  const names = new Map<number, string>();
  let [game, actions] = [0, 0];
  for (const { type, index, illegal } of match.events) {
    if (type === 'start') [game, actions] = [game + 1, 0];
    names.set(index, `${game}:${actions}:${type}`);
    if (['move', 'double', 'take', 'drop'].includes(type) && !illegal) actions++;
  }
  return new Map(decisions.map(({ index, mark }) => [names.get(index)!, mark]));
}

async function compare(path: string) {
  const theirs = judge(path);
  const match = await loadMatch(readFileSync(path));
  const began = processorMs();
  const ours = await review(match);
  const seconds = (processorMs() - began) / 1000;
  const marks = marksOf(match, ours);
  return {
    name: basename(path),
    length: (match.state as { matchLength: number }).matchLength,
    theirs,
    seconds,
    pr: match.roles.map((role) => ours.roles[role].pr!),
    marks: theirs.errors.map((error) => marks.get(error)),
  };
}

const given = process.argv.slice(2).map((path) => resolve(path));
if (!existsSync(GNUBG) || (given.length === 0 && !existsSync(MATCHES))) {
  console.error(
    'Usage: npm run bench -- review [FILE...]\nIt needs gnubg, and files or ../shared.',
  );
  process.exit(2);
}
const reference = () =>
  readdirSync(join(MATCHES, 'others'))
    .filter((name) => !name.endsWith('.json'))
    .map((name) => join(MATCHES, 'others', name));

const rows = [];
const both = (values: number[]) => values.map((value) => value.toFixed(1).padStart(6)).join('');
console.log(`${'File'.padEnd(28)}      Our PR    gnubg PR  Flagged  CPU s: ours, gnubg`);
for (const path of given.length > 0 ? given : reference()) {
  const row = await compare(path);
  const flagged = `${row.marks.filter(Boolean).length}/${row.marks.length}`.padStart(9);
  console.log(
    row.name.padEnd(28) +
      both(row.pr) +
      both(row.theirs.pr) +
      flagged +
      both([row.seconds, row.theirs.seconds]),
  );
  rows.push(row);
}

const gaps = rows.flatMap(({ pr, theirs }) =>
  pr.map((ours, side) => Math.abs(ours - theirs.pr[side])),
);
const marks = rows.flatMap((row) => row.marks);
const share = (count: number) =>
  `${count} of ${marks.length} (${((100 * count) / marks.length).toFixed(1)}%)`;
const meanGap = new Sample(gaps).mean;
console.log(`\nMean difference in PR: ${meanGap.toFixed(2)}`);
console.log(`Its errors over 0.08 that we mark: ${share(marks.filter(Boolean).length)}`);
console.log(
  `  as blunders, also over 0.08: ${share(marks.filter((mark) => mark === 'blunder').length)}`,
);
for (const { name, seconds, theirs } of rows.filter(({ length }) => length === 7)) {
  console.log(`Time for ${name}: ${(seconds / theirs.seconds).toFixed(2)} of gnubg's`);
}
