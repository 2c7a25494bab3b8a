import { FIXED, type Program } from '../rules/program.js';
import { allIn, binds, needs, relationOf, unsafeVariables } from '../rules/rule.js';
import type { Atom, Literal, Rule } from '../rules/rule.js';
import { variablesOf } from '../syntax/term.js';
import { DOMAIN } from './split.js';

/** A relation with fewer arguments is cheaper to ground whole than to keep track of. */
const WIDE = 5;

/**
 * Limits wide or unsafe relations to the arguments that their callers can ask about (magic sets).
 * Sheets that were written for a top-down prover may have relations far too large to list.
 */
export function limitToDemand(rules: Rule[], { relations }: Program): Rule[] {
  const limited = new Map<string, Rule[]>();
  for (const rule of rules) {
    const key = relationOf(rule.head);
    const isOutput = /^(next|legal|goal)\//.test(key) || relations.get(key)!.depends === FIXED;
    if (
      !isOutput &&
      !key.startsWith('count ') &&
      (rule.head.length > WIDE || unsafeVariables(rule).length > 0)
    ) {
      limited.set(key, relations.get(key)!.rules);
    }
  }
  const result = new Set(rules.filter(({ head }) => !limited.has(relationOf(head))));
  const demands: Rule[] = [];
  const asked = new Set<string>();

  function demand(atom: Atom, bound: Set<string>): Atom {
    const given = atom.map((part, at) => at > 0 && allIn(variablesOf(part), bound));
    const name = `${DOMAIN}${relationOf(atom)} ${given.map(Number).join('')}`;
    const of = (called: Atom): Atom => [name, ...called.filter((_, at) => given[at])];
    if (!asked.has(name)) {
      asked.add(name);
      for (const rule of limited.get(relationOf(atom))!) {
        result.add({ ...rule, body: [{ kind: 'holds', term: of(rule.head) }, ...rule.body] });
      }
    }
    return of(atom);
  }

  for (const { body, place } of result) {
    const before: Literal[] = [];
    const bound = new Set<string>();
    const positive = body.filter(({ kind }) => kind === 'holds' || kind === 'compute');
    for (const literal of [...positive, ...body.filter(({ kind }) => kind === 'fails')]) {
      if (limited.has(relationOf(literal.term))) {
        const tests = body.filter((test) => test.kind === 'test' && allIn(needs(test), bound));
        demands.push({ head: demand(literal.term, bound), body: [...before, ...tests], place });
      }
      if (literal.kind !== 'fails') before.push(literal);
      for (const variable of binds(literal)) bound.add(variable);
    }
  }
  return [...result, ...demands];
}
