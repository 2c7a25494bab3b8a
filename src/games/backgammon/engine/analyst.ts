import type { Analyst, Question } from '../../../search/analyst.js';
import { Slices } from '../../../match/slices.js';
import { sideToAct } from '../rules.js';
import { ROLES, type BackgammonState } from '../state.js';
import { Decision, type Option } from './decisions.js';
import { sharedEngine, type Engine } from './engine.js';
import { misjudged, SKILLS } from './levels.js';
import { positionFor } from './position.js';
import { dueResignation } from './resignation.js';
import { chancesOf } from './results.js';

export function backgammonAnalyst(
  engine: Engine,
): Required<Omit<Analyst<BackgammonState>, 'prepare'>> {
  async function weigh(
    question: Question<BackgammonState>,
    choiceOnly: boolean,
  ): Promise<Option[]> {
    const { state, role, level, timeMs = Infinity, limitMs = Infinity, seed, signal } = question;
    const side = sideToAct(state);
    if (side === undefined || ROLES[side] !== role) return [];
    const { depth: ownDepth, noise } = SKILLS[level];
    const slices = new Slices(Math.min(timeMs, limitMs), signal);
    const effort = {
      depth: question.depth ?? ownDepth,
      slices,
      choiceOnly,
      played: question.played,
    };
    const options = await new Decision(engine, state, effort).options();
    // No level is cheated by a resignation, or refuses a fair one.
    if (state.phase.kind === 'resigned') return options;
    return misjudged(options, noise, positionFor(state.checkers, side), seed);
  }

  return {
    async analyse(question) {
      const options = await weigh(question, false);
      return options.map(({ action, equity, results, cube }) => {
        const chances = chancesOf(results);
        return { action, value: equity, winChance: chances.win, chances, ...(cube && { cube }) };
      });
    },
    async choose(question) {
      const resignation = dueResignation(question.state, engine.judge.bearoff);
      return resignation ?? (await weigh(question, true))[0].action;
    },
  };
}

export const loadAnalyst = async () => backgammonAnalyst(await sharedEngine());
