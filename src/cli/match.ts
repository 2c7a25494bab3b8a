import { open, rm } from 'node:fs/promises';
import { manageMatch, type RecordedFault } from '../net/ggp/manager.js';
import { UsageError, type Command } from './command.js';
import { CONTEST_OPTIONS, CONTEST_USAGE } from './contest.js';
import { contestSettings, gameOptionsFor, openRules, readEntrants } from './contest.js';
import { cannotWrite } from './files.js';
import { counted, interruptible, oneLine } from './terminal.js';

const match: Command = {
  usage: `Usage: board-game match RULES PLAYER... [options]

Manages one match, with a PLAYER for each role in the order of the rules.

${CONTEST_USAGE}
  --out FILE        write the record, which the element opens
  --force           replace FILE if it exists
  --json            print only the result, as JSON`,

  options: {
    ...CONTEST_OPTIONS,
    out: { type: 'string' },
    force: { type: 'boolean' },
    json: { type: 'boolean' },
  },

  async run([rules, ...players], options, output) {
    if (players.length === 0) throw new UsageError('Name the rules, and a player for each role.');
    const settings = contestSettings(options, output);
    const entrants = await readEntrants(players, settings);
    const game = await openRules(rules, entrants);
    const gameOptions = gameOptionsFor([game], options);
    const say = (line: string) => options.json || output.log(oneLine(line));
    // Opened first, so that no match is played only to find that it cannot be kept.
    const file = options.out ? await reserve(String(options.out), !!options.force) : undefined;
    try {
      const { match, outcome, faults } = await interruptible((signal) =>
        manageMatch(game, entrants, {
          ...settings,
          gameOptions,
          signal,
          onStep: (step, moves) => say(`${step}. ${describeMoves(moves)}`),
          onFault: (fault) => say(describeFault(fault)),
        }),
      );
      await file?.write(match.save());
      for (const role of match.roles) {
        const count = faults.filter((fault) => fault.role === role).length;
        const remark = count > 0 ? `, with ${counted(count, 'fault')}` : '';
        say(`${role} (${match.names[role]}): ${outcome.scores[role]}${remark}`);
      }
      if (options.json) output.log(JSON.stringify({ ...outcome, names: match.names, faults }));
      return 0;
    } finally {
      await file?.close();
    }
  },
};

const describeMoves = (moves: Record<string, string>) =>
  Object.entries(moves)
    .map(([role, move]) => `${role} ${move}`)
    .join(', ');

const describeFault = ({ kind, message, replacement }: RecordedFault) =>
  `Fault (${kind}): ${message}${replacement ? ` ${replacement} is played for it.` : ''}`;

/** An existing file keeps its content until there is a record to put in it. */
async function reserve(path: string, replace: boolean) {
  const handle = await open(path, replace ? 'a' : 'ax').catch((cause) => {
    throw cannotWrite(path, cause);
  });
  return {
    async write(text: string) {
      await handle.truncate();
      await handle.writeFile(text);
    },
    async close() {
      const stats = await handle.stat();
      await handle.close();
      if (stats.isFile() && stats.size === 0) await rm(path);
    },
  };
}

export default match;
