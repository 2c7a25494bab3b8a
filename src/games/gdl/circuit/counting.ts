import { build } from '../reasoner/pattern.js';
import type { Store } from '../reasoner/store.js';
import { relate, type Program } from '../rules/program.js';
import type { Atom, Literal, Rule } from '../rules/rule.js';
import { Uncompilable } from './budget.js';
import type { Instances } from './instances.js';

const MOST_COUNTS_IN_A_RULE = 6;

/**
 * Moves each count into a rule of its own, `count(Given, N) :- fact, N counts fact`, which gives
 * the numbers from 1 up. A copy of the counting rule deals with there being nothing to count.
 */
export function isolateCounts(program: Program): Program {
  const added: Rule[] = [];
  const optionsFor = (literal: Literal, { place }: Rule): Literal[][] => {
    if (literal.kind !== 'count') return [[literal]];
    const { term, given, result } = literal;
    const fact: Literal = { kind: 'holds', term };
    const [count, some] = ['count', 'some'].map((name): Atom => [
      `${name} ${added.length}`,
      ...given,
    ]);
    added.push({ head: [...count, '? n'], body: [fact, { ...literal, result: '? n' }], place });
    added.push({ head: some, body: [fact], place });
    const isZero: Literal = { kind: 'compute', term: ['plus', '0', result] };
    return [[{ kind: 'holds', term: [...count, result] }], [{ kind: 'fails', term: some }, isZero]];
  };
  const rules = program.rules.flatMap((rule) => {
    const counts = rule.body.filter(({ kind }) => kind === 'count').length;
    if (counts === 0) return [rule];
    if (counts > MOST_COUNTS_IN_A_RULE) throw new Uncompilable('a rule has too many counts');
    let bodies: Literal[][] = [[]];
    for (const options of rule.body.map((literal) => optionsFor(literal, rule))) {
      bodies = bodies.flatMap((body) => options.map((option) => [...body, ...option]));
    }
    return bodies.map((body) => ({ ...rule, body }));
  });
  if (added.length === 0) return program;
  return { ...program, rules: [...rules, ...added], relations: relate([...rules, ...added]) };
}

/** Grounds counts: for each group of facts, a chain of atoms "exactly N of those so far hold". */
export class Counters {
  /** By the group's term: the parts of its head before the number, and the chain's last link. */
  private readonly groups = new Map<number, { head: number[]; exactly: number[] }>();
  private names = 0;

  constructor(
    private readonly store: Store,
    private readonly instances: Instances,
  ) {}

  /** Adds a fact to the group, and returns the atom for the highest count, which is now possible. */
  add(head: number[], fact: number): number {
    const key = build(this.store, head, []);
    const before = this.groups.get(key)?.exactly ?? [this.atom([])];
    const holds = 2 * this.instances.numberOf(fact);
    const exactly = [...before, 0].map((_, count) =>
      this.atom(
        ...(count < before.length ? [[2 * before[count], holds + 1]] : []),
        ...(count > 0 ? [[2 * before[count - 1], holds]] : []),
      ),
    );
    this.groups.set(key, { head, exactly });
    return this.result(head, before.length);
  }

  /** Defines the counts, once no more facts can come. */
  close(): void {
    for (const { head, exactly } of this.groups.values()) {
      for (let count = 1; count < exactly.length; count++) {
        this.define(this.instances.numberOf(this.result(head, count)), [2 * exactly[count]]);
      }
    }
  }

  private result(head: number[], count: number): number {
    return build(this.store, [...head, this.store.add(String(count))], []);
  }

  private atom(...bodies: number[][]): number {
    const number = this.instances.numberOf(this.store.add(`exactly ${++this.names}`));
    for (const body of bodies) this.define(number, body);
    return number;
  }

  private define(head: number, body: number[]): void {
    this.instances.begin(head, body.length);
    for (const condition of body) this.instances.push(condition);
  }
}
