import { loadGame } from '../../../games/registry.js';
import type { Question } from '../../../search/analyst.js';
import { analystFor } from '../../../search/analyst-for.js';
import { serveThread, yieldToServer } from '../../../threads/thread.js';

const jobs = new Map<number, AbortController>();

const searches = {
  async ask(job: number, id: string, method: 'choose' | 'analyse', question: Question<unknown>) {
    const { signal } = jobs.set(job, new AbortController()).get(job)!;
    try {
      return await (await analystFor(await loadGame(id)))[method]?.({ ...question, signal });
    } finally {
      jobs.delete(job);
    }
  },
  cancel: (job: number) => jobs.get(job)?.abort(),
};

export type Searches = typeof searches;

yieldToServer();
serveThread(() => searches);
