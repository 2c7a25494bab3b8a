import { checkRules } from '../games/registry.js';
import { UsageError, type Command } from './command.js';
import { numberOption } from './options.js';
import { readRulesheet } from './samples.js';
import { counted } from './terminal.js';

const check: Command = {
  usage: `Usage: board-game check FILE... [options]

Reads GDL rulesheets (KIF, infix or .hrf; "-" is the standard input, and a sample may be named),
plays random games of each, and lists every fault with its line.
The exit status is 1 if there is an error.

  --playouts N   the most random games for each sheet (default 200)
  --seconds N    the time for them (default 2)
  --seed N       another choice of games (default 1)
  --strict       count warnings as errors
  --json         print one JSON object for each sheet`,

  options: {
    playouts: { type: 'string' },
    seconds: { type: 'string' },
    seed: { type: 'string' },
    strict: { type: 'boolean' },
    json: { type: 'boolean' },
  },

  async run(files, options, output) {
    if (files.length === 0) throw new UsageError('Name a rulesheet to check.');
    const settings = {
      playouts: numberOption(options, 'playouts'),
      timeMs: 1000 * (numberOption(options, 'seconds') ?? 2),
      seed: numberOption(options, 'seed'),
    };
    let failed = false;
    for (const file of files) {
      const text = await readRulesheet(file).catch(({ message }) => output.error(message));
      if (typeof text !== 'string') {
        failed = true;
        continue;
      }
      const report = await checkRules(text, settings);
      const { problems, roles, playouts } = report;
      const errors = problems.filter(({ severity }) => severity === 'error').length;
      failed ||= (options.strict ? problems.length : errors) > 0;
      if (options.json) {
        output.log(JSON.stringify({ file, ...report }));
        continue;
      }
      for (const { line, column, severity, cause } of problems) {
        output.log(`${file}:${line}:${column}: ${severity}: ${cause}`);
      }
      const found = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
      const played = roles ? ` in ${counted(playouts, 'random game')} of ${roles.join(', ')}` : '';
      output.log(`${file}: ${problems.length > 0 ? found : 'no faults found'}${played}.`);
    }
    return failed ? 1 : 0;
  },
};

export default check;
