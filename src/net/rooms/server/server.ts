import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { quote } from '../../../match/errors.js';
import { listen, withLimits } from '../../listen.js';
import { allowsOrigin } from '../../origins.js';
import { RateLimit } from '../../rate.js';
import { RoomError } from '../protocol.js';
import { DiskStore } from '../stores/disk-store.js';
import type { Store, StoreOptions } from '../stores/store.js';
import { Guest } from './guest.js';
import { LIMITS, type Limits } from './limits.js';
import { Referees, type AddedGame } from './referees.js';
import { Room } from './room.js';

const ROOM_PATH = /^\/rooms\/([^/?]+)\/?(\?|$)/;
/** Letters of any script, and so on, as they are after percent-encoding. */
const ROOM_NAME = /^[\w.~%-]{1,200}$/;
const SWEEP_MS = 10_000;
const FAREWELL_MS = 1000;

export interface RoomServerOptions {
  /** Default 8147; 0 takes any free port. */
  port?: number;
  /** Default `127.0.0.1`. */
  host?: string;
  /** The folder for the log. Default `board-game-rooms`. */
  data?: string;
  /** A `redis://` URL, to share the rooms with other servers. Nothing is then kept in `data`. */
  redis?: string;
  games?: readonly AddedGame[];
  /** Pages that may connect besides those on loopback; `*` allows all. */
  origins?: readonly string[];
  limits?: Partial<Limits>;
  /** Hears of trouble with the store. Default: `console.warn`. */
  onWarning?(message: string): void;
}

export interface RoomServer {
  /** A room's URL is this, then `/rooms/NAME`. */
  url: string;
  port: number;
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

/** Serves rooms over WebSocket at `/rooms/NAME`, and its health at `/health`. */
export async function startRoomServer(options: RoomServerOptions = {}): Promise<RoomServer> {
  const { port = 8147, host = '127.0.0.1', origins = [], onWarning: warn = console.warn } = options;
  const limits = withLimits(LIMITS, options.limits);
  const referees = new Referees(limits);
  for (const game of options.games ?? []) await referees.add(game);
  const store = await openStore(options, { keepMs: limits.keepDays * 86_400_000, warn });

  const rooms = new Map<string, Room>();
  const guests = new Set<Guest>();
  const arrivals = new RateLimit(limits.connectionsPerSecond);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.joinBytes });
  const goodbye = new RoomError('busy', 'The server is shutting down.');
  let closing: Promise<void> | undefined;

  function findRoom(name: string): Room {
    if (closing) throw goodbye;
    if (rooms.has(name)) return rooms.get(name)!;
    if (rooms.size >= limits.rooms) {
      throw new RoomError('busy', `The server has its ${limits.rooms} rooms open.`);
    }
    const room = new Room(name, { store, referees, limits, warn }, () => rooms.delete(name));
    rooms.set(name, room);
    return room;
  }

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const refuse = (status: number, why: string) =>
      void stream
        .on('error', () => {})
        .end(
          `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: text/plain\r\n\r\n${why}`,
          () => stream.destroy(),
        );
    const { origin } = request.headers;
    const name = ROOM_PATH.exec(request.url ?? '')?.[1];
    if (!allowsOrigin(origins, origin)) {
      return refuse(403, `Pages from ${quote(origin)} may not connect.`);
    }
    if (!arrivals.allows(request.socket.remoteAddress ?? '')) {
      return refuse(429, `The limit is ${limits.connectionsPerSecond} connections a second.`);
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const guest = new Guest(socket, limits, () => {
        if (name && ROOM_NAME.test(name)) return findRoom(name);
        throw new Error("A room's path is /rooms/NAME, with up to 200 letters, digits and . _ ~ -");
      });
      guests.add(guest);
      socket.on('close', () => guests.delete(guest));
    });
  }

  const server = createServer(async (request, response) => {
    const known = /^\/(health)?(\?|$)/.test(request.url ?? '');
    const well =
      !closing &&
      (await store.check().then(
        () => true,
        () => false,
      ));
    const health = { status: well ? 'ok' : 'failing', rooms: rooms.size, connections: guests.size };
    response.writeHead(known ? (well ? 200 : 503) : 404, { 'Content-Type': 'application/json' });
    response.end(
      JSON.stringify(known ? health : { error: 'Rooms are WebSockets at /rooms/NAME.' }),
    );
  });
  server.on('upgrade', upgrade).maxConnections = limits.connections;
  const address = await listen(server, host, port).catch(async (error) => {
    await store.close();
    throw error;
  });

  const idleMs = limits.idleSeconds * 1000;
  const idle = new RoomError(
    'refused',
    'Nothing has happened in the room for a long time. Join it anew.',
  );
  const closeIdleRooms = () => {
    for (const room of rooms.values())
      if (Date.now() - room.lastChange > idleMs) void room.close(idle);
  };
  const sweeper = setInterval(closeIdleRooms, Math.min(idleMs / 2, SWEEP_MS));

  async function close(): Promise<void> {
    clearInterval(sweeper);
    const closed = once(server.close(), 'close');
    // A slow rulesheet, or a client that does not answer, is not waited for.
    const impatience = setTimeout(() => {
      void referees.close();
      guests.forEach((guest) => guest.cutOff());
      server.closeAllConnections();
    }, FAREWELL_MS);
    await Promise.all([...rooms.values()].map((room) => room.close(goodbye)));
    guests.forEach((guest) => guest.dismiss(goodbye));
    await Promise.all([closed, referees.close()]);
    clearTimeout(impatience);
    await store.close();
  }

  return {
    url: `ws://${address.authority}`,
    port: address.port,
    close: () => (closing ??= close()),
  };
}
