import { createClient } from '@redis/client';
import { messageOf } from '../../../match/errors.js';
import type { Presence, Store, StoreOptions } from './store.js';

/** Sorted by the time of their last entries. */
const ROOMS = 'board-game:rooms';
/** A room's list, and its channel too. */
const keyOf = (room: string) => `board-game:room:${room}`;
const GROWN = '';

// A script runs as one step, so of two servers with the same `at` only one gets its entry in.
const APPEND = `
if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('RPUSH', KEYS[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
redis.call('ZADD', KEYS[2], ARGV[4], KEYS[1])
redis.call('PUBLISH', KEYS[1], '${GROWN}')
return 1`;

/** Rooms that several servers share. None of them owns a room, so any one may die. */
export async function openRedisStore(url: string, { keepMs, warn }: StoreOptions): Promise<Store> {
  let opened = false;
  let lastWarning = '';
  const listeners = new Set<() => void>();
  const connections: { destroy(): void; isOpen: boolean }[] = [];

  async function connect() {
    const reconnectStrategy = (tries: number) => opened && Math.min(100 * (tries + 1), 1000);
    const client = createClient({ url, disableOfflineQueue: true, socket: { reconnectStrategy } });
    connections.push(client);
    client.on('error', (error) => {
      if (opened && messageOf(error) !== lastWarning)
        warn(`Redis: ${(lastWarning = messageOf(error))}`);
    });
    return client.connect();
  }

  async function close(): Promise<void> {
    for (const client of connections) if (client.isOpen) client.destroy();
  }

  const [commands, news] = await Promise.all([connect(), connect()]).catch(async (cause) => {
    await close();
    const place = url.replace(/\/\/.*@/, '//');
    throw new Error(`Cannot reach Redis at ${place}: ${messageOf(cause)}.`, { cause });
  });
  opened = true;
  // What was published while a connection was down is gone.
  for (const client of [commands, news]) {
    client.on('ready', () => listeners.forEach((listener) => listener()));
  }

  return {
    read: (room, from) => commands.lRange(keyOf(room), from, -1),
    async append(room, at, entry) {
      const values = [at, entry, Math.ceil(keepMs), Date.now()].map(String);
      return (await commands.eval(APPEND, { keys: [keyOf(room), ROOMS], arguments: values })) === 1;
    },
    async roomCount() {
      await commands.zRemRangeByScore(ROOMS, 0, Date.now() - keepMs);
      return commands.zCard(ROOMS);
    },
    async check() {
      await commands.ping();
    },
    async subscribe(room, listener) {
      const hear = (text: string) =>
        listener(text === GROWN ? undefined : (JSON.parse(text) as Presence));
      await news.subscribe(keyOf(room), hear);
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        news.unsubscribe(keyOf(room), hear).catch(() => {});
      };
    },
    publish(room, presence) {
      // It is sent again with the next heartbeat.
      commands.publish(keyOf(room), JSON.stringify(presence)).catch(() => {});
    },
    close,
  };
}
