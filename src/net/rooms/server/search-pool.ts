import { availableParallelism } from 'node:os';
import type { Analyst, Judgement, Question } from '../../../search/analyst.js';
import { Thread } from '../../../threads/thread.js';
import type { Searches } from './search-thread.js';

const THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 8);
/** Searches on one thread take turns in short slices. Each holds a table, so they are few. */
const SEARCHES_PER_THREAD = 8;

/** Where the computer seats of built-in games think. */
export class SearchPool {
  private readonly threads: (Thread<Searches> | undefined)[] = [];
  /** A thread's number, once for each search that it has room for. */
  private readonly free = Array.from(
    { length: THREADS * SEARCHES_PER_THREAD },
    (_, at) => at % THREADS,
  );
  private readonly waiting: ((place: number) => void)[] = [];
  private jobs = 0;

  analystOf(id: string): Analyst {
    return {
      analyse: (question) => this.ask(id, 'analyse', question) as Promise<Judgement[]>,
      choose: (question) => this.ask(id, 'choose', question) as Promise<string>,
    };
  }

  async close(): Promise<void> {
    this.free.length = this.waiting.length = 0;
    await Promise.all(this.threads.map((thread) => thread?.end()));
  }

  private async ask(id: string, method: 'choose' | 'analyse', asked: Question<unknown>) {
    const { signal, ...question } = asked;
    const place = this.free.shift() ?? (await new Promise<number>((go) => this.waiting.push(go)));
    try {
      signal?.throwIfAborted();
      if (!this.threads[place]?.alive) {
        this.threads[place] = new Thread(new URL('./search-thread.js', import.meta.url));
      }
      const [thread, job] = [this.threads[place]!, ++this.jobs];
      const cancel = () => void thread.call((it) => it.cancel(job)).catch(() => {});
      signal?.addEventListener('abort', cancel);
      return await thread
        .call<unknown>((it) => it.ask(job, id, method, question))
        .finally(() => signal?.removeEventListener('abort', cancel));
    } finally {
      const next = this.waiting.shift();
      if (next) next(place);
      else this.free.push(place);
    }
  }
}
