import { loadSource, type GameSource } from '../../../games/source.js';
import { GAME_IDS, loadGame } from '../../../games/registry.js';
import { messageOf, quote } from '../../../match/errors.js';
import { Thread } from '../../../threads/thread.js';
import { RoomError, type Terms } from '../protocol.js';
import type { Limits } from './limits.js';
import { RoomReferee } from './referee.js';
import { SearchPool } from './search-pool.js';

/** A game that the operator adds: a module that exports a `Game`, or a named rulesheet. */
export type AddedGame = URL | { id: string; gdl: string };

export type RefereeCall = Exclude<keyof RoomReferee, 'begin' | 'update'>;

/** A `RoomReferee` on this thread or on another. */
export type AnyReferee = {
  [Method in RefereeCall]: (
    ...values: Parameters<RoomReferee[Method]>
  ) => ReturnType<RoomReferee[Method]> | Promise<Awaited<ReturnType<RoomReferee[Method]>>>;
};

interface RefereeThread {
  load(): void;
  call(method: RefereeCall, values: unknown[]): unknown;
}

/** Gives each room its referee. Rules that might be slow get a thread, and hold up nobody else. */
export class Referees {
  private readonly added = new Map<string, GameSource>();
  private readonly searches = new SearchPool();
  private readonly threads = new Set<Thread<RefereeThread>>();

  constructor(private readonly limits: Limits) {}

  /** Loads the game now, so that a broken one stops the server from starting. */
  async add(game: AddedGame): Promise<void> {
    const source = game instanceof URL ? { module: game.href } : { gdl: game.gdl };
    const loaded = await loadSource(source).catch((cause) => {
      if (game instanceof URL) throw cause;
      throw new Error(`The rulesheet ${quote(game.id)}: ${messageOf(cause)}`, { cause });
    });
    const id = game instanceof URL ? loaded.id : game.id;
    if (this.ids.includes(id)) throw new Error(`There is already a game ${quote(id)}.`);
    this.added.set(id, source);
  }

  async appoint(game: Terms['game']): Promise<AnyReferee> {
    if ('gdl' in game) return this.inThread(game);
    const id = this.findId(game.id);
    const source = this.added.get(id);
    if (source) return this.inThread(source);
    return new RoomReferee(await loadGame(id), false, this.searches.analystOf(id));
  }

  async close(): Promise<void> {
    await Promise.all([this.searches.close(), ...[...this.threads].map((thread) => thread.end())]);
  }

  private get ids(): string[] {
    return [...GAME_IDS, ...this.added.keys()];
  }

  /** In any letter case, since a pairing's terms have it in lower case. */
  private findId(given: string): string {
    const { ids } = this;
    const id = ids.includes(given)
      ? given
      : ids.find((known) => known.toLowerCase() === given.toLowerCase());
    if (id !== undefined) return id;
    throw new Error(`The server has no game ${quote(given)}; it has ${ids.join(', ')}.`);
  }

  private async inThread(source: GameSource): Promise<AnyReferee> {
    const { threadRooms, stepSeconds } = this.limits;
    if (this.threads.size >= threadRooms) {
      throw new RoomError('busy', `The server has its ${threadRooms} rooms of added rules open.`);
    }
    const thread = new Thread<RefereeThread>(
      new URL('./referee-thread.js', import.meta.url),
      source,
    );
    this.threads.add(thread);
    const close = () => void (this.threads.delete(thread) && thread.end());

    async function inTime<Answer>(work: Promise<Answer>): Promise<Answer> {
      const timer = setTimeout(close, stepSeconds * 1000);
      try {
        return await work;
      } catch (cause) {
        if (thread.alive) throw cause;
        const message = `The rules took more than ${stepSeconds} s or too much memory for one step.`;
        throw new RoomError('refused', message, { cause });
      } finally {
        clearTimeout(timer);
      }
    }
    const remote =
      (method: RefereeCall) =>
      (...values: unknown[]) =>
        inTime(thread.call((it) => it.call(method, values))) as Promise<never>;

    await inTime(thread.call((it) => it.load())).catch((error) => {
      close();
      throw error;
    });
    return {
      open: remote('open'),
      change: remote('change'),
      act: remote('act'),
      canUndo: remote('canUndo'),
      save: remote('save'),
      report: remote('report'),
      choose: remote('choose'),
      close,
    };
  }
}
