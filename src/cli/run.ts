import { parseArgs } from 'node:util';
import { UsageError, type Command, type Output } from './command.js';

interface Entry {
  summary: string;
  load(): Promise<{ default: Command }>;
}

const COMMANDS: Record<string, Entry> = {
  check: { summary: 'Find the faults of a GDL rulesheet', load: () => import('./check.js') },
  analyse: {
    summary: 'Review a match, or rank the plays of a position',
    load: () => import('./analyse.js'),
  },
  rollout: { summary: 'Play a decision out many times', load: () => import('./rollout.js') },
  convert: { summary: 'Write a match in another format', load: () => import('./convert.js') },
  player: { summary: 'Serve a GGP player', load: () => import('./player.js') },
  match: { summary: 'Manage a match between players', load: () => import('./match.js') },
  tournament: { summary: 'Play a round robin', load: () => import('./tournament.js') },
  serve: {
    summary: 'Serve rooms, in which visitors play each other',
    load: () => import('./serve.js'),
  },
};

const FAILED = 1;
const MISUSED = 2;

function overview(): string {
  const lines = Object.entries(COMMANDS).map(
    ([name, { summary }]) => `  ${name.padEnd(12)}${summary}`,
  );
  const hint = 'Run "board-game COMMAND --help" for its options.';
  return ['Usage: board-game COMMAND [options]', '', ...lines, '', hint].join('\n');
}

/** Runs a command line, and resolves to the exit status. */
export async function run([name, ...args]: string[], output: Output): Promise<number> {
  if (name === '--help' || name === '-h' || name === 'help') {
    output.log(overview());
    return 0;
  }
  if (!Object.hasOwn(COMMANDS, name)) {
    output.error(
      name === undefined ? overview() : `There is no command "${name}".\n\n${overview()}`,
    );
    return MISUSED;
  }
  const command = (await COMMANDS[name].load()).default;
  try {
    const options = { ...command.options, help: { type: 'boolean', short: 'h' } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (!values.help) return await command.run(positionals, values, output);
    output.log(command.usage);
    return 0;
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const misused = error instanceof UsageError || String(code).startsWith('ERR_PARSE_ARGS');
    output.error(misused ? `${message}\n\n${command.usage}` : message);
    return misused ? MISUSED : FAILED;
  }
}
