import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { Slices } from '../../match/slices.js';
import type { Question } from '../../search/analyst.js';
import { GeneralAnalyst } from '../../search/general-analyst.js';
import { tallyFrom } from '../../search/simulate.js';
import { gdlGame } from './game.js';
import type { GdlState } from './state.js';

const game = gdlGame(workerData.gdl);
const analyst = new GeneralAnalyst(game);
const questions = new Map<number, AbortController>();
let latest: Promise<unknown> = Promise.resolve();

/** One at a time, since they share a tree. */
function answer<Answer>(id: number, work: (signal: AbortSignal) => Promise<Answer>) {
  const question = new AbortController();
  questions.set(id, question);
  const answered = latest.then(() => work(question.signal)).finally(() => questions.delete(id));
  latest = answered.catch(() => {});
  return answered;
}

const searcher = {
  warmUp: async () => void (await game.machine!(new Slices())),
  analyse: (id: number, question: Question<GdlState>, deadline: number) =>
    answer(id, (signal) => {
      const timeMs = Math.max(deadline - Date.now(), 0);
      return analyst.search({ ...question, signal, threads: 1 }, timeMs, 1, true);
    }),
  simulate: (id: number, state: GdlState, timeMs: number, seed: number) =>
    answer(id, (signal) => tallyFrom(game, state, { timeMs, seed, signal })),
  withdraw: (id: number) => questions.get(id)?.abort(),
};

export type Searcher = typeof searcher;

expose(searcher, workerData.port);
