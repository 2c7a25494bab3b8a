import { LIMITS } from '../limits.js';
import { GdlError, type Place } from '../problem.js';
import { argumentsOf, headOf, isVariable, variablesOf } from '../syntax/term.js';
import type { Sentence, Term } from '../syntax/term.js';
import { ARITHMETIC, COMPARISONS } from './arithmetic.js';
import type { Atom, Literal, Rule } from './rule.js';

const KEYWORDS = new Set(
  'role init true next legal does goal terminal base input sees not or and distinct'.split(' '),
);
const CONNECTIVES = new Set(['not', 'or', 'and', 'distinct', '<=']);

/** Past this many copies of a rule, a further `or` becomes a relation of its own. */
const MOST_COPIES = 32;

/** Keywords may have any case; every other name keeps its own. */
function nameOf(term: Term): string | undefined {
  const name = headOf(term);
  if (typeof name !== 'string' || isVariable(name)) return undefined;
  return KEYWORDS.has(name.toLowerCase()) ? name.toLowerCase() : name;
}

/** Turns one sentence into rules whose bodies are plain conjunctions. */
class Flattener {
  readonly rules: Rule[] = [];
  private place!: Place;
  private parts = 0;

  constructor(private readonly isBuiltIn: (name: string) => boolean) {}

  add({ term, place }: Sentence): void {
    this.place = place;
    const isRule = typeof term !== 'string' && term[0] === '<=';
    const [head, ...body] = isRule ? argumentsOf(term) : [term];
    if (head === undefined) this.fail('this rule has no head.');
    const atom = this.atom(head);
    if (CONNECTIVES.has(atom[0])) this.fail(`"${atom[0]}" cannot be a fact or the head of a rule.`);
    this.define(atom, body);
  }

  private define(head: Atom, conditions: Term[]): void {
    for (const body of this.conjunction(conditions, false, head)) {
      if (body.length > LIMITS.conditions) this.failLength();
      this.rules.push({ head, body, place: this.place });
    }
  }

  private conjunction(parts: Term[], negated: boolean, outside: Term): Literal[][] {
    if (parts.length > LIMITS.conditions) this.failLength();
    let bodies: Literal[][] = [[]];
    parts.forEach((part, index) => {
      const context = [outside, parts.slice(0, index), parts.slice(index + 1)];
      let options = this.alternatives(part, negated, context);
      if (bodies.length > 1 && options.length > 1 && bodies.length * options.length > MOST_COPIES) {
        const head = this.newHead(sharedVariables(part, context));
        for (const body of options) this.rules.push({ head, body, place: this.place });
        options = [[{ kind: 'holds', term: head }]];
      }
      bodies = bodies.flatMap((body) => options.map((option) => [...body, ...option]));
    });
    return bodies;
  }

  private alternatives(term: Term, negated: boolean, outside: Term): Literal[][] {
    const name = nameOf(term);
    const parts = argumentsOf(term);
    const test = this.test(term, negated);
    if (test) return [[{ kind: 'test', term: test }]];
    if (name === 'not') {
      if (parts.length !== 1) this.fail('"not" takes one condition.');
      return this.alternatives(parts[0], !negated, outside);
    }
    if (name === 'and' || name === 'or') {
      if ((name === 'and') !== negated) return this.conjunction(parts, negated, outside);
      return parts.flatMap((part) => this.alternatives(part, negated, outside));
    }
    if (name === '<=') this.fail('a rule stands inside this rule; a ")" is missing before it.');
    const atom = this.atom(term);
    if (this.isBuiltIn(atom[0])) {
      if (!negated) return [[this.builtIn(atom, outside)]];
      const head = this.newHead([...variablesOf(atom)]);
      this.define(head, [atom]);
      return [[{ kind: 'fails', term: head }]];
    }
    return [[{ kind: negated ? 'fails' : 'holds', term: atom }]];
  }

  /** The condition without `not`, if it does nothing but compare terms. */
  private test(term: Term, negated: boolean): Atom | undefined {
    const name = nameOf(term);
    const parts = argumentsOf(term);
    if (name === 'distinct' || (name === 'same' && this.isBuiltIn(name))) {
      if (parts.length !== 2) this.fail(`"${name}" takes two terms.`);
      return [(name === 'same') === negated ? 'distinct' : 'same', ...parts];
    }
    if (name === 'not' && parts.length === 1) return this.test(parts[0], !negated);
    if (name !== 'and' && name !== 'or') return undefined;
    const tests = parts.map((part) => this.test(part, negated));
    if (!tests.every((test) => test !== undefined)) return undefined;
    return [(name === 'and') === negated ? 'or' : 'and', ...tests];
  }

  private builtIn(atom: Atom, outside: Term): Literal {
    if (ARITHMETIC.has(atom[0])) {
      return { kind: 'compute', term: COMPARISONS.has(atom[0]) ? [...atom, '1'] : atom };
    }
    if (atom.length !== 4) this.fail('"countofall" takes a term, a condition and a result.');
    const [, counted, condition, result] = atom;
    const given = sharedVariables([counted, condition], outside);
    const term = this.newHead([...variablesOf([given, counted])]);
    this.define(term, [condition]);
    return { kind: 'count', term, given, result };
  }

  private atom(term: Term): Atom {
    const name = nameOf(term);
    if (name === undefined)
      this.fail('a fact or condition must start with the name of a relation.');
    argumentsOf(term).forEach((part) => this.checkArgument(part));
    // To ggp-base's prover `(p)` and `p` are two relations.
    const bracketed = typeof term !== 'string' && term.length === 1 && !KEYWORDS.has(name);
    return [bracketed ? `(${name})` : name, ...argumentsOf(term)];
  }

  private checkArgument(term: Term): void {
    if (typeof term === 'string') return;
    if (term[0] === '<=') this.fail('a rule stands inside this term; a ")" is missing before it.');
    if (nameOf(term) === undefined) this.fail('a term in brackets must start with a name.');
    term.forEach((part) => this.checkArgument(part));
  }

  private newHead(variables: string[]): Atom {
    return [`part ${++this.parts}`, ...variables];
  }

  private failLength(): never {
    this.fail(`this rule has more than the limit of ${LIMITS.conditions} conditions.`);
  }

  private fail(cause: string): never {
    throw new GdlError(this.place, cause);
  }
}

function sharedVariables(term: Term, outside: Term): string[] {
  const known = variablesOf(outside);
  return [...variablesOf(term)].filter((variable) => known.has(variable));
}

/** With `builtIns`, arithmetic, `same` and `countofall` work unless the sheet defines them. */
export function flatten(sentences: Sentence[], builtIns: boolean): Rule[] {
  const defined = new Set(
    sentences.map(({ term }) => nameOf(term[0] === '<=' ? (term[1] ?? '') : term)),
  );
  const known = (name: string) => ARITHMETIC.has(name) || name === 'same' || name === 'countofall';
  const flattener = new Flattener((name) => builtIns && known(name) && !defined.has(name));
  for (const sentence of sentences) flattener.add(sentence);
  return flattener.rules;
}
