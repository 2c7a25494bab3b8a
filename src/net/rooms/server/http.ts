import { STATUS_CODES } from 'node:http';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';

export type Route = { kind: 'rooms' | 'pair'; name: string } | { kind: 'health' };

const LOOPBACK = /^(::1|(::ffff:)?127\.[\d.]+)$/;

/** Without `base`, any start of the path will do, since a proxy may or may not strip its own. */
export function routeOf({ url = '' }: IncomingMessage, base?: string): Route | undefined {
  const [path] = url.split('?');
  if (base === undefined && path === '/') return { kind: 'health' };
  const [, before, kind, name] =
    /^(.*?)\/(rooms|pair)\/([^/]+)\/?$/.exec(path) ?? /^(.*)\/(health)$/.exec(path) ?? [];
  const isOurs = kind !== undefined && (base === undefined || before === base);
  return isOurs ? ({ kind, name } as Route) : undefined;
}

/** Behind a proxy on this machine, or one in `proxies`, it is the address that the proxy saw. */
export function addressOf(
  { socket, headers }: IncomingMessage,
  proxies: readonly string[],
): string {
  const hops = [...String(headers['x-forwarded-for'] ?? '').split(','), socket.remoteAddress ?? ''];
  const known = hops.map((hop) => hop.trim()).filter(Boolean);
  const isProxy = (hop: string) =>
    LOOPBACK.test(hop) || proxies.includes(hop.replace('::ffff:', ''));
  return known.findLast((hop) => !isProxy(hop)) ?? known[0] ?? '';
}

export function refuseUpgrade(stream: Duplex, status: number, why: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: text/plain\r\n\r\n`;
  stream.on('error', () => {}).end(head + why, () => stream.destroy());
}

export function answerJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

export interface Handlers {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
}

/**
 * Takes the requests that are `ours` from a host's server, until the function that it gives is
 * called. They are caught as they are emitted, since the host's own listeners would answer too.
 */
export function mount(
  server: Server,
  ours: (request: IncomingMessage) => boolean,
  handlers: Handlers,
) {
  const { emit } = server;
  let isMounted = true;
  // Node emits upgrades only while something listens for them.
  const refuseOthers = (_: IncomingMessage, stream: Duplex) =>
    server.listenerCount('upgrade') === 1 && refuseUpgrade(stream, 404, 'There is nothing here.');
  server.on('upgrade', refuseOthers);
  server.emit = (type: string, ...values: unknown[]) => {
    const isOurs =
      isMounted && (type === 'request' || type === 'upgrade') && ours(values[0] as never);
    if (!isOurs) return Reflect.apply(emit, server, [type, ...values]);
    Reflect.apply(handlers[type], handlers, values);
    return true;
  };
  return () => {
    isMounted = false;
    server.off('upgrade', refuseOthers);
  };
}
