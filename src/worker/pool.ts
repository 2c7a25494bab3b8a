import { wrap, type Remote } from 'comlink';
import { messageOf } from '../match/errors.js';
import { warnOnce } from '../match/warnings.js';
import type { Endpoint } from './endpoint.js';
import { spawnWorker } from './spawn.js';

const MOST_WORKERS = 4;
/** Searches rest many times a second, so a worker that misses this many looks is stuck. */
const WATCH = { everyMs: 1000, mostMissed: 8 };

export type Connection = Remote<Endpoint> | Endpoint;

/** One worker, shared by its clients and ended when the last of them leaves. */
export class PooledWorker {
  private static readonly pool = new Set<PooledWorker>();

  ended?: Error;
  private clients = 0;
  private worker?: Worker;
  /** Boxed, because a promise would ask Comlink's proxy whether it has a `then`. */
  private readonly connection = this.connect();
  private readonly waiting = new Set<(error: Error) => void>();
  private watchdog?: ReturnType<typeof setInterval>;

  /** An author's module may loop, so it shares a worker only with other boards of that `module`. */
  private constructor(private readonly module?: string) {}

  /** Joins the least busy worker, or a new one while there is a core for it. */
  static join(module?: string): PooledWorker {
    const { pool } = PooledWorker;
    const fit = [...pool].filter((worker) => worker.module === module);
    const cores = Math.min(Math.max((navigator.hardwareConcurrency || 2) - 1, 1), MOST_WORKERS);
    if (fit.length < (module ? 1 : cores)) fit.push(new PooledWorker(module));
    const chosen = fit.reduce((a, b) => (b.clients < a.clients ? b : a));
    pool.add(chosen);
    chosen.clients++;
    return chosen;
  }

  /** A worker may remember a download that failed, so after a failure it takes no new client. */
  leave(hasFailed = false): void {
    if (hasFailed) PooledWorker.pool.delete(this);
    if (--this.clients === 0) this.end(new Error('The match was closed.'));
  }

  /** Calls go out in the order that they were made, and reject if the worker ends first. */
  call<Answer>(request: (endpoint: Connection) => Answer | Promise<Answer>): Promise<Answer> {
    if (this.ended) return Promise.reject(this.ended);
    if (this.module) this.watchdog ??= this.watch();
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.connection
        .then(({ endpoint }) => request(endpoint))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** It counts looks and not seconds, so that a page which slept does not blame the module. */
  private watch() {
    let missed = 0;
    return setInterval(async () => {
      if (this.waiting.size === 0) return (this.watchdog = void clearInterval(this.watchdog));
      const { endpoint } = await this.connection;
      const stuck = `The module ${this.module} does not answer, and was stopped. It may be in an endless loop.`;
      if (++missed > WATCH.mostMissed) return this.end(new DOMException(stuck, 'TimeoutError'));
      await endpoint.cancel(0);
      missed = 0;
    }, WATCH.everyMs);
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
      this.end(new DOMException(`The worker stopped: ${message}`, 'OperationError'));
    });
    return { endpoint: wrap<Endpoint>(this.worker) };
  }

  private end(reason: Error): void {
    this.ended = reason;
    clearInterval(this.watchdog);
    PooledWorker.pool.delete(this);
    this.worker?.terminate();
    for (const reject of this.waiting) reject(reason);
  }
}
