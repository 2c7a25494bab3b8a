import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { messageOf } from '../match/errors.js';

/** Gives the port that the server got, and its address as a URL has it. */
export async function listen(server: Server, host: string, port: number) {
  await once(server.listen({ port, host, backlog: 4096 }), 'listening').catch((cause) => {
    const reason = cause.code === 'EADDRINUSE' ? 'the port is in use' : messageOf(cause);
    throw new Error(`Cannot listen on ${host}:${port}: ${reason}.`, { cause });
  });
  const bound = (server.address() as AddressInfo).port;
  return { port: bound, authority: `${host.includes(':') ? `[${host}]` : host}:${bound}` };
}

/** The usual limits, with those that are given in their place. */
export function withLimits<Limits extends object>(
  usual: Limits,
  given: Partial<Limits> = {},
): Limits {
  const defined = Object.entries(given).filter(([, limit]) => limit !== undefined);
  return { ...usual, ...Object.fromEntries(defined) };
}
