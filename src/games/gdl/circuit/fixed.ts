import { GdlError } from '../problem.js';
import { Facts } from '../reasoner/facts.js';
import type { Reasoner } from '../reasoner/reasoner.js';
import { FIXED } from '../rules/program.js';
import { readsRelation, relationOf, unsafeVariables } from '../rules/rule.js';
import type { Atom, Literal, Rule } from '../rules/rule.js';

/** The inference steps that listing one relation may take. */
const LISTING_WORK = 2_000_000;

/** The relations that are the same in every state. Most are listed once; the rest are asked. */
export class FixedRelations {
  private readonly lists = new Map<string, Facts | undefined>();
  /** These have answers only for arguments that the caller gives. */
  private readonly unsafe = new Set<string>();

  constructor(private readonly reasoner: Reasoner) {
    const { rules, relations } = reasoner.program;
    const relation = (rule: Rule) => relations.get(relationOf(rule.head))!;
    const fixed = rules.filter((rule) => relation(rule).depends === FIXED);
    for (const rule of fixed.sort((a, b) => relation(a).stratum - relation(b).stratum)) {
      const body = rule.body.map((literal) =>
        literal.kind === 'holds' && this.isUnsafe(literal.term)
          ? { ...literal, kind: 'fails' as const }
          : literal,
      );
      if (unsafeVariables({ ...rule, body }).length > 0) this.unsafe.add(relationOf(rule.head));
    }
  }

  has(literal: Literal): boolean {
    const relation = this.reasoner.program.relations.get(relationOf(literal.term));
    return !readsRelation(literal) || relation?.depends === FIXED;
  }

  isUnsafe(atom: Atom): boolean {
    return this.unsafe.has(relationOf(atom));
  }

  /** Whether a condition can give its variables their values by going through a list. */
  isListed(literal: Literal): boolean {
    return (
      literal.kind === 'holds' && (!this.has(literal) || this.list(literal.term) !== undefined)
    );
  }

  /** Undefined for a relation that is unsafe or too large. */
  list(atom: Atom): Facts | undefined {
    const key = relationOf(atom);
    if (!this.lists.has(key))
      this.lists.set(key, this.isUnsafe(atom) ? undefined : this.collect(atom));
    return this.lists.get(key);
  }

  private collect([name, ...parts]: Atom): Facts | undefined {
    const { prover, store } = this.reasoner;
    const facts = new Facts(store);
    try {
      const ask = prover.question([name, ...parts.map((_, at) => `?${at}`)], LISTING_WORK);
      for (const fact of ask()) facts.add(fact);
    } catch (error) {
      if (error instanceof GdlError) return undefined;
      throw error;
    }
    return facts;
  }
}
