import type { Presence, Store, StoreOptions } from './store.js';
import { connectRedis } from './redis-connection.js';

/** Sorted by the time of their last entries. */
const ROOMS = 'board-game:rooms';
const DUE = 'board-game:due';
const PROBE = 'board-game:probe';
const GROWN = '';

const keyOf = (room: string) => `board-game:room:${room}`;

// A script runs as one step, so of two servers with the same `at` only one gets its entry in. It
// has one key, since in a cluster any other could be on another node.
const APPEND = `
if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('RPUSH', KEYS[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
redis.call('PUBLISH', ARGV[4], '${GROWN}')
return 1`;

/** Rooms that several servers share. None of them owns a room, so any one may die. */
export async function openRedisStore(url: string, { keepMs, warn }: StoreOptions): Promise<Store> {
  const listeners = new Set<() => void>();
  // What was published while a connection was down is gone.
  const redis = await connectRedis(url, warn, () => listeners.forEach((listener) => listener()));
  const { send, database } = redis;
  // Unlike keys, channels are shared by all the databases of one Redis.
  const channelOf = (room: string) => (database ? `${database}:${keyOf(room)}` : keyOf(room));
  const on = <Answer>(command: string, key: string, ...values: (string | number)[]) =>
    send<Answer>(key, [command, key, ...values.map(String)]);

  return {
    read: (room, from) => on('LRANGE', keyOf(room), from, -1),
    async append(room, at, entry) {
      const key = keyOf(room);
      const values = [at, entry, Math.ceil(keepMs), channelOf(room)].map(String);
      const stored = (await send(key, ['EVAL', APPEND, '1', key, ...values])) === 1;
      // It is only for counting, and the next entry mends it.
      if (stored) on('ZADD', ROOMS, Date.now(), key).catch(() => {});
      return stored;
    },
    async roomCount() {
      await on('ZREMRANGEBYSCORE', ROOMS, 0, Date.now() - keepMs);
      return on('ZCARD', ROOMS);
    },
    markDue: (room, isDue) => on(isDue ? 'SADD' : 'SREM', DUE, room),
    dueRooms: () => on('SMEMBERS', DUE),
    async check() {
      // A full or read-only Redis still answers a ping. These three keys lie in different thirds of a cluster.
      await Promise.all(
        ['b', 'c', 'a'].map((tag) => on('SET', `${PROBE}{${tag}}`, 1, 'PX', 60_000)),
      );
    },
    async subscribe(room, listener) {
      const hear = (text: string) =>
        listener(text === GROWN ? undefined : (JSON.parse(text) as Presence));
      const unsubscribe = await redis.subscribe(channelOf(room), hear);
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        unsubscribe();
      };
    },
    publish(room, presence) {
      // It is sent again with the next heartbeat.
      on('PUBLISH', channelOf(room), JSON.stringify(presence)).catch(() => {});
    },
    close: async () => redis.close(),
  };
}
