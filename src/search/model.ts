import type { Random } from '../match/random.js';
import type { Slices } from '../match/slices.js';

/** A playout that has not ended after this many steps is taken to be endless. */
export const LONGEST_PLAYOUT = 20_000;

export const endlessPlayout = () =>
  new Error(`A random playout did not end within ${LONGEST_PLAYOUT} steps.`);

/** A state as a search sees it. Seats are the game's roles in order, and then chance. */
export interface Position {
  /** Equal for equal states. */
  key: string;
  /** For each seat, how many actions it has to choose from. */
  choices: number[];
  /** The weights of chance's actions, unless they are equal. */
  weights?: number[];
  /** By role, once the game is over. */
  scores?: number[];
}

/** From a position, one action for each seat, by its number among the seat's choices. */
export interface Transition<P> {
  from: P;
  picks: number[];
}

export interface Successor<P> {
  position: P;
  /** The scores of one random playout from there, unless none was asked for or it was cut short. */
  playout?: number[];
}

/** Random playouts added up. */
export interface Tally {
  playouts: number;
  steps: number;
  /** By role. */
  scores: number[];
}

/** The form of a game that searches use. It takes many transitions at once, if that is faster. */
export interface SearchModel<State = unknown, P extends Position = Position> {
  /** The most transitions that `advance` takes. */
  width: number;
  /** Undefined for a state that this form cannot hold. */
  enter(state: State): P | undefined;
  action(position: P, seat: number, pick: number): string;
  advance(transitions: Transition<P>[], slices: Slices, playouts?: Random): Promise<Successor<P>[]>;
  /** Uniform random playouts until the time is up: at least one, and none cut short. */
  simulate(from: P, slices: Slices, random: Random): Promise<Tally>;
  /**
   * The position's facts, one character each in rising order, without those that change whatever
   * is played, such as a count of steps. A puzzle search compares positions by it.
   */
  layout?(position: P): string;
}

/** @deprecated It is now called `SearchModel`. */
export type Machine<State = unknown, P extends Position = Position> = SearchModel<State, P>;

declare module '../match/game.js' {
  interface Game<State> {
    /**
     * A faster form for searches. It is built for as long as `slices` lasts and the next call goes
     * on from there. Until it is whole, and if it cannot be built, the answer is undefined.
     */
    machine?(slices: Slices): Promise<SearchModel<State> | undefined>;
  }
}
