import { once } from 'node:events';
import { parse } from 'node:path';
import { LIMITS, type Limits } from '../net/rooms/server/limits.js';
import type { AddedGame } from '../net/rooms/server/referees.js';
import { startRoomServer, type RoomServerOptions } from '../net/rooms/server/server.js';
import { UsageError, type Command, type OptionValues } from './command.js';
import { moduleOf, readText } from './files.js';
import { numberOption, portOption } from './options.js';
import { interruptible, oneLine } from './terminal.js';

function readLimits(settings: readonly string[] = []): Partial<Limits> {
  const limits = settings.map((setting) => {
    const [name, value = ''] = setting.split('=');
    if (!Object.hasOwn(LIMITS, name)) throw new UsageError(`There is no limit "${name}".`);
    return [name, numberOption({ limit: value }, 'limit')];
  });
  return Object.fromEntries(limits);
}

async function readGame(file: string): Promise<AddedGame> {
  return moduleOf(file) ?? { id: parse(file).name, gdl: await readText(file) };
}

async function readHooks(options: OptionValues): Promise<Partial<RoomServerOptions>> {
  const { 'jwt-secret-file': file, webhook: url } = options as Record<string, string | undefined>;
  if (url !== undefined && !(URL.canParse(url) && /^https?:/i.test(url)))
    throw new UsageError(`--webhook takes an http or https URL, not "${url}".`);
  if (file === undefined && url !== undefined)
    throw new UsageError('--webhook needs --jwt-secret-file, with which its posts are signed.');
  if (file === undefined) return {};
  const secret = (await readText(file)).trim();
  if (!secret) throw new Error(`${file} holds no secret.`);
  const { signedTickets, webhook } = await import('../net/rooms/server/site-hooks.js');
  return { authorize: signedTickets(secret), onResult: url ? webhook(url, secret) : undefined };
}

const serve: Command = {
  usage: `Usage: board-game serve [options]

Serves rooms at ws://HOST:PORT/rooms/NAME until Ctrl-C. /health says how it is.

  --port N          default 8147; 0 takes a free one
  --host H          the address to listen on (default 127.0.0.1; 0.0.0.0 for other machines)
  --data DIR        where the rooms are stored (default board-game-rooms)
  --redis URL       stores them in Redis instead, shared with other servers
  --game FILE       adds a game: a .js module that exports a Game, or a rulesheet, whose id is
                    the file's name without its ending; may be repeated
  --origin URL      lets this site's pages connect, besides those on loopback; may be repeated, or *
  --proxy ADDRESS   believes the X-Forwarded-For of this proxy, besides one on loopback; may be repeated
  --jwt-secret-file F   lets in only those with a ticket: a JWT, signed by HS256 with this secret
  --webhook URL     posts each result there, signed with the same secret, until it answers 2xx
  --drain N         on Ctrl-C or SIGTERM, sends the guests to other servers over N seconds (default 0)
  --limit NAME=N    may be repeated. The limits are:
${Object.entries(LIMITS)
  .map(([name, value]) => `${' '.repeat(22)}${name}=${value}`)
  .join('\n')}`,

  options: {
    port: { type: 'string' },
    host: { type: 'string' },
    data: { type: 'string' },
    redis: { type: 'string' },
    game: { type: 'string', multiple: true },
    origin: { type: 'string', multiple: true },
    proxy: { type: 'string', multiple: true },
    'jwt-secret-file': { type: 'string' },
    webhook: { type: 'string' },
    drain: { type: 'string' },
    limit: { type: 'string', multiple: true },
  },

  async run(operands, options, output) {
    if (operands.length > 0) throw new UsageError(`"${operands[0]}" is not an option.`);
    const drainSeconds = numberOption(options, 'drain');
    const server = await startRoomServer({
      ...(await readHooks(options)),
      proxies: options.proxy as string[] | undefined,
      port: portOption(options),
      host: options.host as string | undefined,
      data: options.data as string | undefined,
      redis: options.redis as string | undefined,
      games: await Promise.all(((options.game ?? []) as string[]).map(readGame)),
      origins: options.origin as string[] | undefined,
      limits: readLimits(options.limit as string[] | undefined),
      onWarning: (message) => output.error(oneLine(message)),
    });
    await interruptible((signal) => {
      output.log(`Rooms are at ${server.url}/rooms/NAME`);
      return once(signal, 'abort');
    });
    await server.drain(drainSeconds);
    return 0;
  },
};

export default serve;
