import { Facts } from '../reasoner/facts.js';
import { build, match, Scope, type Pattern, type Values } from '../reasoner/pattern.js';
import type { Reasoner } from '../reasoner/reasoner.js';
import { chain, compileArithmetic, compileTest, filter } from '../reasoner/steps.js';
import type { Link, Step } from '../reasoner/steps.js';
import type { Store } from '../reasoner/store.js';
import { allIn, needs, relationOf } from '../rules/rule.js';
import type { Literal, Rule } from '../rules/rule.js';
import { variablesOf } from '../syntax/term.js';
import { MOST, Uncompilable, type Job } from './budget.js';
import { Counters } from './counting.js';
import { FixedRelations } from './fixed.js';
import { Instances } from './instances.js';
import { DOMAIN, splitRules } from './split.js';

const STEPS_PER_SLICE = 20_000;

/** A rule, compiled to start from one of its conditions. */
interface Trigger {
  pattern: Pattern;
  values: Values;
  run: Step;
}

/** The atoms of one relation that may hold, and the rules that read it. */
interface Channel {
  facts: Facts;
  triggers: Trigger[];
  /** Triggers with no variable, by their atom: a sheet may have thousands of them. */
  exact: Map<number, Trigger[]>;
}

/**
 * Finds every atom that might hold in some state by ignoring negations of what changes, and with
 * them every instance of every rule. Atoms are taken from a queue one at a time and joined with
 * those taken before, so each instance is met exactly once.
 */
class Grounder {
  private readonly store: Store;
  private readonly channels = new Map<string, Channel>();
  private readonly fixed: FixedRelations;
  private readonly queue: { atom: number; channel: Channel }[] = [];
  private readonly counters: Counters;
  private steps = 0;
  /** The atom that is being joined. */
  private current = 0;

  constructor(
    private readonly reasoner: Reasoner,
    private readonly instances: Instances,
  ) {
    this.store = reasoner.store;
    this.counters = new Counters(this.store, instances);
    this.fixed = new FixedRelations(reasoner);
  }

  *run(rules: Rule[]): Job<void> {
    const starters: Trigger[] = [];
    for (const rule of splitRules(rules, this.fixed)) {
      const moving = rule.body.filter(
        (literal) => literal.kind === 'holds' && !this.fixed.has(literal),
      );
      if (moving.length === 0) starters.push(this.compile(rule));
      for (const literal of moving) this.listen(rule, literal);
      yield;
    }
    for (const { run, values } of starters) {
      run(values);
      yield;
    }
    const truth = this.store.add('true');
    for (const fact of this.reasoner.initial()) {
      this.reach(build(this.store, [truth, fact], []), this.channel('true/1'));
    }
    for (let at = 0, pause = 0; at < this.queue.length; at++) {
      this.join(this.queue[at].atom, this.queue[at].channel);
      if (this.steps < pause) continue;
      pause = this.steps + STEPS_PER_SLICE;
      yield;
    }
    this.counters.close();
  }

  private join(atom: number, { facts, triggers, exact }: Channel): void {
    facts.add(atom);
    this.current = atom;
    this.spend(triggers.length + 1);
    for (const { pattern, values, run } of triggers) {
      if (match(this.store.cells, pattern, atom, values)) run(values);
    }
    if (exact.size > 0) for (const { values, run } of exact.get(atom) ?? []) run(values);
  }

  private reach(atom: number, channel: Channel): number {
    const number = this.instances.numberOf(atom);
    if (this.instances.markPossible(number)) this.queue.push({ atom, channel });
    return number;
  }

  private channel(key: string): Channel {
    if (!this.channels.has(key)) {
      this.channels.set(key, { facts: new Facts(this.store), triggers: [], exact: new Map() });
    }
    return this.channels.get(key)!;
  }

  private listen(rule: Rule, literal: Literal): void {
    const { triggers, exact } = this.channel(relationOf(literal.term));
    const trigger = this.compile(rule, literal);
    if (typeof trigger.pattern !== 'number') triggers.push(trigger);
    else if (exact.has(trigger.pattern)) exact.get(trigger.pattern)!.push(trigger);
    else exact.set(trigger.pattern, [trigger]);
  }

  private compile(rule: Rule, first?: Literal): Trigger {
    const scope = new Scope(this.store);
    const pattern = first ? scope.pattern(first.term) : 0;
    if (rule.body.some(({ kind }) => kind === 'count')) {
      return { pattern, run: this.counting(rule, scope), values: scope.newValues() };
    }
    /** For each condition that changes, the atom that it has in the instance at hand. */
    const atoms = rule.body.map(() => 0);
    const waiting = new Set(rule.body.filter((literal) => literal !== first));
    const links: Link[] = [];
    while (waiting.size > 0) {
      const literal = this.nextLiteral(waiting, scope);
      waiting.delete(literal);
      const at = rule.body.indexOf(literal);
      links.push(this.link(literal, scope, atoms, at, first && at < rule.body.indexOf(first)));
    }
    if (!scope.knows(rule.head)) throw new Uncompilable('a rule is unsafe');
    const run = chain(links, this.conclusion(rule, first, scope, atoms));
    return { pattern, values: scope.newValues(), run };
  }

  /** Tests come first, then the condition that seems to have the fewest solutions. */
  private nextLiteral(waiting: Set<Literal>, scope: Scope): Literal {
    const costs = [...waiting].map((literal) => ({ literal, cost: this.costOf(literal, scope) }));
    const best = costs.reduce((a, b) => (b.cost < a.cost ? b : a));
    if (best.cost === Infinity) throw new Uncompilable('a rule is unsafe');
    return best.literal;
  }

  private costOf(literal: Literal, { bound }: Scope): number {
    if (literal.kind !== 'holds') return allIn(needs(literal), bound) ? 0 : Infinity;
    const all = variablesOf(literal.term);
    const open = [...all].filter((variable) => !bound.has(variable)).length;
    if (open === 0) return 0;
    if (!this.fixed.isListed(literal))
      return this.fixed.isUnsafe(literal.term) ? Infinity : 1e12 * open;
    const size = this.fixed.has(literal) ? this.fixed.list(literal.term)!.size : 8 ** all.size;
    return size ** (open / all.size) * (open === all.size ? 4 : 1);
  }

  private spend(steps: number): void {
    if ((this.steps += steps) > MOST.joinSteps) throw new Uncompilable('its joins are too large');
  }

  /** A condition on a fixed relation that has no list. */
  private ask(literal: Literal, scope: Scope): Link {
    const { prover } = this.reasoner;
    const link = prover.condition(literal, scope);
    return (next) => {
      const run = link(next);
      return (values) => {
        this.spend(1 + prover.budget.spent);
        prover.budget.start(MOST.joinSteps / 10);
        return run(values);
      };
    };
  }

  /** `earlier`: it stands before the trigger, so the instance in which both share an atom is its. */
  private link(
    literal: Literal,
    scope: Scope,
    atoms: number[],
    at: number,
    earlier?: boolean,
  ): Link {
    const { store } = this;
    const { kind, term } = literal;

    if (kind === 'test') return filter(compileTest(term, scope));
    if (kind === 'compute') return filter(compileArithmetic(term, scope));
    const fixed = this.fixed.has(literal);
    const facts = fixed ? this.fixed.list(term) : this.channel(relationOf(term)).facts;
    if (!facts) return this.ask(literal, scope);
    if (scope.knows(term)) {
      const whole = scope.pattern(term);
      if (fixed)
        return filter(
          (values) => facts.has(build(store, whole, values, false)) === (kind === 'holds'),
        );
      if (kind === 'fails') return (next) => next;
      return filter((values) => {
        const atom = (atoms[at] = build(store, whole, values, false));
        return facts.has(atom) && !(earlier && atom === this.current);
      });
    }
    const lookup = facts.lookup(term, scope);
    const pattern = scope.pattern(term);
    return (next) => (values) => {
      const found = lookup(values);
      this.spend(found.length);
      for (const atom of found) {
        if ((earlier && atom === this.current) || !match(store.cells, pattern, atom, values))
          continue;
        atoms[at] = atom;
        next(values);
      }
      return false;
    };
  }

  private counting({ head }: Rule, scope: Scope): Step {
    const group = head.slice(0, -1).map((part) => scope.pattern(part));
    const channel = this.channel(relationOf(head));
    return (values) => {
      const parts = group.map((part) => build(this.store, part, values));
      this.reach(this.counters.add(parts, this.current), channel);
      return false;
    };
  }

  /** Records an instance, and makes its head possible. */
  private conclusion(rule: Rule, first: Literal | undefined, scope: Scope, atoms: number[]): Step {
    const { store, instances } = this;
    const [name, ...rest] = rule.head;
    const head = scope.pattern(rule.head);
    const channel = this.channel(relationOf(rule.head));
    const conditions = rule.body.filter(
      (literal) => !this.fixed.has(literal) && !literal.term[0].startsWith(DOMAIN),
    );
    const kept = name.startsWith(DOMAIN) ? [] : conditions;
    const held = kept
      .filter(({ kind }) => kind === 'holds')
      .map((literal) => rule.body.indexOf(literal));
    const failed = kept
      .filter(({ kind }) => kind === 'fails')
      .map(({ term }) => scope.pattern(term));
    const trigger = first ? rule.body.indexOf(first) : -1;
    const input = INPUTS.get(relationOf(rule.head));
    const echo = input && {
      pattern: scope.pattern([input, ...rest]),
      channel: this.channel(`${input}/${rest.length}`),
    };
    return (values) => {
      this.steps++;
      const queued = this.queue.length;
      instances.begin(this.reach(build(store, head, values), channel), kept.length);
      for (const at of held)
        instances.push(2 * instances.numberOf(at === trigger ? this.current : atoms[at]));
      for (const pattern of failed)
        instances.push(2 * instances.numberOf(build(store, pattern, values)) + 1);
      if (echo && this.queue.length > queued)
        this.reach(build(store, echo.pattern, values), echo.channel);
      return false;
    };
  }
}

/** What may be next may be true, and what may be legal may be done. */
const INPUTS = new Map([
  ['next/1', 'true'],
  ['legal/2', 'does'],
]);

export function* ground(reasoner: Reasoner, rules: Rule[], mostAtoms: number): Job<Instances> {
  const instances = new Instances(mostAtoms);
  yield* new Grounder(reasoner, instances).run(rules);
  return instances;
}
