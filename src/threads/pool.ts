import type { Remote } from 'comlink';
import type { GameSource } from '../games/source.js';
import { Thread } from './thread.js';
import type { Analyst, Judgement, Question } from '../search/analyst.js';
import type { RolloutJob, Trials } from '../search/rollout/contract.js';
import type { Jobs } from './pool-thread.js';

/** Node threads that think about one game. An abort ends the wait, and closing ends their work. */
export class ThreadPool implements Analyst {
  private readonly threads: { thread: Thread<Jobs>; jobs: number }[] = [];

  constructor(
    private readonly source: GameSource,
    readonly size: number,
  ) {}

  analyse({ signal, ...question }: Question<unknown>): Promise<Judgement[]> {
    return this.call((remote) => remote.analyse(question), signal);
  }

  run = (job: RolloutJob, signal?: AbortSignal): Promise<Trials> =>
    this.call((remote) => remote.run(job), signal);

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ thread }) => thread.end()));
  }

  private async call<Answer>(
    request: (remote: Remote<Jobs>) => Promise<Answer>,
    signal?: AbortSignal,
  ): Promise<Answer> {
    signal?.throwIfAborted();
    const entry = this.leastBusy();
    let abort!: () => void;
    const aborted = new Promise<never>((_, reject) => (abort = () => reject(signal!.reason)));
    signal?.addEventListener('abort', abort);
    entry.jobs++;
    try {
      return await Promise.race([entry.thread.call(request), aborted]);
    } finally {
      entry.jobs--;
      signal?.removeEventListener('abort', abort);
    }
  }

  private leastBusy() {
    const { threads } = this;
    if (threads.length < this.size && threads.every(({ jobs }) => jobs > 0))
      threads.push({
        thread: new Thread(new URL('./pool-thread.js', import.meta.url), this.source),
        jobs: 0,
      });
    return threads.reduce((least, entry) => (entry.jobs < least.jobs ? entry : least));
  }
}
