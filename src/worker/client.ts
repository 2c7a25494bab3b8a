import type { Analyst, Judgement, Question } from '../search/analyst.js';
import type { MatchOptions } from '../match/options.js';
import type { LogEntry } from '../match/record.js';
import { PooledWorker } from './pool.js';
import type { GameSource } from '../games/source.js';
import { prepareRulesheet } from '../games/registry.js';
import type { HeldMatch, WorkerTable } from './table.js';

let lastId = 0;

/** One game in a worker of the pool: it thinks there, and can hold one match there. */
export class GameWorker implements Required<Analyst> {
  readonly id = ++lastId;
  private readonly worker = PooledWorker.join();
  private readonly opened: Promise<void>;
  private readonly jobs = new Set<() => void>();
  private closed = false;

  constructor(readonly source: GameSource) {
    this.opened = this.worker.call((endpoint) => endpoint.open(this.id, source));
    // Whoever calls next hears of a failure.
    this.opened.catch(() => {});
  }

  analyse(question: Question<unknown>): Promise<Judgement[]> {
    return this.ask('analyse', question) as Promise<Judgement[]>;
  }

  choose(question: Question<unknown>): Promise<string> {
    return this.ask('choose', question) as Promise<string>;
  }

  async prepare(question: Question<unknown>): Promise<void> {
    await this.ask('prepare', question);
  }

  /** Starts a match whose rules never run on the page. `log` replays a record's entries. */
  async startMatch(options: MatchOptions, log?: LogEntry[]): Promise<WorkerTable> {
    const { id, source, call } = this;
    const [start, { WorkerTable }, buildRules] = await Promise.all([
      call((it) => it.startMatch(id, options, log)),
      import('./table.js'),
      'gdl' in source ? prepareRulesheet(source.gdl) : undefined,
    ]);
    const held: HeldMatch = {
      change: (knownEvents, change) => call((it) => it.change(id, knownEvents, change)),
      save: (spent) => call((it) => it.save(id, spent)),
    };
    return new WorkerTable(held, start, buildRules);
  }

  call: PooledWorker['call'] = (request) => this.opened.then(() => this.worker.call(request));

  /** Stops all thinking and gives the worker back. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    for (const cancel of this.jobs) cancel();
    this.worker.call((endpoint) => endpoint.close(this.id)).catch(() => {});
    this.worker.leave();
  }

  private async ask(method: keyof Analyst, { signal, ...question }: Question<unknown>) {
    const began = performance.now();
    await this.opened;
    signal?.throwIfAborted();
    question.limitMs &&= Math.max(1, question.limitMs - (performance.now() - began));

    const job = ++lastId;
    const cancel = () => void this.worker.call((it) => it.cancel(job)).catch(() => {});
    this.jobs.add(cancel);
    signal?.addEventListener('abort', cancel);
    try {
      return await this.worker.call<unknown>((it) => it.ask(this.id, job, method, question));
    } catch (error) {
      throw signal?.aborted ? signal.reason : error;
    } finally {
      this.jobs.delete(cancel);
      signal?.removeEventListener('abort', cancel);
    }
  }
}
