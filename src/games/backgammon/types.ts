// What backgammon adds to the types that every game shares.
import type { Chances } from '../../search/analyst.js';

/** For the side that doubles, with the cube's value before the double as 1. */
export interface DoublingEquities {
  noDouble: number;
  /** Where a beaver is allowed and right, after that. */
  doubleTake: number;
  doublePass: number;
}

declare module '../../match/game.js' {
  interface GameOptions {
    /** Backgammon: the points needed to win. Default 1; 0 is money play. */
    matchLength?: number;
    /** Backgammon for money: gammons count only once the cube has been turned. */
    jacoby?: boolean;
    /** Backgammon for money: the number of games in the session. Default 1. */
    games?: number;
    /** Backgammon for money: a double may be answered with `beaver`, and that with `raccoon`. */
    beavers?: boolean;
    /** Backgammon: false plays without the doubling cube. */
    cube?: boolean;
  }
}

declare module '../../match/events.js' {
  interface EventBodies {
    backgammon:
      | { type: 'double' | 'beaver' | 'raccoon' | 'take' | 'drop'; role: string; cube: number }
      | { type: 'crawford' };
  }
  interface WinReasons {
    backgammon: 'single' | 'gammon' | 'backgammon' | 'drop';
  }
}

declare module '../../search/analyst.js' {
  /** In backgammon `win` includes gammons, and a gammon includes backgammons. */
  interface Chances {
    winGammon: number;
    winBackgammon: number;
    loseGammon: number;
    loseBackgammon: number;
  }
  interface Judgement {
    /** Backgammon, on each action of a cube decision. */
    cube?: DoublingEquities;
    /** In a rollout of a cube decision: one standard error of each of those. */
    cubeErrors?: DoublingEquities;
  }
}

export type { Chances };
