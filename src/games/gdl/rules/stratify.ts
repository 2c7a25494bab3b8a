import { isVariable, type Term } from '../syntax/term.js';
import type { Relation } from './program.js';
import { readsRelation, relationOf, type Atom, type Literal, type Rule } from './rule.js';

/** The most rules that are looked at, over all negations; past it the rest count as unstratified. */
const MOST_WORK = 200_000;

function mayMatch(one: Term, other: Term): boolean {
  if (isVariable(one) || isVariable(other)) return true;
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  return one.length === other.length && one.every((part, at) => mayMatch(part, other[at]));
}

/**
 * Published sheets say `(<= (goal ?r 0) (not (goal ?r 100)))`: a relation reads its own negation,
 * yet no rule does. Such a negation is made to read a copy of just the rules that it can reach.
 * Returns undefined when there is none to change.
 */
export function separateNegations(rules: Rule[], relations: Map<string, Relation>, round: number) {
  const relation = (atom: Atom) => relations.get(relationOf(atom))!;
  const isInside = (literal: Literal, { head }: Rule) =>
    readsRelation(literal) && relation(literal.term).stratum === relation(head).stratum;
  const copies: Rule[] = [];
  let negations = 0;
  let work = 0;

  function reach(atom: Atom): Set<Rule> {
    const reached = new Set<Rule>();
    const read = (term: Atom) => {
      if ((work += relation(term).rules.length) > MOST_WORK) return;
      for (const rule of relation(term).rules) if (mayMatch(rule.head, term)) reached.add(rule);
    };
    read(atom);
    for (const rule of reached) {
      for (const literal of rule.body) if (isInside(literal, rule)) read(literal.term);
    }
    return reached;
  }

  function separate(literal: Literal, owner: Rule): Literal {
    if (literal.kind === 'holds' || !isInside(literal, owner)) return literal;
    const reached = reach(literal.term);
    if (reached.has(owner) || work > MOST_WORK) return literal;
    const suffix = ` copy ${round}.${++negations}`;
    const renamed = ([name, ...rest]: Atom): Atom => [name + suffix, ...rest];
    for (const rule of reached) {
      const body = rule.body.map((part) =>
        isInside(part, rule) ? { ...part, term: renamed(part.term) } : part,
      );
      copies.push({ head: renamed(rule.head), body, place: rule.place });
    }
    return { ...literal, term: renamed(literal.term) };
  }

  const changed = rules.map((rule) => ({
    ...rule,
    body: rule.body.map((part) => separate(part, rule)),
  }));
  return negations > 0 ? [...changed, ...copies] : undefined;
}
