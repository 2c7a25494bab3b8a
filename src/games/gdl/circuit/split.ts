import { allIn, binds } from '../rules/rule.js';
import type { Atom, Literal, Rule } from '../rules/rule.js';
import { variablesOf } from '../syntax/term.js';
import type { FixedRelations } from './fixed.js';

/** Starts the name of a relation that says which values are possible, and so always holds. */
export const DOMAIN = 'domain ';

const variablesIn = (literals: Literal[]) => variablesOf(literals.map(({ term }) => term));

/**
 * Splits rules so that they have fewer instances. A variable that is not in the head is joined
 * away in a rule of its own, with just the conditions that mention it:
 * `a(X,Y) :- b(X,Z), c(Z), d(Y)` becomes `a(X,Y) :- e(X), d(Y)` and `e(X) :- b(X,Z), c(Z)`.
 */
export function* splitRules(rules: Rule[], fixed: FixedRelations): Generator<Rule> {
  const result: Rule[] = [];
  const fixedParts = new Set<string>();
  let names = 0;

  const isFixed = (literal: Literal) => fixed.has(literal) || fixedParts.has(literal.term[0]);
  const gives = (literal: Literal) => fixed.isListed(literal);

  /** The conditions that mention the variable with the fewest companions, if that is worth it. */
  function cheapestGroup({ head, body }: Rule): Literal[] | undefined {
    const inHead = variablesOf(head);
    const all = variablesIn(body);
    let best: { group: Literal[]; cost: number } | undefined;
    for (const variable of all) {
      if (inHead.has(variable)) continue;
      const group = body.filter(({ term }) => variablesOf(term).has(variable));
      const { size } = variablesIn(group);
      // With one changing condition the new relation is a plain OR, which many gates can share.
      const cost = size + (group.filter((literal) => !isFixed(literal)).length > 1 ? all.size : 0);
      if (size < all.size && cost < (best?.cost ?? Infinity)) best = { group, cost };
    }
    return best?.group;
  }

  function extract(rule: Rule, group: Literal[]): Rule {
    const { place } = rule;
    const inside = variablesIn(group);
    // Fixed conditions on the same variables keep the new relation as small as the join was.
    const limits = rule.body.filter(
      (literal) =>
        !group.includes(literal) && isFixed(literal) && allIn(variablesOf(literal.term), inside),
    );
    const body = [...group, ...limits];
    const rest = rule.body.filter((literal) => !body.includes(literal));
    const bound = variablesIn(body.filter(gives));
    for (const literal of rest.filter(gives)) {
      const shared = [...binds(literal)].filter((variable) => inside.has(variable));
      if (allIn(new Set(shared), bound)) continue;
      const domain: Atom = [`${DOMAIN}${++names}`, ...shared];
      result.push({ head: domain, body: [literal], place });
      body.push({ kind: 'holds', term: domain });
      shared.forEach((variable) => bound.add(variable));
    }
    const outside = variablesOf([rule.head, ...rest.map(({ term }) => term)]);
    const head: Atom = [
      `join ${++names}`,
      ...[...inside].filter((variable) => outside.has(variable)),
    ];
    if (body.every(isFixed)) fixedParts.add(head[0]);
    result.push({ head, body, place });
    return { ...rule, body: [...rest, { kind: 'holds', term: head }] };
  }

  for (let rule of rules) {
    const bound = variablesIn(rule.body.filter(gives));
    const plain = rule.body.every(
      (literal) =>
        literal.kind !== 'count' &&
        literal.kind !== 'compute' &&
        allIn(variablesOf(literal.term), bound),
    );
    for (let group; plain && (group = cheapestGroup(rule));) rule = extract(rule, group);
    yield* result.splice(0);
    yield rule;
  }
}
