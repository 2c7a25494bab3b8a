import { relate, type Program } from '../rules/program.js';
import { relationOf, type Literal, type Rule } from '../rules/rule.js';
import { argumentsOf, headOf, isVariable, variablesOf, type Term } from '../syntax/term.js';

const kindOf = (fact: Term) => `${headOf(fact)}/${argumentsOf(fact).length}`;

/** `(<= (next (wall ?x ?y)) (true (wall ?x ?y)))` */
function keepsAll({ head: [, fact], body }: Rule): boolean {
  const parts = argumentsOf(fact);
  const general =
    parts.length > 0 && parts.every(isVariable) && variablesOf(fact).size === parts.length;
  const [only] = body;
  return (
    general &&
    body.length === 1 &&
    only.kind === 'holds' &&
    JSON.stringify(only.term) === JSON.stringify(['true', fact])
  );
}

/**
 * Scenery is a kind of fact that the rules only ever keep, such as a maze's walls. Rules that read
 * it from `init` need not allow for it to be missing, which can bound a game that looked endless.
 */
export function fixScenery(program: Program): { program: Program; isScenery(fact: Term): boolean } {
  const nextRules = program.relations.get('next/1')?.rules ?? [];
  const frames = new Set(nextRules.filter(keepsAll));
  const kinds = new Set([...frames].map(({ head }) => kindOf(head[1])));
  for (const rule of nextRules) {
    if (isVariable(rule.head[1])) kinds.clear();
    else if (!frames.has(rule)) kinds.delete(kindOf(rule.head[1]));
  }
  if (program.relations.get('init/1')?.depends) kinds.clear();
  const isScenery = (fact: Term) => kinds.has(kindOf(fact));
  if (kinds.size === 0) return { program, isScenery };

  const fixed = (literal: Literal): Literal =>
    relationOf(literal.term) === 'true/1' && isScenery(literal.term[1])
      ? { ...literal, term: ['init', literal.term[1]] }
      : literal;
  const rules = program.rules.map((rule) => ({ ...rule, body: rule.body.map(fixed) }));
  return { program: { ...program, rules, relations: relate(rules) }, isScenery };
}
