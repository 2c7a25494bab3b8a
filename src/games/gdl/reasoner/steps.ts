import { ARITHMETIC } from '../rules/arithmetic.js';
import type { Atom } from '../rules/rule.js';
import { argumentsOf, type Term } from '../syntax/term.js';
import { build, match, type Scope, type Values } from './pattern.js';
import { Overrun } from './store.js';

/** Finds the solutions of the rest of a rule's body. It returns true to stop the search. */
export type Step = (values: Values) => boolean;

/** A compiled condition that still lacks what comes after it. */
export type Link = (next: Step) => Step;

export const chain = (links: Link[], last: Step): Step =>
  links.reduceRight((next, link) => link(next), last);

export const filter =
  (passes: (values: Values) => boolean): Link =>
  (next) =>
  (values) =>
    passes(values) && next(values);

/** Counts inference steps. */
export class Budget {
  spent = 0;
  private limit = 0;

  start(limit: number): void {
    this.spent = 0;
    this.limit = limit;
  }

  spend(steps: number): void {
    if ((this.spent += steps) <= this.limit) return;
    throw new Overrun(`it takes more than the limit of ${this.limit} inference steps`);
  }
}

export function compileTest(test: Term, scope: Scope): (values: Values) => boolean {
  const { store } = scope;
  if (test[0] === 'and' || test[0] === 'or') {
    const tests = argumentsOf(test).map((part) => compileTest(part, scope));
    const decisive = test[0] === 'or';
    return (values) => {
      for (const passes of tests) if (passes(values) === decisive) return decisive;
      return !decisive;
    };
  }
  const same = test[0] === 'same';
  // As in ggp-base, a variable that has no value is distinct from everything.
  if (!scope.knows(test)) return () => !same;
  const [left, right] = argumentsOf(test).map((part) => scope.pattern(part));
  return (values) => (build(store, left, values) === build(store, right, values)) === same;
}

export function compileArithmetic(atom: Atom, scope: Scope): (values: Values) => boolean {
  const { store } = scope;
  const operands = atom.slice(1, -1);
  if (!scope.knows(operands)) return () => false;
  const compute = ARITHMETIC.get(atom[0])!;
  const inputs = operands.map((operand) => scope.pattern(operand));
  const output = scope.pattern(atom[atom.length - 1]);
  return (values) => {
    const result = compute(inputs.map((input) => Number(store.term(build(store, input, values)))));
    if (!Number.isFinite(result)) return false;
    const id = store.add(String(result));
    return match(store.cells, output, id, values);
  };
}
