import type { Game, Scores } from '../../match/game.js';
import type { SearchThread } from '../../search/threads.js';
import { checkMove, readMove } from './action.js';
import type { Build } from './circuit/build.js';
import { boardAndClicks } from './layout/board.js';
import { describeProblem, GdlError } from './problem.js';
import { StateMachine, scoreOf } from './state-machine.js';
import { checkProgram } from './rules/check.js';
import { hasPercepts, programOf } from './rules/program.js';
import { playTurn, withSecrets } from './secrets.js';
import {
  CHANCE,
  IDLE,
  playersOf,
  readPosition,
  stateProblems,
  writePosition,
  type GdlState,
} from './state.js';
import { parseSheet } from './syntax/sheet.js';

/** A match repeats them with every state; `checkRules` lists them all. */
const MOST_WARNINGS = 20;

declare module '../../match/game.js' {
  interface Game<State> {
    /** For a rulesheet: each role's goal value in any state, and 0 where the rules give none. */
    goals?(state: State): Scores;
  }
}

/** The game that a rulesheet describes. A broken sheet throws a `GdlError`. */
export function gdlGame(text: string): Game<GdlState> {
  if (typeof text !== 'string') throw new TypeError('A rulesheet must be given as text.');
  const program = programOf(parseSheet(text));
  const problems = checkProgram(program);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) throw new GdlError(error, error.cause);

  const stateMachine = new StateMachine(program);
  const seats = stateMachine.roles;
  const roles = playersOf(stateMachine);
  const chanceSeat = seats.indexOf(CHANCE);
  const hasSecrets = hasPercepts(program);
  let build: Build | undefined;
  const threads: SearchThread<GdlState>[] = [];

  const legal = ({ facts, pending }: GdlState, role: string) =>
    pending || role === CHANCE ? [] : (stateMachine.ruling(facts).legal[seats.indexOf(role)] ?? []);
  const outcomes = ({ facts }: GdlState) => stateMachine.ruling(facts).legal[chanceSeat] ?? [];
  const chanceActs = (state: GdlState) =>
    outcomes(state).length > 0 && roles.every((role) => legal(state, role).length === 0);

  function isOver({ facts }: GdlState): boolean {
    const { terminal, stuck } = stateMachine.ruling(facts);
    return terminal || stuck !== undefined;
  }

  function goals({ facts }: GdlState): Scores {
    const values = stateMachine.goals(facts);
    return Object.fromEntries(roles.map((role) => [role, scoreOf(values[seats.indexOf(role)])]));
  }

  const game: Game<GdlState> = {
    id: 'gdl',
    gdl: text,
    roles,
    topScore: 100,
    idle: IDLE,
    initial: ({ position } = {}) =>
      position === undefined
        ? { facts: stateMachine.initial() }
        : readPosition(stateMachine, position),
    legal,

    next(state, ...actions) {
      const { facts, pending } = state;
      if (isOver(state)) throw new Error('The game is over, so no action can be played.');
      const moves = seats.map((role, seat) => {
        const allowed = legal(state, role);
        if (allowed.length > 0) return checkMove(allowed, role, actions.shift());
        return pending?.[seat] ?? '';
      });
      if (chanceActs(state)) moves[chanceSeat] = checkMove(outcomes(state), CHANCE, actions[0]);
      // Among secrets, even that chance had no choice would be one.
      else if (outcomes(state).length > Number(!hasSecrets)) return { ...state, pending: moves };
      else if (chanceSeat >= 0) moves[chanceSeat] = outcomes(state)[0];
      return hasSecrets
        ? playTurn(stateMachine, state, moves)
        : { facts: stateMachine.next(facts, moves) };
    },

    scores: (state) => (isOver(state) ? goals(state) : undefined),
    goals,

    chance: (state) =>
      chanceActs(state) ? Object.fromEntries(outcomes(state).map((move) => [move, 1])) : undefined,
    position: (state) => writePosition(stateMachine, state),
    readAction: (state, role, action) => readMove(legal(state, role), role, action),
    facts: (state) => state.facts,
    warnings: ({ facts }) =>
      [...stateProblems(stateMachine, facts), ...problems.slice(0, MOST_WARNINGS)].map(
        describeProblem,
      ),
    ...boardAndClicks(stateMachine),

    async machine(slices) {
      const { Build } = await import('./circuit/build.js');
      return (build ??= new Build(program)).advance(slices);
    },

    async searchThreads(count) {
      const { RulesheetThread } = await import('./threads.js');
      while (RulesheetThread.isPossible && threads.length < count)
        threads.push(new RulesheetThread(text));
      return threads.slice(0, count);
    },
  };
  return hasSecrets ? withSecrets(game, stateMachine) : game;
}
