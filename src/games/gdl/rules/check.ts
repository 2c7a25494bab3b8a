import { LIMITS } from '../limits.js';
import { problem, TOP, type Place, type Problem } from '../problem.js';
import { argumentsOf, variablesOf, type Term } from '../syntax/term.js';
import { FIXED, ON_MOVES, ON_STATE, placeOf, type Program } from './program.js';
import { readsRelation, relationOf, unsafeVariables, type Atom, type Rule } from './rule.js';

const ARITIES = new Map(
  Object.entries({ role: 1, init: 1, true: 1, next: 1, legal: 2, does: 2, goal: 2, terminal: 0 }),
);

/** The relations whose last argument a player asks for. */
const ANSWERS = new Set(['role', 'init', 'next', 'legal', 'goal', 'sees']);

const atomsOf = ({ head, body }: Rule): Atom[] => [
  head,
  ...body.filter(readsRelation).map(({ term }) => term),
];

const isOurs = (name: string) => name.includes(' ');

const written = ([name]: Atom) => name.split(' copy ')[0];

const argumentCount = (count: number) => `${count} argument${count === 1 ? '' : 's'}`;

function* keywordProblems({ rules, relations }: Program): Generator<Problem> {
  for (const rule of rules) {
    const [defined] = rule.head;
    if (defined === 'sees' && rule.head.length !== 3) {
      // Passed over, it would leave every secret in plain sight.
      yield problem('error', rule.place, '"sees" takes a role and what it sees.');
    }
    if (defined === 'true' || defined === 'does') {
      yield problem('error', rule.place, `"${defined}" cannot be a fact or the head of a rule.`);
    }
    for (const [name, ...given] of atomsOf(rule)) {
      const arity = ARITIES.get(name);
      if (arity === undefined || arity === given.length) continue;
      const cause = `"${name}" takes ${argumentCount(arity)}, but has ${given.length} here.`;
      yield problem('warning', rule.place, cause);
    }
  }
  for (const key of ['role/1', 'terminal/0', 'legal/2', 'goal/2']) {
    if (relations.get(key)?.rules.length) continue;
    const [name] = key.split('/');
    const misspelt = rules.find(({ head }) => head[0] === name);
    const wanted = misspelt ? ` with ${argumentCount(ARITIES.get(name)!)}` : '';
    const severity = name === 'goal' ? 'warning' : 'error';
    yield problem(severity, misspelt?.place ?? TOP, `the rulesheet has no "${name}"${wanted}.`);
  }
}

function* dependencyProblems(program: Program): Generator<Problem> {
  const { rules, relations } = program;
  const mostAllowed = {
    'role/1': FIXED,
    'init/1': FIXED,
    'legal/2': ON_STATE,
    'goal/2': ON_STATE,
    'terminal/0': ON_STATE,
  };
  for (const [key, allowed] of Object.entries(mostAllowed)) {
    for (const { head, body, place } of relations.get(key)?.rules ?? []) {
      for (const { term } of body.filter(readsRelation)) {
        const { depends } = relations.get(relationOf(term))!;
        if (depends <= allowed) continue;
        const source = depends === ON_MOVES ? 'does' : 'true';
        yield problem(
          'warning',
          place,
          `"${head[0]}" depends on "${source}", which is empty there.`,
        );
      }
    }
  }
  for (const { head, body, place } of rules) {
    const { stratum } = relations.get(relationOf(head))!;
    for (const { kind, term } of body.filter(readsRelation)) {
      const read = relations.get(relationOf(term))!;
      if (kind !== 'holds' && read.stratum === stratum) {
        const cause = `negation is not stratified: "${written(head)}" depends on itself through the negation of "${written(term)}".`;
        yield problem('error', place, cause);
      }
      if (kind !== 'holds' && term[0].includes(' copy ')) {
        const cause = `negation is stratified only rule by rule: "${written(head)}" depends on itself through the negation of "${written(term)}".`;
        yield problem('warning', place, cause);
      }
      if (read.rules.length === 0 && read.depends === FIXED && !isOurs(term[0])) {
        const cause = `"${term[0]}" with ${argumentCount(term.length - 1)} is never defined, so it never holds.`;
        yield problem('warning', place, cause);
      }
    }
  }
  const [tooHigh] = [...relations].find(([, { height }]) => height > LIMITS.chain) ?? [];
  if (tooHigh) {
    const cause = `more than the limit of ${LIMITS.chain} relations depend on one another in a row.`;
    yield problem('error', placeOf(program, tooHigh), cause);
  }
}

function* safetyProblems({ rules, dialect }: Program): Generator<Problem> {
  for (const rule of rules) {
    if (/^part | copy /.test(rule.head[0])) continue;
    // Other rules' callers may give the value, and ggp-base plays such sheets.
    const [relation, first, second] = rule.head;
    const answered = variablesOf(ANSWERS.has(relation) ? (second ?? first ?? []) : []);
    const given = variablesOf(second ? first : []);
    for (const variable of unsafeVariables(rule)) {
      const name = dialect === 'kif' ? variable : variable.slice(1);
      const cause = `the variable ${name} is unsafe: no positive condition gives it a value.`;
      const fatal = answered.has(variable) && !given.has(variable);
      yield problem(fatal ? 'error' : 'warning', rule.place, cause);
    }
  }
}

function* arityProblems({ rules }: Program): Generator<Problem> {
  const first = new Map<string, { arity: number; place: Place }>();
  function* visit(term: Term, kind: string, place: Place): Generator<Problem> {
    if (typeof term === 'string') return;
    const name = String(term[0]);
    const arity = term.length - 1;
    const earlier = first.get(kind + name);
    if (!earlier) first.set(kind + name, { arity, place });
    else if (earlier.arity !== arity && !ARITIES.has(name)) {
      const cause = `the ${kind} "${name}" has ${argumentCount(arity)} here, but ${earlier.arity} on line ${earlier.place.line}.`;
      yield problem('warning', place, cause);
    }
    for (const part of argumentsOf(term)) yield* visit(part, 'function', place);
  }
  for (const rule of rules) {
    for (const atom of atomsOf(rule)) yield* visit(atom, 'relation', rule.place);
  }
}

/** What can be seen to be wrong without playing, in the order of the text. */
export function checkProgram(program: Program): Problem[] {
  const checks = [keywordProblems, dependencyProblems, safetyProblems, arityProblems];
  const problems = checks.flatMap((check) => [...check(program)]);
  const distinct = new Map(problems.map((found) => [`${found.line} ${found.cause}`, found]));
  return [...distinct.values()].sort((a, b) => a.line - b.line || a.column - b.column);
}
