import { whyNoDouble } from '../rules.js';
import { opponent, type BackgammonState, type Cube, type Side } from '../state.js';
import { matchEquity } from './match-equity.js';
import { LOSSES, WINS, type Results } from './results.js';

/** One side's prospects at one state of the cube. */
interface Prospects {
  /** What it is worth to this side to win a single game, a gammon and a backgammon. */
  prizes: readonly number[];
  mayDouble: boolean;
}

/**
 * What a game is played for at one state of the cube: points for money, and in a match the chance
 * of winning it, less a half. One side's value is minus the other's.
 */
export class Stakes {
  private readonly sides: Prospects[];
  private readonly doubledBy: (Stakes | undefined)[] = [undefined, undefined];

  constructor(
    private readonly state: BackgammonState,
    readonly cube: Cube = state.cube,
  ) {
    const gammonsCount = !state.jacoby || cube.owner !== null;
    this.sides = ([0, 1] as const).map((side) => ({
      prizes: [1, 2, 3].map((multiple) => this.worth(side, gammonsCount ? multiple : 1)),
      mayDouble: whyNoDouble({ ...state, cube }, side) === undefined,
    }));
  }

  mayDouble(side: Side): boolean {
    return this.sides[side].mayDouble;
  }

  prize(side: Side, multiple = 1): number {
    return this.sides[side].prizes[multiple - 1];
  }

  /** The stakes once `side` has doubled and the other has taken. */
  doubled(side: Side): Stakes {
    const cube = { value: 2 * this.cube.value, owner: opponent(side) };
    return (this.doubledBy[side] ??= new Stakes(this.state, cube));
  }

  /** Scales a value to an equity: winning a single game is 1, and losing one is -1. */
  equity(side: Side, value: number): number {
    const lost = -this.prize(opponent(side));
    return (2 * (value - lost)) / (this.prize(side) - lost) - 1;
  }

  /** The value for `side` if it does not double now: Janowski's mix of a live and a dead cube. */
  withoutDouble(side: Side, results: Results, efficiency: number): number {
    const other = opponent(side);
    const win = results[WINS] + results[WINS + 1] + results[WINS + 2];
    const won = this.meanPrize(side, results, WINS);
    const lost = -this.meanPrize(other, results, LOSSES);
    const dead = lost + win * (won - lost);
    if (efficiency === 0) return dead;

    // A live cube's value runs straight between the points at which each side would cash.
    const takePoint = 1 - this.cashPoint(other, results, LOSSES);
    const cashPoint = this.cashPoint(side, results, WINS);
    const passed = this.mayDouble(other) ? -this.prize(other) : lost;
    const cashed = this.mayDouble(side) ? this.prize(side) : won;
    let live: number;
    if (win < takePoint) live = between(win, 0, lost, takePoint, passed);
    else if (win <= cashPoint) live = between(win, takePoint, passed, cashPoint, cashed);
    else live = between(win, cashPoint, cashed, 1, won);
    return dead + efficiency * (live - dead);
  }

  /** The value for `side` when it is free to double first, given that of the two ways on. */
  withChoice(side: Side, noDouble: number, doubleTake: number): number {
    return Math.max(noDouble, this.afterDouble(side, doubleTake));
  }

  /** The value for `side` of a double that gets its best answer. */
  afterDouble(side: Side, doubleTake: number): number {
    const isBeavered = this.state.beavers && doubleTake < 0;
    return isBeavered ? 2 * doubleTake : Math.min(doubleTake, this.prize(side));
  }

  /** The value for the side about to roll, with no lookahead. */
  estimate(side: Side, results: Results, efficiency: number): number {
    const noDouble = this.withoutDouble(side, results, efficiency);
    if (!this.mayDouble(side)) return noDouble;
    const doubleTake = this.doubled(side).withoutDouble(side, results, efficiency);
    return this.withChoice(side, noDouble, doubleTake);
  }

  /** The winning chance from which the other side must pass. `wins` is where `side`'s wins begin. */
  private cashPoint(side: Side, results: Results, wins: number): number {
    if (!this.mayDouble(side)) return 1;
    const other = opponent(side);
    const losses = LOSSES - wins;
    const taken = this.doubled(side);
    const won = taken.meanPrize(side, results, wins);
    const lost = taken.meanPrize(other, results, losses);
    if (this.state.matchLength === 0) {
      // For money the chain of redoubles has no end, but it has a closed form.
      const { value } = taken.cube;
      return (lost + value) / (won + lost + value / 2);
    }
    const recube = 1 - taken.cashPoint(other, results, losses);
    const floor = taken.mayDouble(other) ? -taken.prize(other) : -lost;
    return between(this.prize(side), floor, recube, won, 1);
  }

  private meanPrize(side: Side, results: Results, wins: number): number {
    const { prizes } = this.sides[side];
    const chance = results[wins] + results[wins + 1] + results[wins + 2];
    if (chance < 1e-7) return prizes[0];
    const total =
      results[wins] * prizes[0] + results[wins + 1] * prizes[1] + results[wins + 2] * prizes[2];
    return total / chance;
  }

  private worth(side: Side, multiple: number): number {
    const { matchLength, score } = this.state;
    const points = multiple * this.cube.value;
    if (matchLength === 0) return points;
    const away = matchLength - score[side];
    const otherAway = matchLength - score[opponent(side)];
    return matchEquity(away - points, otherAway, Math.min(away, otherAway) === 1) - 0.5;
  }
}

/** The height at `x` of the line through two points. */
function between(x: number, x0: number, y0: number, x1: number, y1: number): number {
  return x1 - x0 < 1e-12 ? y1 : y0 + ((x - x0) * (y1 - y0)) / (x1 - x0);
}
