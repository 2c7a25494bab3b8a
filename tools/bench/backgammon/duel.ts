import { backgammonAnalyst } from '../../../src/games/backgammon/engine/analyst.js';
import type { Engine } from '../../../src/games/backgammon/engine/engine.js';
import { Lookahead } from '../../../src/games/backgammon/engine/lookahead.js';
import { positionFor, ROLLS } from '../../../src/games/backgammon/engine/position.js';
import { Stakes } from '../../../src/games/backgammon/engine/stakes.js';
import backgammon from '../../../src/games/backgammon/game.js';
import { sideToAct } from '../../../src/games/backgammon/rules.js';
import { opponent, ROLES } from '../../../src/games/backgammon/state.js';
import type { BackgammonState, Side } from '../../../src/games/backgammon/state.js';
import { seededDice } from '../../../src/match/dice.js';
import { Slices } from '../../../src/match/slices.js';
import { processorMs } from '../cpu-clock.js';
import { Sample } from '../sample.js';
import type { Gnubg } from './gnubg.js';

/** Cubeful money games against GNU Backgammon at one depth, in pairs that share their dice. */
export class Duel {
  /** Our points a game, by pair. */
  readonly raw = new Sample();
  readonly luckless = new Sample();
  /** Processor time for each checker play that had a choice. */
  readonly ourMs = new Sample();
  readonly theirMs = new Sample();

  constructor(
    private readonly engine: Engine,
    /** A second engine, so that measuring luck does not fill the player's cache. */
    private readonly luckEngine: Engine,
    private readonly gnubg: Gnubg,
    private readonly depth: number,
  ) {}

  async playPair(seed: string): Promise<void> {
    const first = await this.playGame(seed, 0);
    const second = await this.playGame(seed, 1);
    const points = first.points + second.points;
    this.raw.add(points / 2);
    this.luckless.add((points - first.luck - second.luck) / 2);
  }

  private async playGame(seed: string, us: Side) {
    const dice = seededDice(seed);
    let state = backgammon.initial({ matchLength: 0 });
    let luck = 0;
    for (let rolls = 0; state.phase.kind !== 'over';) {
      const chance = backgammon.chance!(state);
      if (chance) {
        state = backgammon.next(state, dice(chance, rolls++));
        luck += (sideToAct(state) === us ? 1 : -1) * (await this.luckOfRoll(state, rolls === 1));
      } else {
        state = backgammon.next(state, await this.choose(state, us));
      }
    }
    return { points: state.score[us] - state.score[opponent(us)], luck };
  }

  private async choose(state: BackgammonState, us: Side): Promise<string> {
    const role = ROLES[sideToAct(state)!];
    const legal = backgammon.legal(state, role);
    if (legal.length === 1) return legal[0];
    const timed = state.phase.kind === 'moving';
    if (role !== ROLES[us]) {
      const action = await this.gnubg.choose(state, this.depth);
      if (timed) this.theirMs.add(this.gnubg.lastMs);
      return action;
    }
    const began = processorMs();
    const question = { state, role, level: 'expert', depth: this.depth } as const;
    const analyst = backgammonAnalyst(this.engine);
    const action = await analyst.choose(question);
    if (timed) this.ourMs.add(processorMs() - began);
    // A decided game is played out, so gnubg never has to judge a resignation.
    return legal.includes(action) ? action : (await analyst.analyse(question))[0].action;
  }

  /**
   * What the roll is worth to its side, over the mean of all rolls. Its own mean is zero whatever
   * net judges it, so taking it out narrows the interval and favours nobody. It is judged one ply
   * less deep than the moves are, which leaves less noise for a small share of their time.
   */
  private async luckOfRoll(state: BackgammonState, opening: boolean): Promise<number> {
    if (state.phase.kind !== 'moving') throw new Error('No dice were rolled.');
    const { side, dice } = state.phase;
    const lookahead = new Lookahead(this.luckEngine, new Stakes(state), new Slices());
    const values: number[] = [];
    for (const reply of lookahead.replies(positionFor(state.checkers, side), side)) {
      values.push(
        -(await lookahead.judge(reply, opponent(side), Math.max(this.depth - 1, 0))).value,
      );
    }
    const rolled = values[ROLLS.findIndex(({ high, low }) => high === dice[0] && low === dice[1])];
    // Either side is as likely to get each opening roll.
    if (opening) return rolled;
    return rolled - ROLLS.reduce((mean, { ways }, roll) => mean + (values[roll] * ways) / 36, 0);
  }
}
