import type { Slices } from '../../../match/slices.js';
import { opponent, type Side } from '../state.js';
import type { Engine } from './engine.js';
import { bothHome } from './judge.js';
import { inContact, isLost, OTHER, OWN, pipsOf, ROLLS, type Position } from './position.js';
import { cubelessEquity, LOSSES, newResults, RESULT_COUNT, type Results } from './results.js';
import type { Stakes } from './stakes.js';

/** A reply that the scout puts further than this behind its first choice is not judged. */
const SCOUT_MARGIN = 0.08;

/** A position's prospects for the side about to roll. */
export interface Outlook {
  results: Results;
  /** For each of the stakes that were asked about, the value if that side does not double now. */
  noDouble: number[];
}

/** Thrown inside a search when its time is up. */
export class OutOfTime extends Error {}

/**
 * Averages over all 21 rolls at each ply. Replies are picked without lookahead and by the stakes
 * at the root, so one tree serves every state that the cube can reach in it.
 */
export class Lookahead {
  private readonly trial = newResults();
  private readonly best = newResults();

  constructor(
    private readonly engine: Engine,
    private readonly stakes: Stakes,
    private readonly slices: Slices,
  ) {}

  /** With `side` about to roll. Of its own choice with the cube, `value` knows the better. */
  async judge(position: Position, side: Side, depth: number) {
    const { stakes } = this;
    const asked = withDoubles([stakes], side);
    const { results, noDouble } = await this.outlook(position, side, asked, depth);
    const value = valuesWithChoice([stakes], asked, noDouble, side)[0];
    return { results, value, noDouble: noDouble[0], doubleTake: noDouble[1] };
  }

  /** The value for the side about to roll, and its results, with no lookahead. */
  guess(position: Position, side: Side, results: Results): number {
    this.engine.judge.evaluate(position, results);
    return this.stakes.estimate(side, results, this.cubeEfficiency(position));
  }

  private async outlook(
    position: Position,
    side: Side,
    asked: readonly Stakes[],
    depth: number,
  ): Promise<Outlook> {
    if (depth === 0 || isLost(position)) return this.leaf(position, side, asked);
    if (this.slices.due) await this.slices.rest();
    if (this.slices.expired) throw new OutOfTime();

    const other = opponent(side);
    const askedNext = withDoubles(asked, other);
    const mean: Outlook = { results: newResults(), noDouble: asked.map(() => 0) };
    // All replies are found before any pause, since another search may use the scout meanwhile.
    for (const [roll, reply] of this.replies(position, side).entries()) {
      const { results, noDouble } =
        depth === 1
          ? this.leaf(reply, other, askedNext)
          : await this.outlook(reply, other, askedNext, depth - 1);
      const share = ROLLS[roll].ways / 36;
      for (let i = 0; i < RESULT_COUNT; i++) {
        mean.results[i] += share * results[(i + LOSSES) % RESULT_COUNT];
      }
      valuesWithChoice(asked, askedNext, noDouble, other).forEach((value, index) => {
        mean.noDouble[index] -= share * value;
      });
    }
    return mean;
  }

  private leaf(position: Position, side: Side, asked: readonly Stakes[]): Outlook {
    const results = this.engine.judge.evaluate(position, newResults());
    const efficiency = this.cubeEfficiency(position);
    return {
      results,
      noDouble: asked.map((stakes) => stakes.withoutDouble(side, results, efficiency)),
    };
  }

  /** The position after the best play of each roll. */
  replies(position: Position, side: Side): Position[] {
    const { scout } = this.engine;
    const { plays, scores } = scout;
    scout.enter(position);
    return ROLLS.map(({ high, low }) => {
      scout.shortlist(high, low);
      // The scout has not learnt the bear-off, and there the judge costs next to nothing.
      const margin = bothHome(plays[0]) ? Infinity : SCOUT_MARGIN;
      let contenders = 1;
      while (contenders < scout.count && scores[contenders] > scores[0] - margin) contenders++;
      return (contenders === 1 ? plays[0] : this.bestOf(contenders, opponent(side))).slice();
    });
  }

  private bestOf(contenders: number, nextToRoll: Side): Position {
    const { plays } = this.engine.scout;
    let chosen = plays[0];
    let least = this.guess(chosen, nextToRoll, this.best);
    for (let index = 1; index < contenders; index++) {
      const value = this.guess(plays[index], nextToRoll, this.trial);
      // Where the stakes make two plays equal, as when both are doubled out, the results decide.
      const tied = value === least && cubelessEquity(this.trial) < cubelessEquity(this.best);
      if (value >= least && !tied) continue;
      chosen = plays[index];
      least = value;
      this.best.set(this.trial);
    }
    return chosen;
  }

  /** How much of a live cube's worth can be had: less where the chances swing by large steps. */
  private cubeEfficiency(position: Position): number {
    if (isLost(position)) return 0;
    if (inContact(position)) return 0.68;
    if (!bothHome(position)) {
      return Math.min(Math.max(0.55 + pipsOf(position, OWN) / 800, 0.6), 0.7);
    }
    const { bearoff } = this.engine.judge;
    const rolls = Math.min(bearoff.meanRolls(position, OWN), bearoff.meanRolls(position, OTHER));
    return 0.6 * Math.min(rolls - 1, 1);
  }
}

/** The stakes, then what each becomes if `side` may double and does. */
function withDoubles(asked: readonly Stakes[], side: Side): Stakes[] {
  const doubled = asked.filter((stakes) => stakes.mayDouble(side));
  return [...asked, ...doubled.map((stakes) => stakes.doubled(side))];
}

function valuesWithChoice(
  asked: readonly Stakes[],
  askedWithDoubles: readonly Stakes[],
  noDouble: readonly number[],
  side: Side,
): number[] {
  return asked.map((stakes, index) => {
    if (!stakes.mayDouble(side)) return noDouble[index];
    const doubleTake = noDouble[askedWithDoubles.indexOf(stakes.doubled(side))];
    return stakes.withChoice(side, noDouble[index], doubleTake);
  });
}
