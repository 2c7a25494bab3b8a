import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { messageOf, quote } from '../../match/errors.js';
import { builtInPlayer } from '../../players/built-in.js';
import { checkThreads } from '../../search/in-order.js';
import { listen, withLimits } from '../listen.js';
import { allowsOrigin } from '../origins.js';
import { RateLimit } from '../rate.js';
import { HttpError, readRequest, writeReply, type HttpReply, type HttpRequest } from './http.js';
import { Responder } from './responder.js';
import type { PlayerSource } from './served-match.js';
import { checkStrategy } from './strategy/file.js';

/** docs/ggp.md states these numbers. */
const LIMITS = {
  messageBytes: 4_000_000,
  /** From one address. */
  messagesPerSecond: 5000,
  matches: 64,
  /** Silence, beyond the running clock, after which a match is forgotten. */
  idleSeconds: 1800,
  connections: 512,
  /** For a strategy file, in each match. */
  strategyMegabytes: 1024,
  /** For a request to arrive, and for its reply to be taken. */
  requestSeconds: 20,
};

export interface PlayerServerOptions {
  /** Default 9147; 0 takes any free port. */
  port?: number;
  /** Default `127.0.0.1`. */
  host?: string;
  /** What `info` answers. */
  name?: string;
  /** Pages that may call besides those on loopback; `*` allows all. */
  origins?: readonly string[];
  /** The threads with which `computer` searches in each match. Default 1. */
  threads?: number;
  limits?: Partial<typeof LIMITS>;
  /** Hears every message and its reply. */
  onMessage?(direction: 'received' | 'sent', text: string): void;
  /** Hears why a message was refused, or why a move was made for the player. */
  onFault?(message: string): void;
}

export interface PlayerServer {
  url: string;
  port: number;
  /** Abandons all matches, and resolves when nothing is left running. */
  close(): Promise<void>;
}

const PREFLIGHT = {
  'Access-Control-Allow-Methods': 'POST, GET, OPTIONS',
  'Access-Control-Allow-Headers': 'Sender, Receiver, Content-Type, Accept',
  'Access-Control-Allow-Private-Network': 'true',
  'Access-Control-Max-Age': '86400',
};

/** Serves a player over HTTP, for any GGP manager to call. */
export async function startPlayerServer(
  player: PlayerSource,
  options: PlayerServerOptions = {},
): Promise<PlayerServer> {
  const { port = 9147, host = '127.0.0.1', name = 'board-game', origins = [] } = options;
  const { threads = 1, onMessage, onFault = () => {} } = options;
  checkThreads(threads);
  const limits = withLimits(LIMITS, options.limits);
  // A misnamed player should fail now, and not in the first match.
  if (typeof player === 'string') builtInPlayer(player);
  if (player instanceof URL) await checkStrategy(player, limits.strategyMegabytes);

  const idleMs = limits.idleSeconds * 1000;
  const responder = new Responder(player, {
    name,
    mostMatches: limits.matches,
    idleMs,
    onFault,
    strategyMegabytes: limits.strategyMegabytes,
    threads,
  });
  const rate = new RateLimit(limits.messagesPerSecond);
  const sockets = new Set<Socket>();
  let closing: Promise<void> | undefined;

  async function route(request: HttpRequest, sender: string): Promise<HttpReply> {
    const { method, path, headers, body } = request;
    if (closing) throw new HttpError(503, 'The player is shutting down.');
    if (!rate.allows(sender)) {
      throw new HttpError(429, `The limit is ${limits.messagesPerSecond} messages a second.`);
    }
    if (method === 'OPTIONS') return { status: 200, body: '' };
    if (method === 'GET' && /^\/(health)?(\?|$)/.test(path)) {
      const health = JSON.stringify({ status: 'ok', name, matches: responder.matchCount });
      return { status: 200, body: health, headers: { 'Content-Type': 'application/json' } };
    }
    if (method !== 'GET' && method !== 'POST') throw new HttpError(405, 'Send messages by POST.');
    const message =
      method === 'GET' ? decodeURIComponent(path.slice(1).replaceAll('+', ' ')) : body;
    onMessage?.('received', message);
    const reply = await responder.answer(message, headers.get('receiver'));
    onMessage?.('sent', reply);
    return { status: 200, body: reply };
  }

  async function serve(socket: Socket): Promise<void> {
    const cutOff = () => setTimeout(() => socket.destroy(), limits.requestSeconds * 1000);
    let timer = cutOff();
    sockets.add(socket);
    socket.on('error', () => {}).on('close', () => (sockets.delete(socket), clearTimeout(timer)));
    let cors = {};
    try {
      const request = await readRequest(socket, limits.messageBytes);
      clearTimeout(timer);
      const origin = originOf(request);
      if (!allowsOrigin(origins, origin)) {
        throw new HttpError(403, `Pages from ${quote(origin)} may not call this player.`);
      }
      cors = { 'Access-Control-Allow-Origin': origin ?? '*', ...PREFLIGHT };
      const reply = await route(request, socket.remoteAddress ?? '');
      writeReply(socket, { ...reply, headers: { ...reply.headers, ...cors } });
    } catch (error) {
      if (socket.destroyed || socket.bytesRead === 0) return void socket.destroy();
      const status = error instanceof HttpError ? error.status : 400;
      if (status !== 429) onFault(messageOf(error));
      writeReply(socket, { status, body: messageOf(error), headers: cors });
    }
    clearTimeout(timer);
    if (!socket.destroyed) timer = cutOff();
  }

  const server = createServer({ allowHalfOpen: true, noDelay: true }, serve);
  server.maxConnections = limits.connections;
  const address = await listen(server, host, port);
  const sweeper = setInterval(() => responder.expire(), Math.min(idleMs / 2, 10_000));

  async function close(): Promise<void> {
    clearInterval(sweeper);
    const closed = once(server.close(), 'close');
    await responder.close();
    // Those who waited for a move get their reply first.
    await new Promise(setImmediate);
    for (const socket of sockets) socket.destroy();
    await closed;
  }

  return {
    url: `http://${address.authority}`,
    port: address.port,
    close: () => (closing ??= close()),
  };
}

/** A browser names no origin when another site's image or link sends a message by GET. */
function originOf({ headers }: HttpRequest): string | undefined {
  const foreign = headers.get('sec-fetch-site') === 'cross-site';
  return headers.get('origin') ?? (foreign ? 'null' : undefined);
}
