import { FIXED, type Program } from '../rules/program.js';
import { readsRelation, relationOf, unsafeVariables, type Atom, type Rule } from '../rules/rule.js';
import { variablesOf } from '../syntax/term.js';
import { Uncompilable } from './budget.js';

const OUTPUTS = ['next/1', 'legal/2', 'goal/2', 'terminal/0'];

/** The relations that can be listed whole: they have no unsafe rule, and read none that has. */
export function safetyTest({ rules, relations }: Program): (atom: Atom) => boolean {
  const unsafe = new Set<string>();
  const stratum = (rule: Rule) => relations.get(relationOf(rule.head))!.stratum;
  const ordered = rules.filter(({ body, head }) => body.length > 0 || variablesOf(head).size > 0);
  for (const rule of ordered.sort((a, b) => stratum(a) - stratum(b))) {
    const body = rule.body.map((literal) =>
      literal.kind === 'holds' && unsafe.has(relationOf(literal.term))
        ? { ...literal, kind: 'fails' as const }
        : literal,
    );
    const key = relationOf(rule.head);
    if (relations.get(key)!.depends === FIXED && unsafeVariables({ ...rule, body }).length > 0)
      unsafe.add(key);
  }
  return (atom) => !unsafe.has(relationOf(atom));
}

/** The rules that the outputs need, but for those of fixed relations, which the prover lists. */
export function changingRules({ relations }: Program): Rule[] {
  const needed = new Set(OUTPUTS);
  const rules: Rule[] = [];
  for (const key of needed) {
    const relation = relations.get(key);
    if (!relation || (relation.depends === FIXED && !OUTPUTS.includes(key))) continue;
    for (const rule of relation.rules) {
      rules.push(withRoleBound(rule));
      for (const literal of rule.body.filter(readsRelation)) needed.add(relationOf(literal.term));
    }
  }
  if (rules.length === 0) throw new Uncompilable('there are no rules');
  return rules;
}

/** `legal` and `goal` are only ever asked about a given role, and some sheets count on that. */
function withRoleBound(rule: Rule): Rule {
  const [name, role] = rule.head;
  if ((name !== 'legal' && name !== 'goal') || unsafeVariables(rule).length === 0) return rule;
  return { ...rule, body: [{ kind: 'holds', term: ['role', role] }, ...rule.body] };
}
