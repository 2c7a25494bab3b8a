import type { Game, GameOptions } from '../../match/game.js';
import { parseGnubgId } from './gnubg-id.js';
import { narrateAction, narrateStart, scoreOf } from './narrate.js';
import { overrule } from './overrule.js';
import { offerResignation, readAction } from './read-action.js';
import {
  carryOn,
  forfeited,
  legalActions,
  MAX_MATCH_LENGTH,
  playOn,
  sideToAct,
  startingState,
  underRules,
} from './rules.js';
import { ROLES, sideOf, type BackgammonState } from './state.js';
import { makeXgid, parseXgid } from './xgid.js';

const MAX_POSITION_LENGTH = 200;

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((first) => FACES.map((second) => [first, second]));

/** White's die, then black's. Equal dice are thrown again, so they never come. */
const OPENING_ROLLS = Object.fromEntries(
  THROWS.filter(([white, black]) => white !== black).map((dice) => [dice.join(''), 1]),
);

/** The larger die first. */
const ROLLS = Object.fromEntries(
  THROWS.filter(([high, low]) => high >= low).map(([high, low]) => [
    `${high}${low}`,
    high > low ? 2 : 1,
  ]),
);

function initial(options: GameOptions): BackgammonState {
  const { position, matchLength = 1, jacoby = false, games = 1 } = options;
  if (!Number.isInteger(matchLength) || matchLength < 0 || matchLength > MAX_MATCH_LENGTH) {
    throw new Error(
      `The match length must be a whole number from 0 (money play) to ${MAX_MATCH_LENGTH}, not ${matchLength}.`,
    );
  }
  if (!Number.isInteger(games) || games < 1) {
    throw new Error(`The number of games must be a whole number from 1, not ${games}.`);
  }
  const fresh = startingState(matchLength, jacoby, games);
  const rules = {
    nackgammon: options.variant === 'nackgammon',
    beavers: options.beavers,
    cubeless: options.cube === false,
  };
  if (!position) return underRules(fresh, rules);
  const text = position.trim();
  if (text.length > MAX_POSITION_LENGTH) throw new Error('That is too long to be a position.');
  const isXgid = /^xgid/i.test(text) || text.split(':').length > 4;
  return underRules(
    { ...(isXgid ? parseXgid(text) : parseGnubgId(text, fresh)), gamesLeft: games },
    rules,
  );
}

const backgammon: Game<BackgammonState> = {
  id: 'backgammon',
  version: 1,
  roles: ROLES,
  options: {
    matchLength: { default: 1, min: 0, max: MAX_MATCH_LENGTH },
    games: { default: 1, min: 1 },
    jacoby: { default: false },
    beavers: { default: false },
    cube: { default: true },
    variant: { default: 'standard', values: ['standard', 'nackgammon'] },
  },
  marks: { error: 0.04, blunder: 0.08 },
  initial,
  legal: (state, role) => (sideToAct(state) === sideOf(role) ? legalActions(state) : []),
  next: (state, action) => carryOn(state, playOn(state, action)),
  scores: (state) => (state.phase.kind === 'over' ? scoreOf(state) : undefined),
  chance({ phase }) {
    if (phase.kind === 'opening') return OPENING_ROLLS;
    return phase.kind === 'rolling' ? ROLLS : undefined;
  },
  position: makeXgid,
  readAction: (state, role, text) => readAction(state, sideOf(role), text),
  resign: (state, role, text) => offerResignation(state, sideOf(role), text),
  forfeit: (state, role) => scoreOf(forfeited(state, sideOf(role))),
  overrule: (state, role, action, position) => overrule(state, sideOf(role), action, position),
  formats: async () => (await import('./files/formats.js')).FORMATS,
  narrateStart,
  narrate(before, [done], after) {
    const played = after.phase.kind === 'resigned' ? after : playOn(before, done.action);
    const anotherGame = played.phase.kind === 'over' && after.phase.kind !== 'over';
    if (!anotherGame) return narrateAction(before, done, after);
    return [...narrateAction(before, done, played), ...narrateStart(after)];
  },
  rating: async () => (await import('./rating.js')).rating,
  rollouts: async () => (await import('./rollout/rollouts.js')).rollouts,
  analyst: async () => (await import('./engine/analyst.js')).loadAnalyst(),
  help: async () => (await import('./help.js')).default,
};

export default backgammon;
