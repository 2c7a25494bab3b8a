import { isObject } from '../../../match/record.js';
import { sha256 } from '../../../match/sha256.js';
import { RoomError, type Terms } from '../protocol.js';
import type { Store } from '../stores/store.js';
import { storeFailure } from './errors.js';
import { pairedName } from './room-names.js';

const MOST_TRIES = 100;

const sorted = (_: string, value: unknown) =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Strangers choose no sides: whoever comes first has the first seat. */
export function pairedTerms({
  game,
  options = {},
  clock,
  hints = false,
  undo = true,
}: Terms): Terms {
  const named = 'id' in game ? { id: game.id.toLowerCase() } : game;
  return {
    game: named,
    options,
    clock: clock?.replace(/\s+/g, '').toLowerCase() || undefined,
    hints,
    undo,
  };
}

/** The end of a pool's list, as far as this server knows it. */
interface Pool {
  length: number;
  room?: string;
  queue: Promise<unknown>;
  waiting: number;
}

/**
 * For each pool and terms, the store has a list of rooms, of which only the last can have a free
 * seat. A seat and a place in a list each go to one claimant alone, whichever server they ask.
 */
export class Pairing {
  readonly #pools = new Map<string, Pool>();

  constructor(private readonly store: Store) {}

  /** `sit` tries one room, which it creates if need be, and says whether that is the end of it. */
  async place(name: string, terms: Terms, sit: (room: string) => Promise<boolean>): Promise<void> {
    // No room's name has an @ in it.
    const key = `@${sha256(JSON.stringify([name, terms], sorted))}`;
    const pool = this.#pools.get(key) ?? { length: 0, queue: Promise.resolve(), waiting: 0 };
    this.#pools.set(key, pool);
    const placed = pool.queue.then(() => this.#place(key, name, pool, sit));
    pool.queue = placed.catch(() => {});
    pool.waiting++;
    // A short list is quickly read again, and visitors choose the terms, so only a long one is kept.
    await placed.finally(
      () => --pool.waiting === 0 && pool.length < 100 && this.#pools.delete(key),
    );
  }

  async #place(key: string, name: string, pool: Pool, sit: (room: string) => Promise<boolean>) {
    const stored = <Answer>(asked: Promise<Answer>) =>
      asked.catch((cause) => {
        throw storeFailure(cause);
      });
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const from = Math.max(pool.length - 1, 0);
      const rooms = await stored(this.store.read(key, from));
      // Nothing there means that the list has expired.
      [pool.length, pool.room] =
        rooms.length > 0 ? [from + rooms.length, rooms.at(-1)] : [0, undefined];
      if (pool.room && (await sit(pool.room))) return;
      await stored(this.store.append(key, pool.length, pairedName(name)));
    }
    throw new RoomError('busy', 'The pool is too busy just now.');
  }
}
