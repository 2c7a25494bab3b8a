import { quote } from '../../match/errors.js';
import { TOP } from './problem.js';
import { stateMachineOf, type StateMachine } from './state-machine.js';
import { IDLE } from './state.js';
import { OPERATION } from './syntax/infix.js';
import { parseSheet, type Sheet } from './syntax/sheet.js';
import type { Term } from './syntax/term.js';

export type CourseTerm = string | CourseTerm[];

/** Rules as `start` was given them; or a rulesheet's text, or a game that was loaded from one. */
export type CourseSheet = readonly Term[] | string | { gdl?: string };

/** Today's course puts this word before the rules. */
export const RULESET = 'ruleset';

/** A script may hold on to any number of rules and states, so only their owner keeps them alive. */
const known = new WeakMap<object, { length?: number; rules: CourseRules }>();
let last: { sheet: string | readonly Term[]; rules: CourseRules } | undefined;

const isSame = <Item>(one: ArrayLike<Item>, other: ArrayLike<Item>) =>
  one.length === other.length && Array.from(one).every((item, at) => item === other[at]);

function sheetOf(rules: string | readonly Term[]): Sheet {
  if (typeof rules === 'string') return parseSheet(rules);
  const sentences = rules.filter((term) => term !== RULESET).map((term) => ({ term, place: TOP }));
  const hasOperations = sentences.some(({ term }) => term[0] === OPERATION);
  return { dialect: hasOperations ? 'operations' : 'kif', sentences };
}

/** A state machine for scripts, which have terms where it has text. */
export class CourseRules {
  readonly takesTurns: boolean;
  private readonly states = new WeakMap<readonly Term[], { terms: Term[]; facts: string[] }>();
  private readonly terms = new Map<string, Term>();

  private constructor(readonly stateMachine: StateMachine) {
    this.takesTurns = stateMachine.program.dialect === 'operations';
  }

  /** Reads the rules once, however often a script passes them. */
  static of(given: CourseSheet): CourseRules {
    const sheet = Array.isArray(given) ? given : ((given as { gdl?: string })?.gdl ?? given);
    if (typeof sheet !== 'string' && !Array.isArray(sheet)) {
      throw new TypeError(`The last argument must be the rules, not ${quote(given)}.`);
    }
    const found = typeof sheet === 'string' ? undefined : known.get(sheet);
    if (found?.length === sheet.length) return found.rules;
    if (!last || (last.sheet !== sheet && !isSame<Term>(last.sheet, sheet))) {
      last = { sheet: sheet.slice(), rules: new CourseRules(stateMachineOf(sheetOf(sheet))) };
    }
    if (typeof sheet !== 'string') known.set(sheet, { length: sheet.length, rules: last.rules });
    return last.rules;
  }

  seatOf(role: string): number {
    const { roles } = this.stateMachine;
    if (roles.includes(role)) return roles.indexOf(role);
    throw new Error(`There is no role ${quote(role)}; the roles are ${roles.join(', ')}.`);
  }

  /** Classic GDL has no control of its own: there it is the role that does more than wait. */
  seatInControl(facts: readonly string[]): number {
    const { legal } = this.stateMachine.ruling(facts);
    const chooser = legal.findIndex(({ length }) => length > 1);
    const mover = legal.findIndex(([action = IDLE]) => action !== IDLE);
    const anyone = legal.findIndex(({ length }) => length > 0);
    const named = this.stateMachine.roles.findIndex((role) =>
      facts.includes(this.textOf(['control', role])),
    );
    return [chooser, mover, named, anyone, 0].find((seat) => seat >= 0)!;
  }

  /** A role that is not in control waits, in either dialect. */
  legal(facts: readonly string[], seat: number): readonly string[] {
    const { legal } = this.stateMachine.ruling(facts);
    const waits = legal[seat].length === 0 && legal.some(({ length }) => length > 0);
    return waits ? [IDLE] : legal[seat];
  }

  textOf(term: Term): string {
    return this.stateMachine.spelling.print(withTextOnly(term));
  }

  termOf(text: string): CourseTerm {
    let term = this.terms.get(text);
    if (term === undefined) this.terms.set(text, (term = this.stateMachine.term(text)));
    return term as CourseTerm;
  }

  stateOf(facts: string[]): CourseTerm[] {
    const state = facts.map((fact) => this.termOf(fact));
    this.states.set(state, { terms: [...state], facts });
    return state;
  }

  /** The same array for as long as the state is unchanged, since the state machine's memory goes by it. */
  factsOf(state: readonly Term[]): readonly string[] {
    if (!Array.isArray(state)) throw new TypeError(`A state is an array, not ${quote(state)}.`);
    const seen = this.states.get(state);
    if (seen && isSame(seen.terms, state)) return seen.facts;
    const facts = [...new Set(state.map((fact) => this.textOf(fact)))].sort();
    this.states.set(state, { terms: [...state], facts });
    return facts;
  }
}

/** A script may well write `['mark', 1, 1]`. */
export const withTextOnly = (term: unknown): Term =>
  Array.isArray(term) ? term.map(withTextOnly) : String(term);
