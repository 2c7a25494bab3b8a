import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { messageOf, quote } from '../../../match/errors.js';
import { listen, withLimits } from '../../listen.js';
import { allowsOrigin } from '../../origins.js';
import { RateLimit } from '../../rate.js';
import { RoomError, type Join, type Terms } from '../protocol.js';
import { DiskStore } from '../stores/disk-store.js';
import type { Store, StoreOptions } from '../stores/store.js';
import { admit, type Authorize } from './admission.js';
import { Guest } from './guest.js';
import { addressOf, answerJson, mount, refuseUpgrade, routeOf } from './http.js';
import { LIMITS, type Limits } from './limits.js';
import { readTerms } from './messages.js';
import { OpenRooms } from './open-rooms.js';
import { Referees, type AddedGame } from './referees.js';
import type { RoomResult } from './results.js';
import { checkRoomName, seriesOf } from './room-names.js';
import { creationOf } from './seating.js';

const SHUTDOWN_MS = 1000;

export interface RoomServerOptions {
  /** Default 8147; 0 takes any free port. */
  port?: number;
  /** Default `127.0.0.1`. */
  host?: string;
  /** The site's own HTTP server, to be shared in place of `port` and `host`. */
  server?: Server;
  /** What comes before `/rooms/NAME` there. Default: nothing. */
  path?: string;
  /** The folder for the log. Default `board-game-rooms`. */
  data?: string;
  /**
   * A `redis://` URL, to share the rooms with other servers; of a cluster, one or more of its nodes,
   * split at commas. Nothing is then kept in `data`.
   */
  redis?: string;
  games?: readonly AddedGame[];
  /** Pages that may connect besides those on loopback and on a shared server; `*` allows all. */
  origins?: readonly string[];
  /** The addresses of proxies on other machines, whose `X-Forwarded-For` is believed. */
  proxies?: readonly string[];
  limits?: Partial<Limits>;
  /** Asked at every connection. False keeps it out. */
  authorize?: Authorize;
  /** Called at least once for each match that ends, and again until it neither throws nor rejects. */
  onResult?(result: RoomResult): unknown;
  /** Hears of trouble with the store and with the two hooks. Default: `console.warn`. */
  onWarning?(message: string): void;
}

export interface RoomServer {
  /** A room's URL is this, then `/rooms/NAME`. */
  url: string;
  port: number;
  /** Creates a room in which every seat for a person is free. It rejects if the name is taken. */
  createRoom(name: string, terms: Terms): Promise<void>;
  /** Turns newcomers away and fails `/health`, sends the guests on over so many seconds, and closes. */
  drain(seconds?: number): Promise<void>;
  /** Stores what it has taken, sends everyone away, and resolves when nothing is left running. */
  close(): Promise<void>;
}

async function openStore(
  { redis, data }: RoomServerOptions,
  options: StoreOptions,
): Promise<Store> {
  if (!redis) return DiskStore.open(data ?? 'board-game-rooms', options);
  return (await import('../stores/redis-store.js')).openRedisStore(redis, options);
}

/** Serves rooms over WebSocket at `/rooms/NAME` and `/pair/POOL`, and its health at `/health`. */
export async function startRoomServer(options: RoomServerOptions = {}): Promise<RoomServer> {
  const { port = 8147, host = '127.0.0.1', origins = [], proxies = [], server: shared } = options;
  const { authorize, onResult, onWarning: warn = console.warn } = options;
  const path = `/${options.path ?? ''}`.replace(/^\/+/, '/').replace(/\/$/, '');
  const base = shared || path ? path : undefined;
  const limits = withLimits(LIMITS, options.limits);
  const referees = new Referees(limits);
  for (const game of options.games ?? []) await referees.add(game);
  const store = await openStore(options, { keepMs: limits.keepDays * 86_400_000, warn });

  const rooms = new OpenRooms(store, referees, limits, warn, onResult);
  const guests = new Set<Guest>();
  const arrivals = new RateLimit(limits.connectionsPerSecond);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.joinBytes });
  const shuttingDown = new RoomError('busy', 'The server is shutting down.');
  const tooFast = `The limit is ${limits.connectionsPerSecond} connections a second.`;
  let isLeaving = false;
  let closing: Promise<void> | undefined;

  function mayConnect({ headers: { origin, host } }: IncomingMessage): boolean {
    return (
      allowsOrigin(origins, origin) ||
      Boolean(shared && origin?.replace(/^https?:\/\//, '') === host)
    );
  }

  async function enter(request: IncomingMessage, guest: Guest, join: Join) {
    const route = routeOf(request, base);
    const name = checkRoomName(route && 'name' in route ? route.name : '');
    const applicant = { room: seriesOf(name), ticket: join.ticket, request, terms: join.terms };
    const admission = await admit(authorize, applicant, join, warn);
    if (isLeaving) throw shuttingDown;
    return rooms[route!.kind === 'pair' ? 'pair' : 'enter'](name, guest, join, admission);
  }

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (!mayConnect(request))
      return refuseUpgrade(
        stream,
        403,
        `Pages from ${quote(request.headers.origin)} may not connect.`,
      );
    if (!arrivals.allows(addressOf(request, proxies))) return refuseUpgrade(stream, 429, tooFast);
    if (isLeaving || guests.size >= limits.connections)
      return refuseUpgrade(stream, 503, 'Try another server.');
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const guest: Guest = new Guest(socket, stream, limits, (join) => enter(request, guest, join));
      guests.add(guest);
      socket.on('close', () => guests.delete(guest));
    });
  }

  async function respond(request: IncomingMessage): Promise<[number, unknown]> {
    const route = routeOf(request, base);
    if (route?.kind === 'health') {
      const well =
        !isLeaving &&
        (await store.check().then(
          () => true,
          () => false,
        ));
      const counts = { rooms: rooms.size, connections: guests.size };
      return [well ? 200 : 503, { status: well ? 'ok' : 'failing', ...counts }];
    }
    if (route?.kind !== 'rooms') return [404, { error: 'Rooms are WebSockets at /rooms/NAME.' }];
    if (!['GET', 'HEAD'].includes(request.method!))
      return [405, { error: 'A room can only be read here.' }];
    if (!arrivals.allows(addressOf(request, proxies))) return [429, { error: tooFast }];
    const summary = await rooms.summary(checkRoomName(route.name));
    return summary ? [200, summary] : [404, { error: `There is no room called ${route.name}.` }];
  }

  async function request(asked: IncomingMessage, response: ServerResponse): Promise<void> {
    const { origin } = asked.headers;
    if (origin && mayConnect(asked)) response.setHeader('Access-Control-Allow-Origin', origin);
    const failed = (error: unknown): [number, unknown] => [
      error instanceof RoomError ? 503 : 404,
      { error: messageOf(error) },
    ];
    answerJson(response, ...(await respond(asked).catch(failed)));
  }

  const server = shared ?? createServer(request).on('upgrade', upgrade);
  const unmount =
    shared && mount(shared, (it) => routeOf(it, base) !== undefined, { request, upgrade });
  if (!shared) {
    server.maxConnections = limits.connections;
    await listen(server, host, port).catch(async (error) => {
      await rooms.close(shuttingDown);
      await store.close();
      throw error;
    });
  }

  async function close(): Promise<void> {
    isLeaving = true;
    unmount?.();
    const closed = Promise.all([!shared && once(server.close(), 'close'), once(sockets, 'close')]);
    sockets.close();
    // A slow rulesheet, a stalled store, or a client that does not answer, is not waited for.
    const deadline = setTimeout(() => {
      void referees.close();
      guests.forEach((guest) => guest.cutOff());
      if (store.subscribe) void store.close();
      if (!shared) server.closeAllConnections();
    }, SHUTDOWN_MS);
    await rooms.close(shuttingDown);
    guests.forEach((guest) => guest.dismiss(shuttingDown));
    await Promise.all([closed, referees.close()]);
    clearTimeout(deadline);
    await store.close();
  }

  async function drain(seconds = 0): Promise<void> {
    isLeaving = true;
    const end = performance.now() + seconds * 1000;
    // A few at a time, so that the other servers do not have to read all their rooms at once.
    for (const [at, guest] of [...guests].entries()) {
      const wait = (end - performance.now()) / Math.max(guests.size - at / 2, 1);
      if (wait >= 1 && !closing) await sleep(Math.min(wait, end - performance.now()));
      guest.dismiss(shuttingDown);
    }
    await (closing ??= close());
  }

  let bound: AddressInfo | undefined;
  /** A shared server may begin to listen only later. */
  const address = () => (bound = (server.address() as AddressInfo | null) ?? bound);
  address();
  return {
    get url() {
      const own = shared
        ? (address()?.address ?? '').replace(/^(::|0\.0\.0\.0|)$/, '127.0.0.1')
        : host;
      return `ws://${own.includes(':') ? `[${own}]` : own}:${address()?.port ?? 0}${path}`;
    },
    get port() {
      return address()?.port ?? 0;
    },
    async createRoom(name, terms) {
      const creation = creationOf(readTerms(terms), { seated: [] });
      if (!(await rooms.create(checkRoomName(encodeURIComponent(name)), creation)))
        throw new Error(`There is already a room called ${name}.`);
    },
    drain,
    close: () => (closing ??= close()),
  };
}
