import type { Game, Scores } from '../match/game.js';
import type { SearchModel, Tally } from './model.js';
import { seededRandom } from '../match/random.js';
import { Slices } from '../match/slices.js';
import { plainModel } from './plain-model.js';
import { checkThreads } from './in-order.js';

export interface SimulateOptions {
  /** Default 1000. It starts once the game's faster form, if it has one, is built. */
  timeMs?: number;
  seed?: number;
  /** In Node, the threads that play a rulesheet's game. Default 1. */
  threads?: number;
  signal?: AbortSignal;
}

export interface Simulation {
  playouts: number;
  /** In steps in which a role acted. */
  meanLength: number;
  meanScores: Scores;
}

/** This thread's random games from a state. `ready` is awaited before the time starts. */
export async function tallyFrom<State>(
  game: Game<State>,
  state: State,
  { timeMs, seed, signal }: SimulateOptions,
  ready?: () => Promise<void>,
): Promise<Tally> {
  const fast = await game.machine?.(new Slices(Infinity, signal));
  const model: SearchModel<State> = fast?.enter(state) ? fast : plainModel(game);
  await ready?.();
  return model.simulate(model.enter(state)!, new Slices(timeMs, signal), seededRandom(seed));
}

/** Plays uniformly random games from a state for the given time. */
export async function simulateFrom<State>(
  game: Game<State>,
  state: State,
  { timeMs = 1000, seed, threads = 1, signal }: SimulateOptions = {},
): Promise<Simulation> {
  if (!(timeMs >= 0 && timeMs < Infinity)) {
    throw new RangeError(`timeMs must be a number of milliseconds, not ${timeMs}.`);
  }
  checkThreads(threads);
  const others = threads > 1 ? await game.searchThreads?.(threads - 1) : undefined;
  const warm = Promise.all(others?.map((thread) => thread.warmUp()) ?? []);
  const random = seededRandom(seed);
  const theirs: Promise<Tally | undefined>[] = [];
  const own = await tallyFrom(game, state, { timeMs, seed, signal }, async () => {
    await warm;
    for (const thread of others ?? []) {
      theirs.push(thread.simulate(state, timeMs, random() * 2 ** 32, signal));
    }
  });
  const tallies = [own, ...(await Promise.all(theirs))];
  const sum = (of: (tally: Tally) => number) =>
    tallies.reduce((total, tally) => total + (tally ? of(tally) : 0), 0);
  const playouts = sum((tally) => tally.playouts);
  const means = game.roles.map((role, seat) => [
    role,
    sum(({ scores }) => scores[seat]) / playouts,
  ]);
  return {
    playouts,
    meanLength: sum(({ steps }) => steps) / playouts,
    meanScores: Object.fromEntries(means),
  };
}

/** Plays uniformly random games from where a match, or a snapshot of one, stands. */
export const simulate = (
  { game, state }: { game: Game; state: unknown },
  options?: SimulateOptions,
) => simulateFrom(game, state, options);
