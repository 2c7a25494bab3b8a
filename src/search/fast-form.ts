/** A value this large or larger is a won game and not a guess. What is over it is the margin. */
export const WON = 1 << 29;

/** The value of a finished game in which the mover leads by `margin`. */
export const finalValue = (margin: number): number => Math.sign(margin) * WON + margin;

/**
 * A position of a two-player game that the alpha-beta search changes in place. Moves are whole
 * numbers from 0 up. Values are whole numbers too, and are for the side to move.
 */
export interface FastForm {
  /** 0 or 1: the index of the role to move. A side may move twice running. */
  readonly mover: number;
  /** Two 32-bit hashes of the position, the mover included. */
  readonly keyLow: number;
  readonly keyHigh: number;
  /** The end is near enough to try searching right to it. */
  readonly solvable?: boolean;
  /** A deep search seldom strays further than this from a shallow one, so that one may stand in. */
  readonly doubt?: number;

  /** The move for one of the legal actions in the position that the form was made from. */
  moveOf(action: string): number;
  /**
   * Writes the moves from `moves[at]` on, the most promising first, and gives the place after the
   * last. It may leave out hopeless moves, but not all. `depth` says how much ordering is worth.
   */
  listMoves(moves: Int32Array, at: number, depth: number): number;
  make(move: number): void;
  unmake(move: number): void;
  /** Once the result is certain: 0 for a draw, else `WON` or more, or minus that. */
  outcome(): number | undefined;
  /** The most that the mover can still get, if that is known without a search. */
  ceiling?(): number | undefined;
  /** A guess, nearer to 0 than `WON`. */
  evaluate(): number;
  /** A capture or a threat is in the air, so it is too early to guess. This must come to an end. */
  unsettled?(): boolean;
  /** What a value means in the game's own scores: the mover's less the other's. */
  lead(value: number): number;
}

declare module '../match/game.js' {
  interface Game<State> {
    /** The state in a form that alpha-beta can change in place. */
    fastForm?(state: State): FastForm | Promise<FastForm>;
  }
}

/** Thrown on meeting chance or a simultaneous step, which alpha-beta cannot search. */
export class NotTakingTurns extends Error {}
