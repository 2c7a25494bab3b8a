import { once } from 'node:events';
import { startPlayerServer } from '../net/ggp/server.js';
import { UsageError, type Command } from './command.js';
import { moduleOf } from './files.js';
import { memoryOption, numberOption, portOption } from './options.js';
import { interruptible, oneLine } from './terminal.js';

const player: Command = {
  usage: `Usage: board-game player [options]

Serves a general game player that any GGP manager can call, in KIF or infix, until Ctrl-C.

  --strategy S   legal, random, computer (default), computer:LEVEL, or a .js file: a script for
                 Stanford's course, or a module whose default export is a Player or makes one
  --threads N    the threads with which computer searches (default 1)
  --memory MB    the memory of a strategy file in each match (default 1024)
  --port N       default 9147; 0 takes a free one
  --host H       the address to listen on (default 127.0.0.1; 0.0.0.0 for other machines)
  --name NAME    what info answers
  --origin URL   lets this site's pages call, besides those on loopback; may be repeated, or *
  --matches N    the most matches at once (default 64)
  --idle N       seconds of silence after which a match is forgotten (default 1800)
  --verbose      log every message`,

  options: {
    strategy: { type: 'string', default: 'computer' },
    threads: { type: 'string' },
    memory: { type: 'string' },
    port: { type: 'string' },
    host: { type: 'string' },
    name: { type: 'string' },
    origin: { type: 'string', multiple: true },
    matches: { type: 'string' },
    idle: { type: 'string' },
    verbose: { type: 'boolean' },
  },

  async run(operands, options, output) {
    if (operands.length > 0) throw new UsageError(`"${operands[0]}" is not an option.`);
    const strategy = String(options.strategy);
    const server = await startPlayerServer(moduleOf(strategy) ?? strategy, {
      port: portOption(options),
      host: options.host as string | undefined,
      name: options.name as string | undefined,
      origins: options.origin as string[] | undefined,
      threads: numberOption(options, 'threads'),
      limits: {
        strategyMegabytes: memoryOption(options),
        matches: numberOption(options, 'matches'),
        idleSeconds: numberOption(options, 'idle'),
      },
      onMessage(direction, text) {
        if (options.verbose) output.error(oneLine(`${direction}: ${text}`));
      },
      onFault: (message) => output.error(oneLine(message)),
    });
    await interruptible((signal) => {
      output.log(`The ${strategy} player is listening at ${server.url}`);
      return once(signal, 'abort');
    });
    await server.close();
    return 0;
  },
};

export default player;
