import type { GameSource } from '../games/source.js';
import type { Analyst, Judgement, Question } from '../search/analyst.js';
import type { RolloutJob, Trials } from '../search/rollout/contract.js';
import { GameWorker } from './client.js';

const MOST_MEMBERS = 8;

/** A worker for each core, for a long job that a person waits for. Close it when that is done. */
export class Team implements Analyst {
  readonly size = Math.min(navigator.hardwareConcurrency || 1, MOST_MEMBERS);
  readonly #members: { worker: GameWorker; jobs: number }[];

  constructor(source: GameSource) {
    this.#members = Array.from({ length: this.size }, (_, place) => ({
      worker: new GameWorker(source, `team ${place}`),
      jobs: 0,
    }));
  }

  analyse(question: Question<unknown>): Promise<Judgement[]> {
    return this.#give((worker) => worker.analyse(question));
  }

  trials(job: RolloutJob): Promise<Trials> {
    return this.#give((worker) => worker.call((endpoint) => endpoint.trials(worker.id, job)));
  }

  close(): void {
    for (const { worker } of this.#members) worker.close();
  }

  async #give<Answer>(work: (worker: GameWorker) => Promise<Answer>): Promise<Answer> {
    const member = this.#members.reduce((a, b) => (b.jobs < a.jobs ? b : a));
    member.jobs++;
    return work(member.worker).finally(() => member.jobs--);
  }
}
