import { wrap, type Remote } from 'comlink';
import { messageOf } from '../match/errors.js';
import { warnOnce } from '../match/warnings.js';
import type { Endpoint } from './endpoint.js';
import { spawnWorker } from './spawn.js';

const MOST_WORKERS = 4;

export type Connection = Remote<Endpoint> | Endpoint;

/** Boxed, because a promise would ask Comlink's proxy whether it has a `then`. */
interface Link {
  endpoint: Connection;
  watch?(): void;
}

/** One worker, shared by its clients and ended when the last of them leaves. */
export class PooledWorker {
  static readonly #pool = new Set<PooledWorker>();

  ended?: Error;
  #clients = 0;
  #worker?: Worker;
  readonly #connection: Promise<Link>;
  readonly #waiting = new Set<(error: Error) => void>();

  private constructor(
    readonly lane?: string,
    module?: string,
  ) {
    this.#connection = this.#connect(module);
  }

  /**
   * Joins the least busy worker, or a new one while there is a core for it. A `lane` has one worker
   * to itself. An author's `module` may loop, so its worker is watched.
   */
  static join(lane?: string, module?: string): PooledWorker {
    const pool = PooledWorker.#pool;
    const fit = [...pool].filter((worker) => worker.lane === lane);
    const cores = Math.min(Math.max((navigator.hardwareConcurrency || 2) - 1, 1), MOST_WORKERS);
    if (fit.length < (lane ? 1 : cores)) fit.push(new PooledWorker(lane, module));
    const chosen = fit.reduce((a, b) => (b.#clients < a.#clients ? b : a));
    pool.add(chosen);
    chosen.#clients++;
    return chosen;
  }

  /** A worker may remember a download that failed, so after a failure it takes no new client. */
  leave(hasFailed = false): void {
    if (hasFailed) PooledWorker.#pool.delete(this);
    if (--this.#clients === 0) this.#end(new Error('The match was closed.'));
  }

  /** Calls go out in the order that they were made, and reject if the worker ends first. */
  call<Answer>(request: (endpoint: Connection) => Answer | Promise<Answer>): Promise<Answer> {
    if (this.ended) return Promise.reject(this.ended);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#connection
        .then(({ endpoint, watch }) => (watch?.(), request(endpoint)))
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  async #connect(module?: string): Promise<Link> {
    const guard = module && (await import('./watchdog.js'));
    try {
      this.#worker = await spawnWorker();
    } catch (error) {
      warnOnce('worker', `thinking on the page, in short slices: ${messageOf(error)}`);
      return { endpoint: new (await import('./endpoint.js')).Endpoint() };
    }
    if (this.ended) this.#worker.terminate();
    this.#worker.addEventListener('message', ({ data }) => {
      if (data.topic) warnOnce(data.topic, data.message);
    });
    this.#worker.addEventListener('error', ({ message }) => {
      this.#end(new DOMException(`The worker stopped: ${message}`, 'OperationError'));
    });
    const endpoint = wrap<Endpoint>(this.#worker);
    if (!guard) return { endpoint };
    const watch = guard.watchdog(module, {
      isIdle: () => Boolean(this.ended) || this.#waiting.size === 0,
      ping: () => endpoint.cancel(0),
      end: (reason) => this.#end(reason),
    });
    return { endpoint, watch };
  }

  #end(reason: Error): void {
    this.ended = reason;
    PooledWorker.#pool.delete(this);
    this.#worker?.terminate();
    for (const reject of this.#waiting) reject(reason);
  }
}
