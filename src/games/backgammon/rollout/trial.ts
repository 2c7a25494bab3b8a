import type { Slices } from '../../../match/slices.js';
import type { TrialSettings } from '../../../search/rollout/contract.js';
import { Decision } from '../engine/decisions.js';
import type { Engine } from '../engine/engine.js';
import { bothHome } from '../engine/judge.js';
import { Lookahead } from '../engine/lookahead.js';
import { inContact, isLost, layoutOf, OTHER, ROLLS, type Position } from '../engine/position.js';
import { LOSSES, newResults, RESULT_COUNT, type Results } from '../engine/results.js';
import type { Stakes } from '../engine/stakes.js';
import { opponent, type BackgammonState, type Side } from '../state.js';
import { cheapestBearOff } from './bear-off.js';
import { trialDice } from './dice.js';

/** A race with a result this sure is not played on. */
const DECIDED = 0.9999;
/** A double that the net alone puts further behind than this is not looked into. */
const CLOSE_CUBE = 0.12;

/** Where a line's trials begin: `side` is about to roll. */
export interface Start {
  position: Position;
  side: Side;
  stakes: Stakes;
  /** Whether it may still double first. */
  mayDouble: boolean;
}

/**
 * One game played out with the cube. Before each roll the net judges all 21, and what the real one
 * gains over their mean is its luck. Luck is zero on average whatever the net's faults, so taking
 * it out leaves the mean as it is and removes most of the spread.
 */
export class Trial {
  private position: Position;
  private side: Side;
  private stakes: Stakes;
  private lookahead: Lookahead;
  /** The value, then the six results, all for the side that rolls first. */
  private readonly score = Array<number>(1 + RESULT_COUNT).fill(0);
  private readonly results = newResults();

  constructor(
    private readonly engine: Engine,
    /** For its score and rules. */
    private readonly state: BackgammonState,
    private readonly start: Start,
    private readonly settings: TrialSettings,
    private readonly slices: Slices,
  ) {
    ({ position: this.position, side: this.side, stakes: this.stakes } = start);
    this.lookahead = new Lookahead(engine, this.stakes, slices);
  }

  async play(number: number): Promise<number[]> {
    const { seed, truncate, depth } = this.settings;
    const dice = trialDice(seed, number);
    for (let turn = 0; ; turn++) {
      if (this.slices.due) await this.slices.rest();
      const mayDouble = turn > 0 || this.start.mayDouble;
      const isCut = turn > 0 && turn === truncate;
      if (isCut || isLost(this.position) || (turn > 0 && this.isDecided())) {
        const { value, results } = await this.lookahead.judge(
          this.position,
          this.side,
          isCut ? Math.max(depth, 1) : 0,
        );
        return this.count(this.side, value, results, 1);
      }
      const cashed = mayDouble && this.stakes.mayDouble(this.side) && (await this.offerCube());
      if (cashed) return this.count(this.side, this.stakes.prize(this.side), cashed, 1);
      await this.roll(dice.next().value);
    }
  }

  private isDecided(): boolean {
    if (inContact(this.position)) return false;
    return Math.max(...this.engine.judge.evaluate(this.position, this.results)) > DECIDED;
  }

  /** Adds a share of one side's prospects to the score. */
  private count(side: Side, value: number, results: Results, share: number): number[] {
    const { score } = this;
    const isFirst = side === this.start.side;
    score[0] += share * (isFirst ? value : -value);
    for (let i = 0; i < RESULT_COUNT; i++)
      score[1 + i] += share * results[isFirst ? i : (i + LOSSES) % RESULT_COUNT];
    return score;
  }

  /** Doubles if that is right. If the double is passed, it gives the chances as they stood. */
  private async offerCube(): Promise<Results | undefined> {
    const { position, side, stakes, lookahead } = this;
    const gainOf = ({ noDouble, doubleTake }: { noDouble: number; doubleTake: number }) =>
      stakes.equity(side, stakes.afterDouble(side, doubleTake)) - stakes.equity(side, noDouble);
    if (gainOf(await lookahead.judge(position, side, 0)) < -CLOSE_CUBE) return undefined;
    const outlook = await lookahead.judge(position, side, Math.max(this.settings.depth, 1));
    if (gainOf(outlook) < 0) return undefined;
    if (outlook.doubleTake >= stakes.prize(side)) return outlook.results;
    const isBeavered = this.state.beavers && outlook.doubleTake < 0;
    this.stakes = isBeavered ? stakes.doubled(side).doubled(side) : stakes.doubled(side);
    this.lookahead = new Lookahead(this.engine, this.stakes, this.slices);
    return undefined;
  }

  private async roll(rolled: number): Promise<void> {
    const { position, lookahead, results } = this;
    const next = opponent(this.side);
    const isHome = bothHome(position);
    // Luck may be judged by any plays, and in the bear-off those that need the fewest rolls are cheap.
    const rollsLeft = (after: Position) => this.engine.judge.bearoff.meanRolls(after, OTHER);
    const replies = isHome
      ? ROLLS.map(({ high, low }) => cheapestBearOff(position, high, low, rollsLeft))
      : lookahead.replies(position, this.side);
    replies.forEach((reply, roll) => {
      const share = ROLLS[roll].ways / 36 - Number(roll === rolled);
      this.count(next, lookahead.guess(reply, next, results), results, share);
    });

    if (this.settings.depth > 0) this.position = await this.bestPlay(rolled);
    else if (!isHome) this.position = replies[rolled];
    else {
      // Where the stakes make two plays equal, the fewer rolls decide.
      const costOf = (after: Position) =>
        lookahead.guess(after, next, results) + 1e-9 * rollsLeft(after);
      this.position = cheapestBearOff(position, ROLLS[rolled].high, ROLLS[rolled].low, costOf);
    }
    this.side = next;
  }

  private async bestPlay(roll: number): Promise<Position> {
    const { side, slices, settings } = this;
    const { high, low } = ROLLS[roll];
    const state: BackgammonState = {
      ...this.state,
      checkers: layoutOf(this.position, side),
      cube: this.stakes.cube,
      phase: { kind: 'moving', side, dice: [high, low] },
    };
    const [best] = await new Decision(this.engine, state, {
      depth: settings.depth,
      slices,
      choiceOnly: true,
    }).options();
    return best.position!;
  }
}
