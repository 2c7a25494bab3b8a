import { quote } from '../../match/errors.js';
import { positionOf } from '../../match/position.js';
import type { Analysed } from '../analyse.js';
import type { Judgement } from '../analyst.js';
import { inOrder } from '../in-order.js';
import type { RolloutJob, Trials, TrialSettings } from './contract.js';
import { addTrial, noTrials, estimateOf, type TrialSums } from './sums.js';

const MAX_TRIALS = 10_000_000;
const MAX_DEPTH = 3;

export interface RolloutOptions {
  /** Default: those that the engine finds close to the best. */
  actions?: readonly string[];
  /** For each action. Default 1296. */
  trials?: number;
  /** How far both sides look ahead in a trial. Default 0. */
  depth?: number;
  /** The turns after which a trial is judged where it stands. Default 0, which plays it to the end. */
  truncate?: number;
  /** Default 1. One seed gives one result, on any number of threads. */
  seed?: number | string;
  /** How many jobs run at once. Default 1. */
  threads?: number;
  /** Earlier results of the same rollout, finished or not. Their trials count towards `trials`. */
  resume?: readonly RolloutResult[];
  signal?: AbortSignal;
  /** `done` is from 0 to 1. */
  onProgress?(done: number, soFar: RolloutResult[]): void;
  /** Where the jobs run. Default: on this thread, in short slices. */
  run?(job: RolloutJob, signal?: AbortSignal): Promise<Trials>;
}

export interface RolloutResult extends Judgement {
  /** One standard error of `value`. */
  error: number;
  trials: number;
  /** What `resume` needs, as plain data. */
  progress: RolloutProgress;
}

export interface RolloutProgress extends TrialSettings {
  position: string;
  tallies: Record<string, TrialSums>;
}

/** Plays each action out many times with the same dice, and gives their mean values, best first. */
export async function rollout(
  match: Analysed,
  options: RolloutOptions = {},
): Promise<RolloutResult[]> {
  const { game, state } = match;
  const { trials = 1296, threads = 1, resume, signal, onProgress } = options;
  const earlier = resume?.[0]?.progress;
  const {
    depth = earlier?.depth ?? 0,
    truncate = earlier?.truncate ?? 0,
    seed = earlier?.seed ?? 1,
  } = options;
  checkCount('trials', trials, 1, MAX_TRIALS);
  checkCount('depth', depth, 0, MAX_DEPTH);
  checkCount('truncate', truncate, 0, 1000);
  const settings = { position: positionOf(game, state), depth, truncate, seed: String(seed) };
  const changed =
    earlier && Object.entries(settings).find(([name, value]) => earlier[name as 'seed'] !== value);
  if (changed) throw new Error(`This rollout cannot be resumed with another ${changed[0]}.`);
  if (!game.rollouts) throw new Error(`The game ${game.id} has no rollouts; try simulate.`);
  signal?.throwIfAborted();

  const rollouts = await game.rollouts();
  const actions = options.actions ?? (earlier && resume.map(({ action }) => action));
  const { lines, conclude } = await rollouts.plan(state, actions, signal);
  const tallies = lines.map(
    (line) => structuredClone(earlier?.tallies[line]) ?? noTrials(rollouts.strata),
  );
  const fewest = () => Math.min(...tallies.map(({ count }) => count));
  function results(): RolloutResult[] {
    const copies = Object.fromEntries(
      lines.map((line, at) => [line, structuredClone(tallies[at])]),
    );
    const progress = { ...settings, tallies: copies };
    return conclude(tallies.map(estimateOf)).map((judgement) => ({
      ...judgement,
      trials: fewest(),
      progress,
    }));
  }

  // Short jobs keep every thread busy to the end, and let progress show.
  const batch = depth === 0 ? 6 : 1;
  function* jobs(starts: number[]): Generator<RolloutJob> {
    for (let from = Math.min(...starts); from < trials; from += batch) {
      for (const [at, line] of lines.entries()) {
        const first = Math.max(from, starts[at]);
        const count = Math.min(from + batch, trials) - first;
        if (count > 0) yield { state, line, first, count, depth, truncate, seed: settings.seed };
      }
    }
  }

  const { run = rollouts.run } = options;
  const work = async (job: RolloutJob) => [job.line, await run(job, signal)] as const;
  for await (const [line, played] of inOrder(
    jobs(tallies.map(({ count }) => count)),
    threads,
    work,
  )) {
    signal?.throwIfAborted();
    const before = fewest();
    for (const trial of played) addTrial(tallies[lines.indexOf(line)], trial);
    if (fewest() > before) onProgress?.(fewest() / trials, results());
  }
  return results();
}

function checkCount(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new RangeError(
      `${name} is a whole number from ${least} to ${most}, not ${quote(value)}.`,
    );
}
