// The functions that Stanford's course on general game playing hands out, on this reasoner. A term
// is a string or an array, and a state is an array of facts.
import { checkMove } from './action.js';
import { CourseRules, type CourseSheet, type CourseTerm } from './course-rules.js';
import { scoreOf } from './state-machine.js';
import { IDLE } from './state.js';
import { printInfix } from './syntax/infix.js';
import type { Term } from './syntax/term.js';

export type CourseState = readonly Term[];

/** Today's course leaves out the role, and means the one in control. */
export type CourseQuestion =
  [role: string, state: CourseState, rules: CourseSheet] | [state: CourseState, rules: CourseSheet];

const NIL = 'nil';

function findlegals(...question: CourseQuestion): CourseTerm[] {
  const [role, state, sheet] = question.length === 2 ? [undefined, ...question] : question;
  const rules = CourseRules.of(sheet);
  const facts = rules.factsOf(state);
  const seat = role === undefined ? rules.seatInControl(facts) : rules.seatOf(role);
  return rules.legal(facts, seat).map((action) => rules.termOf(action));
}

function findnexts(
  roles: readonly string[],
  move: readonly Term[],
  state: CourseState,
  sheet: CourseSheet,
): CourseTerm[] {
  const rules = CourseRules.of(sheet);
  const facts = rules.factsOf(state);
  const { stateMachine } = rules;
  if (!Array.isArray(move) || move.length !== roles.length) {
    const given = JSON.stringify(move);
    throw new Error(`A move has one action for each role (${roles.join(', ')}), unlike ${given}.`);
  }
  const { legal, terminal } = stateMachine.ruling(facts);
  if (terminal) throw new Error('The game is over in this state, so it has no next one.');
  const actions = stateMachine.roles.map((role, seat) => {
    if (legal[seat].length === 0) return undefined;
    const action = move[roles.indexOf(role)];
    if (action === undefined) throw new Error(`The move has no action for ${role}.`);
    const text = rules.textOf(action[0] === 'does' && action.length === 3 ? action[2] : action);
    return checkMove(legal[seat], role, text);
  });
  return rules.stateOf(stateMachine.next(facts, actions));
}

/** `move` is an action for each role, or the one action of the role in control. */
function simulate(move: Term, state: CourseState, sheet: CourseSheet): CourseTerm[] {
  if (move === NIL) return state as CourseTerm[];
  const rules = CourseRules.of(sheet);
  const facts = rules.factsOf(state);
  const { roles } = rules.stateMachine;
  const inControl = rules.seatInControl(facts);
  const isJoint =
    Array.isArray(move) &&
    !rules.legal(facts, inControl).includes(rules.textOf(move)) &&
    (!rules.takesTurns || move.some((action) => action === IDLE));
  if (isJoint) return findnexts(roles, move, state, sheet);
  const joint = roles.map((_, seat) =>
    seat === inControl ? move : rules.termOf(rules.legal(facts, seat)[0] ?? IDLE),
  );
  return findnexts(roles, joint, state, sheet);
}

function equalp(one: Term, other: Term): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one.length === other.length && one.every((part, at) => equalp(part, other[at]));
}

export const starterPack = {
  findroles: (sheet: CourseSheet): string[] => [...CourseRules.of(sheet).stateMachine.roles],

  findinits(sheet: CourseSheet): CourseTerm[] {
    const rules = CourseRules.of(sheet);
    return rules.stateOf(rules.stateMachine.initial());
  },

  findcontrol(state: CourseState, sheet: CourseSheet): string {
    const rules = CourseRules.of(sheet);
    return rules.stateMachine.roles[rules.seatInControl(rules.factsOf(state))];
  },

  findlegals,
  findlegalx: (...question: CourseQuestion): CourseTerm | false =>
    findlegals(...question)[0] ?? false,
  findnexts,
  simulate,

  /** In any state; 0 where the rules give none. */
  findreward(role: string, state: CourseState, sheet: CourseSheet): number {
    const rules = CourseRules.of(sheet);
    return scoreOf(rules.stateMachine.goals(rules.factsOf(state))[rules.seatOf(role)]);
  },

  findterminalp(state: CourseState, sheet: CourseSheet): boolean {
    const rules = CourseRules.of(sheet);
    const { terminal, stuck } = rules.stateMachine.ruling(rules.factsOf(state));
    return terminal || stuck !== undefined;
  },

  // The course's sample players use these besides.
  nil: NIL,
  seq: <Item>(...items: Item[]): Item[] => items,
  numberize: (text: string | number): number => Number(text),
  equalp,
  grind: (term: Term): string => printInfix(term),
  doesify: (roles: readonly string[], actions: readonly Term[]): Term[] =>
    roles.map((role, seat) => ['does', role, actions[seat]]),

  definemorerules(library: Term[], rules: readonly Term[]): Term[] {
    for (const rule of rules) library.push(rule);
    return library;
  },

  /** As `simulate`, but it changes the state in place. */
  compexecute(move: Term, state: Term[], sheet: CourseSheet): Term[] {
    state.splice(0, state.length, ...simulate(move, state, sheet));
    return state;
  },
};
