import type { GameSource } from '../games/source.js';
import type { Analyst, Judgement, Question } from '../search/analyst.js';
import { PooledWorker, type Connection } from './pool.js';

let lastId = 0;

/** A place in one worker. `restore` has put back there whatever an earlier worker held. */
interface Place {
  worker: PooledWorker;
  opened: Promise<unknown>;
}

/** One game in a worker of the pool: it thinks there, and can hold one match there. */
export class GameWorker implements Required<Analyst> {
  readonly id = ++lastId;
  /** Puts the match that it holds into a new worker, after the last one failed. */
  restore?: (endpoint: Connection) => unknown;
  #place?: Place;
  readonly #jobs = new Set<() => void>();
  #closed = false;

  /** A `lane` names a worker of its own, apart from those that the boards share. */
  constructor(
    readonly source: GameSource,
    private readonly lane?: string,
  ) {}

  analyse(question: Question<unknown>): Promise<Judgement[]> {
    return this.#ask('analyse', question) as Promise<Judgement[]>;
  }

  choose(question: Question<unknown>): Promise<string> {
    return this.#ask('choose', question) as Promise<string>;
  }

  async prepare(question: Question<unknown>): Promise<void> {
    await this.#ask('prepare', question);
  }

  async call<Answer>(request: (endpoint: Connection) => Answer | Promise<Answer>): Promise<Answer> {
    return (await this.#enter()).worker.call(request);
  }

  /** Stops all thinking and gives the worker back. */
  close(): void {
    this.#closed = true;
    this.#leave(this.#place);
  }

  async #enter(): Promise<Place> {
    const { id, source } = this;
    if (this.#closed) throw new Error('The match was closed.');
    if (this.#place?.worker.ended) this.#leave(this.#place);
    if (!this.#place) {
      const { module } = source as { module?: string };
      const worker = PooledWorker.join(this.lane ?? module, module);
      const opened = worker.call((it) => it.open(id, source));
      this.#place = {
        worker,
        opened: opened.then(() => this.restore && worker.call(this.restore)),
      };
    }
    const place = this.#place;
    await place.opened.catch((error) => {
      this.#leave(place, true);
      throw error;
    });
    return place;
  }

  #leave(place: Place | undefined, hasFailed = false): void {
    if (!place || place !== this.#place) return;
    this.#place = undefined;
    for (const cancel of this.#jobs) cancel();
    place.worker.call((endpoint) => endpoint.close(this.id)).catch(() => {});
    place.worker.leave(hasFailed);
  }

  async #ask(method: keyof Analyst, { signal, ...question }: Question<unknown>) {
    const began = performance.now();
    const place = await this.#enter();
    const { worker } = place;
    signal?.throwIfAborted();
    question.limitMs &&= Math.max(1, question.limitMs - (performance.now() - began));

    const job = ++lastId;
    const cancel = () => void worker.call((it) => it.cancel(job)).catch(() => {});
    this.#jobs.add(cancel);
    signal?.addEventListener('abort', cancel);
    try {
      return await worker.call<unknown>((it) => it.ask(this.id, job, method, question));
    } catch (error) {
      signal?.throwIfAborted();
      this.#leave(place, true);
      throw error;
    } finally {
      this.#jobs.delete(cancel);
      signal?.removeEventListener('abort', cancel);
    }
  }
}
