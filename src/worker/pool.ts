import { wrap, type Remote } from 'comlink';
import { messageOf } from '../match/errors.js';
import { warnOnce } from '../match/warnings.js';
import type { Endpoint } from './endpoint.js';
import { spawnWorker } from './spawn.js';

const MOST_WORKERS = 4;

type Connection = Remote<Endpoint> | Endpoint;

/** One worker, shared by its clients and ended when the last of them leaves. */
export class PooledWorker {
  private static readonly pool = new Set<PooledWorker>();

  private clients = 0;
  private worker?: Worker;
  /** Boxed, because a promise would ask Comlink's proxy whether it has a `then`. */
  private readonly connection = this.connect();
  private readonly waiting = new Set<(error: Error) => void>();
  private ended?: Error;

  /** Joins the least busy worker, or a new one while there is a core for it. */
  static join(): PooledWorker {
    const { pool } = PooledWorker;
    const size = Math.min(Math.max((navigator.hardwareConcurrency || 2) - 1, 1), MOST_WORKERS);
    if (pool.size < size) pool.add(new PooledWorker());
    const chosen = [...pool].reduce((a, b) => (b.clients < a.clients ? b : a));
    chosen.clients++;
    return chosen;
  }

  leave(): void {
    if (--this.clients === 0) this.end(new Error('The match was closed.'));
  }

  /** Calls go out in the order that they were made, and reject if the worker ends first. */
  call<Answer>(request: (endpoint: Connection) => Answer | Promise<Answer>): Promise<Answer> {
    if (this.ended) return Promise.reject(this.ended);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.connection
        .then(({ endpoint }) => request(endpoint))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  private async connect(): Promise<{ endpoint: Connection }> {
    try {
      this.worker = await spawnWorker();
    } catch (error) {
      warnOnce('worker', `thinking on the page, in short slices: ${messageOf(error)}`);
      return { endpoint: new (await import('./endpoint.js')).Endpoint() };
    }
    if (this.ended) this.worker.terminate();
    this.worker.addEventListener('message', ({ data }) => {
      if (data.topic) warnOnce(data.topic, data.message);
    });
    this.worker.addEventListener('error', ({ message }) => {
      this.end(new Error(`The worker stopped: ${message}`));
    });
    return { endpoint: wrap<Endpoint>(this.worker) };
  }

  private end(reason: Error): void {
    this.ended = reason;
    PooledWorker.pool.delete(this);
    this.worker?.terminate();
    for (const reject of this.waiting) reject(reason);
  }
}
