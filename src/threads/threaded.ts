// `review` and `rollout` as the library exports them: in Node, `threads` are real ones.
import { sourceOf } from '../games/source.js';
import type { Game } from '../match/game.js';
import type { Table } from '../match/table.js';
import type { Analysed } from '../search/analyse.js';
import { checkThreads } from '../search/in-order.js';
import { review as reviewHere, type Review, type ReviewOptions } from '../search/review/review.js';
import {
  rollout as rolloutHere,
  type RolloutOptions,
  type RolloutResult,
} from '../search/rollout/rollout.js';
import type { ThreadPool } from './pool.js';

/** A variable, so that a bundler for the browser does not follow it into Node's modules. */
const POOL = './pool.js';

/** Gives `work` a pool where more than one thread is wanted and can be had. */
async function withPool<Result>(
  game: Game,
  threads = 1,
  work: (pool?: ThreadPool) => Promise<Result>,
): Promise<Result> {
  checkThreads(threads);
  const source = threads > 1 && globalThis.process?.versions?.node && (await sourceOf(game));
  if (!source) return work();
  const module: typeof import('./pool.js') = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ POOL
  );
  const pool = new module.ThreadPool(source, threads);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}

/** Judges every decision of a match that still stands. Resigning and its answer are not judged. */
export function review(match: Pick<Table, 'now'>, options: ReviewOptions = {}): Promise<Review> {
  if (options.analyst) return reviewHere(match, options);
  return withPool(match.now.game, options.threads, (pool) =>
    reviewHere(match, { ...options, analyst: pool, threads: pool?.size }),
  );
}

/** Plays each action out many times with the same dice, and gives their mean values, best first. */
export function rollout(match: Analysed, options: RolloutOptions = {}): Promise<RolloutResult[]> {
  if (options.run) return rolloutHere(match, options);
  return withPool(match.game, options.threads, (pool) =>
    rolloutHere(match, { ...options, run: pool?.run, threads: pool?.size }),
  );
}
