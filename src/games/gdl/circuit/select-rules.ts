import { FIXED, type Program } from '../rules/program.js';
import { readsRelation, relationOf, unsafeVariables, type Rule } from '../rules/rule.js';
import { isVariable } from '../syntax/term.js';

const OUTPUTS = ['next/1', 'legal/2', 'goal/2', 'terminal/0'];

/** The rules that the outputs need, but for those of fixed relations, which the prover lists. */
export function changingRules({ relations, rules: all }: Program): Rule[] {
  const read = new Set(all.flatMap(({ body }) => body.map(({ term }) => term[0])));
  const needed = new Set(OUTPUTS);
  const rules: Rule[] = [];
  for (const key of needed) {
    const relation = relations.get(key);
    if (!relation || (relation.depends === FIXED && !OUTPUTS.includes(key))) continue;
    for (const rule of relation.rules) {
      rules.push(
        read.has(rule.head[0]) && unsafeVariables(rule).length === 0 ? rule : withRoleBound(rule),
      );
      for (const literal of rule.body.filter(readsRelation)) needed.add(relationOf(literal.term));
    }
  }

  return rules;
}

/** `legal` and `goal` are only ever asked about a given role, and some sheets count on that. */
function withRoleBound(rule: Rule): Rule {
  const [name, role] = rule.head;
  if ((name !== 'legal' && name !== 'goal') || !isVariable(role)) return rule;
  return { ...rule, body: [{ kind: 'holds', term: ['role', role] }, ...rule.body] };
}
