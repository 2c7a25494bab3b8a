import type { Remote } from 'comlink';
import type { GameSource } from '../games/source.js';
import { Thread } from '../net/thread.js';
import type { Analyst, Judgement, Question } from '../search/analyst.js';
import type { RolloutJob, Trials } from '../search/rollout/contract.js';
import type { Thinker } from './thread.js';

/** Node threads that think about one game. An abort ends the wait, and closing ends their work. */
export class ThreadPool implements Analyst {
  private readonly threads: { thread: Thread<Thinker>; jobs: number }[] = [];

  constructor(
    private readonly source: GameSource,
    readonly size: number,
  ) {}

  analyse({ signal, ...question }: Question<unknown>): Promise<Judgement[]> {
    return this.call((thinker) => thinker.analyse(question), signal);
  }

  run = (job: RolloutJob, signal?: AbortSignal): Promise<Trials> =>
    this.call((thinker) => thinker.run(job), signal);

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ thread }) => thread.end()));
  }

  private async call<Answer>(
    request: (thinker: Remote<Thinker>) => Promise<Answer>,
    signal?: AbortSignal,
  ): Promise<Answer> {
    signal?.throwIfAborted();
    const place = this.leastBusy();
    let abort!: () => void;
    const aborted = new Promise<never>((_, reject) => (abort = () => reject(signal!.reason)));
    signal?.addEventListener('abort', abort);
    place.jobs++;
    try {
      return await Promise.race([place.thread.call(request), aborted]);
    } finally {
      place.jobs--;
      signal?.removeEventListener('abort', abort);
    }
  }

  private leastBusy() {
    const { threads } = this;
    if (threads.length < this.size && threads.every(({ jobs }) => jobs > 0))
      threads.push({
        thread: new Thread(new URL('./thread.js', import.meta.url), this.source),
        jobs: 0,
      });
    return threads.reduce((least, place) => (place.jobs < least.jobs ? place : least));
  }
}
