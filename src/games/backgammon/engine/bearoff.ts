import type { Slices } from '../../../match/slices.js';
import { HOME } from '../checkers.js';
import { CHECKERS, OFF } from '../state.js';
import { OTHER, OWN, ROLLS, type Position } from './position.js';
import type { Results } from './results.js';

/** The ways to place up to fifteen checkers on six points. */
const POSITIONS = 54264;
/** Fifteen checkers on the six-point are off within 30 rolls, and the first of them within 2. */
const MOST_ROLLS_FOR_ALL = 32;
const MOST_ROLLS_FOR_FIRST = 4;

/** `CHOOSE[8 * n + k]` is n choose k. */
const CHOOSE = new Int32Array(8 * (CHECKERS + HOME));
for (let n = 0; n < CHECKERS + HOME; n++) {
  CHOOSE[8 * n] = 1;
  for (let k = 1; n > 0 && k <= HOME; k++) {
    CHOOSE[8 * n + k] = CHOOSE[8 * (n - 1) + k - 1] + CHOOSE[8 * (n - 1) + k];
  }
}

/**
 * Numbers home boards so that every move leads to a lower number. Checkers outside the home board
 * count as standing on its last point.
 */
function indexOf(counts: Uint8Array, side: number): number {
  let index = 0;
  let rest = CHECKERS - counts[side + OFF];
  for (let point = 1; point <= HOME; point++) {
    index += CHOOSE[8 * (rest + HOME - point) + HOME + 1 - point];
    rest -= counts[side + point];
  }
  return index;
}

/** For each home board, the chances of reaching a goal in exactly 0, 1, 2… rolls. */
class RollTable {
  readonly mean = new Float64Array(POSITIONS);
  readonly exactly: Float32Array;

  constructor(
    /** How many checkers must be off. */
    readonly goal: number,
    readonly width: number,
  ) {
    this.exactly = new Float32Array(POSITIONS * width);
  }

  /** The chance that board `index` is there within as many rolls as `other` needs for its own. */
  noLater(index: number, other: RollTable, otherIndex: number): number {
    let chance = 0;
    let done = 0;
    for (let rolls = 0; rolls < other.width; rolls++) {
      if (rolls < this.width) done += this.exactly[index * this.width + rolls];
      chance += done * other.exactly[otherIndex * other.width + rolls];
    }
    return Math.min(chance, 1);
  }
}

/** Fills a table from its lowest board up, always playing for the fewest rolls on average. */
class Solver {
  /** `after[24 * board + 6 * (moves - 1) + die - 1]`: the best board after 1 to 4 moves of a die. */
  private readonly after = new Uint16Array(POSITIONS * 24);
  /** `successors[6 * (die - 1) + i]` for i below `successorCount[die]`. */
  private readonly successors = new Int32Array(36);
  private readonly successorCount = new Int32Array(7);

  constructor(private readonly table: RollTable) {}

  solve(home: Uint8Array, index: number): void {
    const { mean, exactly, width, goal } = this.table;
    if (home[OFF] >= goal) {
      exactly[index * width] = 1;
      this.after.fill(index, 24 * index, 24 * index + 24);
      return;
    }
    for (let die = 1; die <= 6; die++) {
      this.listSuccessors(home, die);
      for (let moves = 0; moves < 4; moves++) {
        this.after[24 * index + 6 * moves + die - 1] = this.bestAfter(die, moves, die, -1);
      }
    }
    mean[index] = 1;
    for (const { high, low, ways } of ROLLS) {
      const best =
        high === low
          ? this.after[24 * index + 18 + high - 1]
          : this.bestAfter(low, 1, high, this.bestAfter(high, 1, low, -1));
      const share = ways / 36;
      mean[index] += mean[best] * share;
      for (let rolls = 1; rolls < width; rolls++) {
        exactly[index * width + rolls] += exactly[best * width + rolls - 1] * share;
      }
    }
  }

  private listSuccessors(home: Uint8Array, die: number): void {
    let rear = HOME;
    while (home[rear] === 0) rear--;
    let count = 0;
    for (let from = Math.min(die, rear); from <= rear; from++) {
      if (home[from] === 0) continue;
      const to = Math.max(from - die, OFF);
      home[from]--;
      home[to]++;
      this.successors[6 * (die - 1) + count++] = indexOf(home, 0);
      home[from]++;
      home[to]--;
    }
    this.successorCount[die] = count;
  }

  /** The best of `best` and the boards after one move of `first`, then `moves` of `second`. */
  private bestAfter(first: number, moves: number, second: number, best: number): number {
    const { mean } = this.table;
    for (let i = 0; i < this.successorCount[first]; i++) {
      const next = this.successors[6 * (first - 1) + i];
      const end = moves === 0 ? next : this.after[24 * next + 6 * (moves - 1) + second - 1];
      if (best < 0 || mean[end] < mean[best]) best = end;
    }
    return best;
  }
}

/** Steps to the home board with the next number; false after the last. */
function nextBoard(home: Uint8Array): boolean {
  // Moving the rearmost checker that can go back one point resets those behind it.
  let point = HOME - 1;
  while (point >= OFF && home[point] === 0) point--;
  if (point < OFF) return false;
  const behind = home[HOME];
  home[HOME] = 0;
  home[point]--;
  home[point + 1] += behind + 1;
  return true;
}

/** The exact one-sided bear-off. It is computed, which takes less time than to download it. */
export class Bearoff {
  private readonly all = new RollTable(CHECKERS, MOST_ROLLS_FOR_ALL);
  private readonly first = new RollTable(1, MOST_ROLLS_FOR_FIRST);

  static async compute(slices: Slices): Promise<Bearoff> {
    const bearoff = new Bearoff();
    for (const table of [bearoff.all, bearoff.first]) {
      const solver = new Solver(table);
      const home = Uint8Array.of(CHECKERS, 0, 0, 0, 0, 0, 0);
      let index = 0;
      do {
        solver.solve(home, index++);
        if (index % 256 === 0 && slices.due) await slices.rest();
      } while (nextBoard(home));
    }
    return bearoff;
  }

  meanRolls(position: Position, side: number): number {
    return this.all.mean[indexOf(position, side)];
  }

  /** The rolls that a side with all its checkers home needs with the worst of luck. */
  mostRolls(position: Position, side: number): number {
    const { exactly, width } = this.all;
    const start = indexOf(position, side) * width;
    return exactly.subarray(start, start + width).findLastIndex((chance) => chance > 0);
  }

  /** Both sides must have all their checkers home. */
  evaluate(position: Position, results: Results): void {
    const { all, first } = this;
    const own = indexOf(position, OWN);
    const other = indexOf(position, OTHER);
    const win = all.noLater(own, all, other);
    const gammon = position[OTHER + OFF] > 0 ? 0 : all.noLater(own, first, other);
    const gammoned = position[OWN + OFF] > 0 ? 0 : 1 - first.noLater(own, all, other);
    results[0] = win - gammon;
    results[1] = gammon;
    results[3] = Math.max(1 - win - gammoned, 0);
    results[4] = gammoned;
    results[2] = results[5] = 0;
  }
}
