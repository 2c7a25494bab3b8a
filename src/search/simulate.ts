import type { Game, Scores } from '../match/game.js';
import type { SearchModel } from './model.js';
import { seededRandom } from '../match/random.js';
import { Slices } from '../match/slices.js';
import { plainModel } from './plain-model.js';

export interface SimulateOptions {
  /** Default 1000. It starts once the game's faster form, if it has one, is built. */
  timeMs?: number;
  seed?: number;
  signal?: AbortSignal;
}

export interface Simulation {
  playouts: number;
  /** In steps in which a role acted. */
  meanLength: number;
  meanScores: Scores;
}

/** Plays uniformly random games from a state for the given time. */
export async function simulateFrom<State>(
  game: Game<State>,
  state: State,
  { timeMs = 1000, seed, signal }: SimulateOptions = {},
): Promise<Simulation> {
  if (!(timeMs >= 0 && timeMs < Infinity)) {
    throw new RangeError(`timeMs must be a number of milliseconds, not ${timeMs}.`);
  }
  const fast = await game.machine?.(new Slices(Infinity, signal));
  const model: SearchModel<State> = fast?.enter(state) ? fast : plainModel(game);
  const slices = new Slices(timeMs, signal);
  const tally = await model.simulate(model.enter(state)!, slices, seededRandom(seed));
  const means = game.roles.map((role, seat) => [role, tally.scores[seat] / tally.playouts]);
  return {
    playouts: tally.playouts,
    meanLength: tally.steps / tally.playouts,
    meanScores: Object.fromEntries(means),
  };
}

/** Plays uniformly random games from where a match, or a snapshot of one, stands. */
export const simulate = (
  { game, state }: { game: Game; state: unknown },
  options?: SimulateOptions,
) => simulateFrom(game, state, options);
