// A line is a checker play, or one of two ways on from a cube decision. Its values are equities for
// the side on turn.
import { quote } from '../../../match/errors.js';
import { Slices } from '../../../match/slices.js';
import type {
  Estimate,
  RolloutJob,
  RolloutPlan,
  Rollouts,
} from '../../../search/rollout/contract.js';
import { answersTo, cubeEquities, doublingChoices, onRollAtOffer } from '../engine/cube-actions.js';
import { Decision } from '../engine/decisions.js';
import { sharedEngine } from '../engine/engine.js';
import { positionFor } from '../engine/position.js';
import { chancesOf, reversed } from '../engine/results.js';
import { Stakes } from '../engine/stakes.js';
import { legalPlays } from '../plays.js';
import { readAction } from '../read-action.js';
import { sideToAct } from '../rules.js';
import { opponent, type BackgammonState, type Side, type TurnPhase } from '../state.js';
import { THROW_COUNT } from './dice.js';
import { actionTable, verdictTables } from './tables.js';
import { Trial, type Start } from './trial.js';

const [NO_DOUBLE, DOUBLE_TAKE] = ['no double', 'double, take'];

/** The plays that are rolled out unasked: the most, and how far behind the best at 2 plies. */
const USUAL_PLAYS = { most: 4, within: 0.08 };

function openTurnOf({ phase }: BackgammonState): TurnPhase {
  if ('side' in phase && phase.kind !== 'resigned') return phase;
  throw new Error('There is nothing to roll out: no play and no cube action is to be chosen.');
}

function judgementOf(action: string, { value, error, measures }: Estimate, forOther = false) {
  // Taking the luck out can leave a rare result's chance a little below zero.
  const results = Float32Array.from(measures, (chance) => Math.max(chance, 0));
  const chances = chancesOf(forOther ? reversed(results) : results);
  return { action, value, error, winChance: chances.win, chances };
}

async function usualPlays(state: BackgammonState, signal?: AbortSignal): Promise<string[]> {
  const effort = { depth: 2, slices: new Slices(Infinity, signal) };
  const options = await new Decision(await sharedEngine(), state, effort).options();
  const close = options.filter(
    ({ equity }, rank) => rank < 2 || equity >= options[0].equity - USUAL_PLAYS.within,
  );
  return close.slice(0, USUAL_PLAYS.most).map(({ action }) => action);
}

function planPlays(lines: string[]): RolloutPlan {
  return {
    lines,
    conclude: (estimates) =>
      lines.map((line, at) => judgementOf(line, estimates[at])).sort((a, b) => b.value - a.value),
  };
}

/** Every cube action rests on both lines, whichever are asked for. */
function planCube(state: BackgammonState, doubler: Side, wanted?: string[]): RolloutPlan {
  const isAnswer = state.phase.kind === 'doubled';
  const forOther = sideToAct(state) !== doubler;
  function conclude([held, taken]: readonly Estimate[]) {
    const choicesAt = (doubleTake: number) =>
      isAnswer
        ? answersTo(state, doubleTake)
        : doublingChoices(state, doubler, cubeEquities(state, held.value, doubleTake));
    const cube = cubeEquities(state, held.value, taken.value);
    // An action's equity is the taken line's times 0, 1, or more after a beaver, and so is its error.
    const step = taken.value < 0 ? -1e-9 : 1e-9;
    const errorOf = (at: number, nearby: number) =>
      taken.error * Math.round(Math.abs((nearby - at) / step)) || 0;
    const nearby = new Map(
      choicesAt(taken.value + step).map(({ action, equity }) => [action, equity]),
    );
    const doubleTake = errorOf(
      cube.doubleTake,
      cubeEquities(state, 0, taken.value + step).doubleTake,
    );
    const cubeErrors = { noDouble: held.error, doubleTake, doublePass: 0 };
    return choicesAt(taken.value)
      .filter(({ action }) => wanted?.includes(action) ?? true)
      .map(({ action, equity: value }) => {
        const line =
          action === 'roll' ? held : { ...taken, error: errorOf(value, nearby.get(action)!) };
        return { ...judgementOf(action, { ...line, value }, forOther), cube, cubeErrors };
      });
  }
  return { lines: [NO_DOUBLE, DOUBLE_TAKE], conclude };
}

function startOf(state: BackgammonState, stakes: Stakes, line: string): Start {
  const turn = openTurnOf(state);
  const { side } = turn;
  if (turn.kind !== 'moving') {
    const position = positionFor(state.checkers, side);
    return {
      position,
      side,
      stakes: line === DOUBLE_TAKE ? stakes.doubled(side) : stakes,
      mayDouble: false,
    };
  }
  const play = legalPlays(state.checkers, side, turn.dice).find(
    ({ notation }) => notation === line,
  );
  if (!play) throw new Error(`${quote(line)} is not a legal play.`);
  return {
    position: positionFor(play.checkers, opponent(side)),
    side: opponent(side),
    stakes,
    mayDouble: true,
  };
}

export const rollouts: Rollouts<BackgammonState> = {
  strata: THROW_COUNT,
  actionTable,
  verdictTables,

  async plan(state, actions, signal) {
    const { kind, side } = openTurnOf(state);
    // A side that cannot double has only its roll.
    if (kind === 'rolling') return planPlays(['roll']);
    if (actions && !(Array.isArray(actions) && actions.length > 0))
      throw new Error('actions is a list of at least one action.');
    const wanted = actions && [
      ...new Set(actions.map((text) => readAction(state, sideToAct(state)!, String(text)))),
    ];
    return kind === 'moving'
      ? planPlays(wanted ?? (await usualPlays(state, signal)))
      : planCube(state, side, wanted);
  },

  async run(job: RolloutJob<BackgammonState>, signal) {
    const { state, line, first, count } = job;
    const engine = await sharedEngine();
    const slices = new Slices(Infinity, signal);
    const { side } = openTurnOf(state);
    const stakes = new Stakes(onRollAtOffer(state));
    const start = startOf(state, stakes, line);
    const trials: number[][] = [];
    for (let number = first; number < first + count; number++) {
      const [value, ...results] = await new Trial(engine, state, start, job, slices).play(number);
      if (start.side === side) trials.push([stakes.equity(side, value), ...results]);
      else trials.push([stakes.equity(side, -value), ...results.slice(3), ...results.slice(0, 3)]);
    }
    // A job may be shorter than a slice, and the next follows at once.
    await slices.rest();
    return trials;
  },
};
