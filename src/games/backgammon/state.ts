export const ROLES = ['white', 'black'] as const;

/** An index into `ROLES`. White is the XGID's bottom player. */
export type Side = 0 | 1;

export const OFF = 0;
export const BAR = 25;
export const CHECKERS = 15;

/** One side's checkers by its own point numbers: 26 counts, from `OFF` to `BAR`. */
export type Checkers = readonly number[];

export type Dice = readonly [number, number];

/** 1 for a single game, 2 for a gammon, 3 for a backgammon. */
export type Multiple = 1 | 2 | 3;

export interface Cube {
  value: number;
  /** Null while it is centred. */
  owner: Side | null;
}

/** The phases in which a side is on turn. */
export type TurnPhase =
  /** `side` chooses between `roll` and `double`. */
  | { kind: 'deciding'; side: Side }
  /** Chance rolls for `side`. */
  | { kind: 'rolling'; side: Side }
  | { kind: 'moving'; side: Side; dice: Dice }
  /**
   * `side` has doubled, and the cube still has the value that a drop would cost. `raises` is 1 after
   * a beaver and 2 after a raccoon; each has doubled that value, and the other side owns the cube.
   */
  | { kind: 'doubled'; side: Side; raises?: 1 | 2 };

export type Phase =
  /** Chance rolls one die for each side. */
  | { kind: 'opening' }
  | TurnPhase
  /** `side` offers to resign; if that is rejected, play goes on from `resume`. */
  | { kind: 'resigned'; side: Side; multiple: Multiple; resume: TurnPhase }
  /** The game is decided. Only the last game of a match stays in this phase. */
  | { kind: 'over'; winner: Side };

/** What the players have agreed beyond the usual rules. */
export interface HouseRules {
  nackgammon?: boolean;
  /** For money: beavers and raccoons. */
  beavers?: boolean;
  /** There is no doubling. */
  cubeless?: boolean;
}

export interface BackgammonState extends HouseRules {
  checkers: readonly [Checkers, Checkers];
  phase: Phase;
  cube: Cube;
  score: readonly [number, number];
  /** 0 for money play. */
  matchLength: number;
  /** This game is the Crawford game. */
  crawford: boolean;
  jacoby: boolean;
  /** For money play: the games left in the session, this one included. */
  gamesLeft: number;
}

/** The phase of the turn, which a resignation only interrupts. */
export const turnOf = ({ phase }: BackgammonState) =>
  phase.kind === 'resigned' ? phase.resume : phase;

export function sideOf(role: string): Side {
  if (role !== 'white' && role !== 'black') {
    throw new Error(`Backgammon has no role "${role}"; its roles are white and black.`);
  }
  return role === 'white' ? 0 : 1;
}

export function opponent(side: Side): Side {
  return side === 0 ? 1 : 0;
}
