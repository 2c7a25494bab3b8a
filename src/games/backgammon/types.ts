// What backgammon adds to the types that every game shares.
import type { Chances } from '../../search/analyst.js';

declare module '../../match/game.js' {
  interface GameOptions {
    /** Backgammon: the points needed to win. Default 1; 0 is money play. */
    matchLength?: number;
    /** Backgammon for money: gammons count only once the cube has been turned. */
    jacoby?: boolean;
    /** Backgammon for money: the number of games in the session. Default 1. */
    games?: number;
  }
}

declare module '../../match/events.js' {
  interface EventBodies {
    backgammon:
      { type: 'double' | 'take' | 'drop'; role: string; cube: number } | { type: 'crawford' };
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
}

export type { Chances };
