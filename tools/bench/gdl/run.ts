import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { boardTable } from './boards.js';
import { crowdTable } from './crowd.js';
import type { Settings } from './settings.js';
import { compileTable, speedTable } from './speed.js';
import { puzzleTable, strengthTable } from './strength.js';
import { threadsTable } from './threads.js';

const USAGE = `Usage: npm run bench -- gdl [speed|compile|strength|puzzles|threads|crowd]... [options]
       npm run bench -- gdl boards FOLDER [--only A,B]

  --data DIR      holds speed.json and games/ (default ../shared/gdl)
  --peer COMMAND  measures the peer in this run (default: $GDL_PEER, else speed.json's figures).
                  It gets a rulesheet's path and the seconds to run for, and prints as its last
                  line {"buildSeconds":N,"playoutsPerSecond":N}, with the median of its seconds.
  --only A,B      just these rulesheets
  --seconds N     speed: the seconds in each of five runs, whose median counts (default 3)
  --baseline DIR  strength: another checkout, whose search is the rival (default: no circuit)
  --games N       strength: games for each rulesheet (default 4)
  --move-ms N     strength: the time for a move (default 1000)`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: '../shared/gdl' },
    peer: { type: 'string', default: process.env.GDL_PEER ?? '' },
    only: { type: 'string' },
    seconds: { type: 'string', default: '3' },
    baseline: { type: 'string' },
    games: { type: 'string', default: '4' },
    'move-ms': { type: 'string', default: '1000' },
    help: { type: 'boolean' },
  },
});

const settings: Settings = {
  data: values.data,
  peer: values.peer,
  baseline: values.baseline,
  only: values.only?.split(','),
  seconds: Number(values.seconds),
  games: Number(values.games),
  moveMs: Number(values['move-ms']),
  wants: (name: string) => values.only?.split(',').includes(name) ?? true,
};

const TABLES = new Map([
  ['speed', speedTable],
  ['compile', compileTable],
  ['strength', strengthTable],
  ['puzzles', puzzleTable],
  ['threads', threadsTable],
  ['crowd', crowdTable],
]);

const chosen = positionals.length > 0 ? positionals : ['speed', 'compile'];
const counts = [settings.seconds, settings.games, settings.moveMs];
if (chosen[0] === 'boards' && chosen.length === 2 && !values.help) {
  if (existsSync(chosen[1])) boardTable(chosen[1], settings.wants);
  else {
    console.error(`There is no folder ${chosen[1]}.`);
    process.exitCode = 1;
  }
} else if (
  values.help ||
  !chosen.every((name) => TABLES.has(name)) ||
  !counts.every((count) => count >= 1)
) {
  console.log(USAGE);
  process.exitCode = values.help ? 0 : 2;
} else if (!existsSync(`${settings.data}/speed.json`)) {
  console.error(
    `There is no ${settings.data}/speed.json; name the rulesheets' folder with --data.`,
  );
  process.exitCode = 1;
} else {
  for (const name of chosen) await TABLES.get(name)!(settings);
}
