import type { Random } from '../../match/random.js';
import type { Slices } from '../../match/slices.js';
import type { Position, SearchModel } from '../model.js';

/** The most playouts in one batch. */
export const LANES = 128;
export const MOST_LANES_PER_LEAF = 4;
/** The 32-bit words that hold a bit for each lane. */
export const LANE_WORDS = LANES / 32;

/**
 * The leaves that a tree adds at one time, as flat arrays that it shares with its `Expander`.
 * Seats are the roles and then chance. An action is a number of the expander's choosing.
 */
export class Batch {
  /** `stateWords` for each leaf: the parent's state, which `advance` replaces by the leaf's. */
  readonly states: Int32Array;
  /** For each leaf and seat: the action that leads to the leaf, or -1. */
  readonly actions: Int32Array;
  /** For each leaf: the game is over, and the scores of its first lane are the result. */
  readonly isOver = new Uint8Array(LANES);
  /** For each lane and role: the score of its playout, or NaN if that was cut short. */
  readonly scores: Float64Array;
  /** The neighbouring lanes that each leaf has for its playouts: 1, 2 or 4. */
  lanesPerLeaf = 1;
  /** For each action, a bit for each lane in whose playout it was made. */
  played?: Int32Array;

  /** For each leaf and seat, where its legal actions begin. They end where the next seat's begin. */
  readonly starts: Int32Array;
  legal = new Int32Array(LANES);
  /** Beside `legal`: for chance a weight, and for a role a guess at its lead after the action. */
  guesses = new Float32Array(LANES);
  /** The roles' guesses are filled in. */
  hasGuesses = false;
  /** The scores after those actions that are known to end the game, by their place in `legal`. */
  readonly endings = new Map<number, number[]>();

  constructor(
    readonly roles: number,
    readonly stateWords: number,
  ) {
    this.states = new Int32Array(LANES * stateWords);
    this.actions = new Int32Array(LANES * (roles + 1));
    this.scores = new Float64Array(LANES * roles);
    this.starts = new Int32Array(LANES * (roles + 1) + 1);
  }

  /** Makes room for that many legal actions. What `legal` and `guesses` held may be lost. */
  reserve(actions: number): void {
    if (actions <= this.legal.length) return;
    this.legal = new Int32Array(2 * actions);
    this.guesses = new Float32Array(2 * actions);
  }

  /** The one role that has a choice at a leaf, or else any that has an action; -1 if there is none. */
  chooserAt(leaf: number): number {
    const { starts, roles } = this;
    const first = leaf * (roles + 1);
    let chooser = -1;
    let hasChoice = false;
    for (let seat = 0; seat <= roles; seat++) {
      const count = starts[first + seat + 1] - starts[first + seat];
      if (count > 1 && (hasChoice || seat === roles)) return -1;
      if (count > 1 || (count === 1 && chooser < 0 && seat < roles)) chooser = seat;
      hasChoice ||= count > 1;
    }
    return chooser;
  }
}

/** What the tree search asks of a game. States are a fixed number of words, equal when they are. */
export interface Expander<P extends Position = Position> {
  readonly batch: Batch;
  /** The most leaves for the next batch. */
  readonly width: number;
  /** Its playouts are better than random, and it tells what they played. */
  readonly isGuided: boolean;
  /** Describes the position as leaf 0, with its actions in the position's own order. */
  enter(position: P): void;
  /** Takes each leaf's actions, describes where they lead, and plays out from there. */
  advance(leaves: number, slices: Slices, random: Random): void | Promise<void>;
  /** Fills in `guesses` and `endings` for these leaves, as far as it can. */
  lookAhead?(leaves: readonly number[]): void;
  actionName(state: Int32Array, seat: number, action: number): string;
  /** For an expander whose states are references: the bytes behind them. */
  readonly bytesHeld?: number;
  /** Lets go of every state but those that have these first words. */
  retain?(firstWords: ReadonlySet<number>): void;
}

/** A model that has an expander of its own, which is faster than `PlainExpander`. */
export interface ExpandingModel<State, P extends Position = Position> extends SearchModel<
  State,
  P
> {
  /** A guided one learns as it goes, and plays better for it. */
  expander(isGuided: boolean): Expander<P>;
}

export const hasExpander = <State>(model: SearchModel<State>): model is ExpandingModel<State> =>
  'expander' in model;
