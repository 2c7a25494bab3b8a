import { loadSource, type GameSource } from '../games/source.js';
import { serveThread } from './thread.js';
import { analystFor } from '../search/analyst-for.js';
import type { Question } from '../search/analyst.js';
import type { RolloutJob } from '../search/rollout/contract.js';

function jobsFor(source: GameSource) {
  const game = loadSource(source);
  const analyst = game.then(analystFor);
  return {
    analyse: async (question: Question<unknown>) => (await analyst).analyse(question),
    run: async (job: RolloutJob) => (await (await game).rollouts!()).run(job),
  };
}

export type Jobs = ReturnType<typeof jobsFor>;

serveThread(jobsFor);
