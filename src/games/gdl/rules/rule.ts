import type { Place } from '../problem.js';
import { variablesOf, type Term } from '../syntax/term.js';

/** A relation's name and its arguments. A name with a space in it was made up by us. */
export type Atom = readonly [string, ...Term[]];

export type Literal =
  | { kind: 'holds' | 'fails'; term: Atom }
  /** `distinct` and `same`, under any `and` and `or`. */
  | { kind: 'test'; term: Atom }
  /** Arithmetic, whose last argument is the result. */
  | { kind: 'compute'; term: Atom }
  /** The number of facts that match `term`, over its variables that are not `given`. */
  | { kind: 'count'; term: Atom; given: string[]; result: Term };

/** A rule with no `or` between relations. A fact is a rule with no body. */
export interface Rule {
  head: Atom;
  body: Literal[];
  place: Place;
}

export const relationOf = (atom: Atom) => `${atom[0]}/${atom.length - 1}`;

export const readsRelation = ({ kind }: Literal) => kind !== 'test' && kind !== 'compute';

/** The variables that must have values before a literal can be evaluated. */
export function needs(literal: Literal): Set<string> {
  if (literal.kind === 'holds') return new Set();
  if (literal.kind === 'count') return new Set(literal.given);
  return variablesOf(literal.kind === 'compute' ? literal.term.slice(0, -1) : literal.term);
}

/** The variables that have values once a literal holds. */
export function binds(literal: Literal): Set<string> {
  if (literal.kind === 'holds') return variablesOf(literal.term);
  if (literal.kind === 'count') return variablesOf(literal.result);
  return variablesOf(literal.kind === 'compute' ? literal.term.slice(-1) : []);
}

export const allIn = (variables: Set<string>, bound: Set<string>) =>
  [...variables].every((variable) => bound.has(variable));

/** The variables to which no condition of the rule gives a value. */
export function unsafeVariables({ head, body }: Rule): string[] {
  const bound = new Set(body.flatMap((literal) => [...binds(literal)]));
  const wanted = variablesOf([head, ...body.map((literal) => [...needs(literal)])]);
  return [...wanted].filter((variable) => !bound.has(variable));
}
