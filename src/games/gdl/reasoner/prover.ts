import { LIMITS } from '../limits.js';
import { GdlError, type Place } from '../problem.js';
import { ON_MOVES, ON_STATE, placeOf, type Program, type Relation } from '../rules/program.js';
import { allIn, needs, relationOf, type Atom, type Literal, type Rule } from '../rules/rule.js';
import { isVariable, variablesOf, type Term } from '../syntax/term.js';
import { Facts, type Lookup } from './facts.js';
import { build, match, Scope, type Pattern, type Values } from './pattern.js';
import { Budget, chain, compileArithmetic, compileTest, filter } from './steps.js';
import type { Link, Step } from './steps.js';
import { Overrun, type Store } from './store.js';
import { Tables, type Procedure, type Table } from './tables.js';

/** Stands in a call for an argument that has no value yet. */
const FREE = ' free';

interface Clause {
  head: Pattern;
  body: Step;
  blank: Values;
  place: Place;
}

const isFact = ({ head, body }: Rule) => body.length === 0 && variablesOf(head).size === 0;

/**
 * Answers questions from the top down, as sheets are written to be read, and remembers each
 * answer for as long as it holds. A relation is compiled once for each way in which it is called.
 */
export class Prover {
  readonly budget = new Budget();
  private readonly tables = new Tables(this.budget);
  private readonly facts = new Map<string, Facts>();
  private readonly derived = new Map<string, Rule[]>();
  private readonly procedures = new Map<string, Procedure>();
  /** The table that the running clause adds its answers to. */
  private filling!: Table;
  private place?: Place;

  constructor(
    private readonly program: Program,
    private readonly store: Store,
  ) {}

  /** Takes `true` atoms. */
  setState(atoms: readonly number[]): void {
    this.setMoves([]);
    this.replace('true/1', atoms, ON_STATE);
  }

  /** Takes `does` atoms. */
  setMoves(atoms: readonly number[]): void {
    this.replace('does/2', atoms, ON_MOVES);
  }

  /** Prepares a question, whose answers are the facts that match the atom. */
  question(atom: Atom, work: number = LIMITS.work): () => number[] {
    const scope = new Scope(this.store);
    const lookup = this.lookup(atom, scope);
    const pattern = scope.pattern(atom);
    const values = scope.newValues();
    return () => {
      this.budget.start(work);
      this.place = undefined;
      try {
        return lookup(values).filter((fact) => match(this.store.cells, pattern, fact, values));
      } catch (error) {
        this.tables.reset();
        if (!(error instanceof Overrun || error instanceof RangeError)) throw error;
        const cause = error instanceof Overrun ? error.message : 'its conditions nest too deeply';
        const place = this.place ?? placeOf(this.program, relationOf(atom));
        throw new GdlError(place, `this rule seems to derive without end: ${cause}.`);
      }
    };
  }

  /** Compiles one condition. The grounder uses this for joins of its own. */
  condition(literal: Literal, scope: Scope, caller?: Relation): Link {
    const { kind, term } = literal;
    if (kind === 'test') return filter(compileTest(term, scope));
    if (kind === 'compute') return filter(compileArithmetic(term, scope));
    const lookup = this.lookup(term, scope, caller);
    if (kind === 'holds') return this.scan(lookup, term, scope);
    const scan = scope.briefly(() => this.scan(lookup, term, scope));
    if (literal.kind !== 'count') {
      const exists = scan(() => true);
      return filter((values) => !exists(values));
    }
    const result = scope.pattern(literal.result);
    return filter((values) => {
      let count = 0;
      scan(() => ++count < 0)(values);
      const id = this.store.add(String(count));
      return match(this.store.cells, result, id, values);
    });
  }

  private replace(relation: string, atoms: readonly number[], depends: number): void {
    const facts = this.factsOf(relation);
    facts.clear();
    for (const atom of atoms) facts.add(atom);
    this.tables.forget(depends);
  }

  private factsOf(key: string): Facts {
    let facts = this.facts.get(key);
    if (!facts) {
      this.facts.set(key, (facts = new Facts(this.store)));
      const rules = this.program.relations.get(key)?.rules ?? [];
      for (const { head } of rules.filter(isFact)) facts.add(this.store.add(head));
    }
    return facts;
  }

  private rulesOf(key: string): Rule[] {
    if (!this.derived.has(key)) {
      const rules = this.program.relations.get(key)?.rules ?? [];
      this.derived.set(
        key,
        rules.filter((rule) => !isFact(rule)),
      );
    }
    return this.derived.get(key)!;
  }

  private lookup(atom: Atom, scope: Scope, caller?: Relation): Lookup {
    const key = relationOf(atom);
    if (this.rulesOf(key).length === 0) return this.factsOf(key).lookup(atom, scope);
    const relation = this.program.relations.get(key)!;
    // A recursive call that wraps its arguments could ask ever larger questions.
    const grows = (part: Term) =>
      relation.stratum === caller?.stratum && !isVariable(part) && variablesOf(part).size > 0;
    const given = atom.map((part) => scope.knows(part) && !grows(part));
    const call = scope.pattern(atom.map((part, at) => (given[at] ? part : FREE)));
    const procedure = this.procedure(key, given);
    return (values) => this.tables.answers(procedure, build(this.store, call, values));
  }

  private procedure(key: string, given: boolean[]): Procedure {
    const name = `${key} ${given}`;
    let procedure = this.procedures.get(name);
    if (procedure) return procedure;
    let clauses: Clause[] | undefined;
    const ground = given.every(Boolean);
    procedure = {
      relation: this.program.relations.get(key)!,
      ground,
      fill: (table) => {
        clauses ??= this.compile(key, given);
        const { filling, place } = this;
        this.filling = table;
        this.budget.spend(clauses.length);
        for (const clause of clauses) {
          const values = clause.blank.slice();
          this.place = clause.place;
          if (match(this.store.cells, clause.head, table.call, values) && clause.body(values))
            break;
        }
        this.filling = filling;
        this.place = place;
      },
    };
    this.procedures.set(name, procedure);
    return procedure;
  }

  private compile(key: string, given: boolean[]): Clause[] {
    const relation = this.program.relations.get(key)!;
    const clause = (head: Atom, place: Place, linksIn: (scope: Scope) => Link[]): Clause[] => {
      const scope = new Scope(this.store);
      const input = scope.pattern(head.map((part, at) => (given[at] ? part : FREE)));
      const links = linksIn(scope);
      // An unsafe rule answers only a caller that gives its unsafe variables their values.
      if (!scope.knows(head)) return [];
      const output = scope.pattern(head);
      const body = chain(links, (values) =>
        this.tables.add(this.filling, build(this.store, output, values)),
      );
      return [{ head: input, body, blank: scope.newValues(), place }];
    };
    const clauses = this.rulesOf(key).flatMap(({ head, body, place }) =>
      clause(head, place, (scope) => this.links(body, scope, relation)),
    );
    const facts = this.factsOf(key);
    if (facts.size === 0) return clauses;
    const [{ head, place }] = relation.rules;
    const any: Atom = [head[0], ...head.slice(1).map((_, at) => `?${at}`)];
    const listed = clause(any, place, (scope) => [this.scan(facts.lookup(any, scope), any, scope)]);
    return [...listed, ...clauses];
  }

  /** Keeps the written order, but tests as early as possible and starts from the moves. */
  private links(body: Literal[], scope: Scope, caller: Relation): Link[] {
    const waiting = new Map(body.map((literal) => [literal, needs(literal)]));
    const links: Link[] = [];
    while (waiting.size > 0) {
      const rest = [...waiting.keys()];
      const ready = rest.filter((literal) => allIn(waiting.get(literal)!, scope.bound));
      const isCheap = ({ kind, term }: Literal) =>
        kind === 'test' || (scope.knows(term) && this.rulesOf(relationOf(term)).length === 0);
      const literal =
        ready.find(isCheap) ?? ready.find(({ term }) => term[0] === 'does') ?? ready[0] ?? rest[0];
      waiting.delete(literal);
      links.push(this.condition(literal, scope, caller));
    }
    return links;
  }

  private scan(lookup: Lookup, atom: Atom, scope: Scope): Link {
    const { store, budget } = this;
    const pattern = scope.pattern(atom);
    return (next) => (values) => {
      const facts = lookup(values);
      // A recursive relation's list grows while it is read.
      for (let at = 0; at < facts.length; at++) {
        budget.spend(1);
        if (match(store.cells, pattern, facts[at], values) && next(values)) return true;
      }
      return false;
    };
  }
}
