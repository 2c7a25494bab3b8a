import type { Slices } from '../../../match/slices.js';
import { legalPlays } from '../plays.js';
import { sideToAct } from '../rules.js';
import { opponent, type BackgammonState, type Dice, type Side } from '../state.js';
import type { TurnPhase } from '../state.js';
import type { DoublingEquities } from '../types.js';
import {
  answersTo,
  bestFirst,
  cubeEquities,
  doublingChoices,
  onRollAtOffer,
} from './cube-actions.js';
import type { Engine } from './engine.js';
import { Lookahead, OutOfTime } from './lookahead.js';
import { OTHER, pipsOf, positionFor, type Position } from './position.js';
import { cubelessEquity, newResults, reversed, type Results } from './results.js';
import { Stakes } from './stakes.js';

/** The plays that go on to each depth from 1: the most, and how far behind the best. */
const FILTERS = [
  { most: 10, within: 0.16 },
  { most: 6, within: 0.07 },
  { most: 3, within: 0.03 },
];

/** A resignation is not turned down for less equity than this: it may be the net's own noise. */
const NET_NOISE = 0.003;

/** One action, for the side that must choose. */
export interface Option {
  action: string;
  equity: number;
  results: Results;
  /** After a checker play. */
  position?: Position;
  cube?: DoublingEquities;
}

type PlayOption = Option & { position: Position };

export interface Effort {
  depth: number;
  slices: Slices;
  /** Only the choice is wanted, so a play with no rival need not be looked into. */
  choiceOnly?: boolean;
  /** An action that is looked into as far as the best, however poor it seems. */
  played?: string;
}

/** Weighs the actions that are open in one state. */
export class Decision {
  private readonly stakes: Stakes;
  private readonly lookahead: Lookahead;

  constructor(
    private readonly engine: Engine,
    private readonly state: BackgammonState,
    private readonly effort: Effort,
  ) {
    this.stakes = new Stakes(onRollAtOffer(state));
    this.lookahead = new Lookahead(engine, this.stakes, effort.slices);
  }

  /** Best first. */
  async options(): Promise<Option[]> {
    const { phase } = this.state;
    switch (phase.kind) {
      case 'moving':
        return this.plays(phase.side, phase.dice);
      case 'deciding':
        return this.doubling(phase.side);
      case 'doubled':
        return this.answering(phase.side);
      case 'resigned':
        return bestFirst(await this.accepting(opponent(phase.side), phase.multiple, phase.resume));
      default:
        return [];
    }
  }

  private async plays(side: Side, dice: Dice): Promise<PlayOption[]> {
    const { slices, depth, choiceOnly } = this.effort;
    const other = opponent(side);
    let options: PlayOption[] = [];
    for (const { notation, checkers } of legalPlays(this.state.checkers, side, dice)) {
      const position = positionFor(checkers, other);
      const results = newResults();
      const equity = this.stakes.equity(side, -this.lookahead.guess(position, other, results));
      options.push({ action: notation, position, equity, results: reversed(results) });
      if (slices.due) await slices.rest();
    }
    options = this.ranked(options);

    for (let ply = 1; ply <= depth; ply++) {
      const { most, within } = FILTERS[Math.min(ply, FILTERS.length) - 1];
      const close = options.filter(({ equity }) => equity >= options[0].equity - within).length;
      if (choiceOnly && close === 1) break;
      const deeper = await inTime(this.deepened(options, Math.min(Math.max(close, 2), most), ply));
      if (!deeper) break;
      options = deeper;
    }
    return options;
  }

  /** Looks further into the first `count` plays. The others keep their distance from the leader. */
  private async deepened(options: PlayOption[], count: number, ply: number): Promise<PlayOption[]> {
    const side = (this.state.phase as TurnPhase).side;
    const isChosen = ({ action }: PlayOption, rank: number) =>
      rank < count || action === this.effort.played;
    const deeper: PlayOption[] = [];
    for (const option of options.filter(isChosen)) {
      const { value, results } = await this.lookahead.judge(option.position, opponent(side), ply);
      const equity = this.stakes.equity(side, -value);
      deeper.push({ ...option, equity, results: reversed(results) });
    }
    const shift = deeper[0].equity - options[0].equity;
    const rest = options
      .filter((it, rank) => !isChosen(it, rank))
      .map((it) => ({ ...it, equity: it.equity + shift }));
    return this.ranked([...deeper, ...rest]);
  }

  /** Among plays that the stakes make equal, a person still expects the natural one. */
  private ranked(options: PlayOption[]): PlayOption[] {
    const progress = ({ position }: PlayOption) =>
      -this.engine.judge.bearoff.meanRolls(position, OTHER) - pipsOf(position, OTHER) / 100;
    return options.sort(
      (a, b) =>
        b.equity - a.equity ||
        cubelessEquity(b.results) - cubelessEquity(a.results) ||
        progress(b) - progress(a),
    );
  }

  /** Equities for `side`, who is about to roll, from the deepest look that time allows. */
  private async beforeRoll(side: Side) {
    const position = positionFor(this.state.checkers, side);
    let outlook = await this.lookahead.judge(position, side, 0);
    for (let ply = 1; ply <= this.effort.depth; ply++) {
      const deeper = await inTime(this.lookahead.judge(position, side, ply));
      if (!deeper) break;
      outlook = deeper;
    }
    return {
      results: outlook.results,
      noDouble: this.stakes.equity(side, outlook.noDouble),
      doubleTake: this.stakes.equity(side, outlook.doubleTake),
    };
  }

  private async doubling(side: Side): Promise<Option[]> {
    const { results, noDouble, doubleTake } = await this.beforeRoll(side);
    const cube = cubeEquities(this.state, noDouble, doubleTake);
    return doublingChoices(this.state, side, cube).map((choice) => ({ ...choice, results, cube }));
  }

  private async answering(doubler: Side): Promise<Option[]> {
    const { results: doublers, noDouble, doubleTake } = await this.beforeRoll(doubler);
    const results = sideToAct(this.state) === doubler ? doublers : reversed(doublers);
    const cube = cubeEquities(this.state, noDouble, doubleTake);
    return answersTo(this.state, doubleTake).map((answer) => ({ ...answer, results, cube }));
  }

  private async accepting(side: Side, multiple: number, resume: TurnPhase): Promise<Option[]> {
    const playedOn = new Decision(this.engine, { ...this.state, phase: resume }, this.effort);
    const { equity, results } = await playedOn.prospects(side, resume);
    const offered = this.stakes.equity(side, this.stakes.prize(side, multiple));
    const rejected = equity < offered + NET_NOISE ? Math.min(equity, offered) : equity;
    return [
      { action: 'accept', equity: offered, results },
      { action: 'reject', equity: rejected, results },
    ];
  }

  /** What the state is worth to `side` if both play on as well as they can. */
  private async prospects(side: Side, phase: TurnPhase): Promise<Omit<Option, 'action'>> {
    let best: Omit<Option, 'action'>;
    if (phase.kind === 'rolling') {
      const { noDouble, results } = await this.beforeRoll(phase.side);
      best = { equity: noDouble, results };
    } else {
      [best] = await this.options();
    }
    const chooser = sideToAct(this.state) ?? phase.side;
    return chooser === side ? best : { equity: -best.equity, results: reversed(best.results) };
  }
}

/** The search's answer, or none if its time ran out. */
function inTime<Answer>(search: Promise<Answer>): Promise<Answer | undefined> {
  return search.catch((error: unknown) => {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  });
}
