import type { Game } from '../../match/game.js';
import { readMove } from './action.js';
import type { Build } from './circuit/build.js';
import { gridMembers } from './layout/members.js';
import { describeProblem, GdlError } from './problem.js';
import { Referee, scoreOf } from './referee.js';
import { checkProgram } from './rules/check.js';
import { programOf } from './rules/program.js';
import {
  CHANCE,
  playersOf,
  readPosition,
  stateProblems,
  writePosition,
  type GdlState,
} from './state.js';
import { parseSheet } from './syntax/sheet.js';

/** A match repeats them with every state; `checkRules` lists them all. */
const MOST_WARNINGS = 20;

/** The game that a rulesheet describes. A broken sheet throws a `GdlError`. */
export function gdlGame(text: string): Game<GdlState> {
  if (typeof text !== 'string') throw new TypeError('A rulesheet must be given as text.');
  const program = programOf(parseSheet(text));
  const problems = checkProgram(program);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) throw new GdlError(error, error.cause);

  const referee = new Referee(program);
  const seats = referee.roles;
  const roles = playersOf(referee);
  const chanceSeat = seats.indexOf(CHANCE);
  let build: Build | undefined;

  const legal = ({ facts, pending }: GdlState, role: string) =>
    pending || role === CHANCE ? [] : (referee.ruling(facts).legal[seats.indexOf(role)] ?? []);
  const outcomes = ({ facts }: GdlState) => referee.ruling(facts).legal[chanceSeat] ?? [];
  const chanceActs = (state: GdlState) =>
    outcomes(state).length > 0 && roles.every((role) => legal(state, role).length === 0);

  return {
    id: 'gdl',
    gdl: text,
    roles,
    topScore: 100,
    idle: 'noop',
    initial: ({ position } = {}) =>
      position === undefined ? { facts: referee.initial() } : readPosition(referee, position),
    legal,

    next(state, ...actions) {
      const { facts, pending } = state;
      const moves = seats.map((role, seat) => {
        if (legal(state, role).length > 0) return actions.shift()!;
        return pending?.[seat] ?? '';
      });
      if (chanceActs(state)) moves[chanceSeat] = actions[0];
      else if (outcomes(state).length > 1) return { facts, pending: moves };
      else if (chanceSeat >= 0) moves[chanceSeat] = outcomes(state)[0];
      return { facts: referee.next(facts, moves) };
    },

    scores({ facts }) {
      const { terminal, stuck } = referee.ruling(facts);
      if (!terminal && stuck === undefined) return undefined;
      const goals = referee.goals(facts);
      return Object.fromEntries(roles.map((role) => [role, scoreOf(goals[seats.indexOf(role)])]));
    },

    chance: (state) =>
      chanceActs(state) ? Object.fromEntries(outcomes(state).map((move) => [move, 1])) : undefined,
    position: (state) => writePosition(referee, state),
    readAction: (state, role, action) => readMove(legal(state, role), role, action),
    facts: (state) => state.facts,
    warnings: ({ facts }) =>
      [...stateProblems(referee, facts), ...problems.slice(0, MOST_WARNINGS)].map(describeProblem),
    ...gridMembers(referee),

    async machine(slices) {
      const { Build } = await import('./circuit/build.js');
      return (build ??= new Build(program)).advance(slices);
    },
  };
}
