import { GdlError } from '../problem.js';
import { Reasoner } from '../reasoner/reasoner.js';
import { FIXED, type Program } from '../rules/program.js';
import { range, type Evidence } from './drawing.js';
import { groupByKind, rowOf, type Row } from './row.js';

/** In inference steps. A board's neighbours take a few thousand; arithmetic may take any number. */
const WORK_FOR_ONE = 40_000;
const WORK_FOR_ALL = 400_000;

const KEYWORDS = /^(role|init|base|input|legal|next|goal|sees)\//;

/** Lists the relations that no state changes, each when it is first asked for. */
export function fixedFacts(program: Program): Evidence['fixed'] {
  const listed = new Map<string, Row[][]>();
  let reasoner: Reasoner | undefined;
  let work = 0;

  function list(name: string, arity: number): Row[][] {
    if (work > WORK_FOR_ALL) return [];
    const { prover, store } = (reasoner ??= new Reasoner(program));
    try {
      const facts = prover.question([name, ...range(arity).map((at) => `?${at}`)], WORK_FOR_ONE)();
      return [...groupByKind(facts.map((fact) => rowOf(store.term(fact)))).values()];
    } catch (error) {
      if (error instanceof GdlError) return [];
      throw error;
    } finally {
      work += prover.budget.spent;
    }
  }

  return (fewest, most) =>
    [...program.relations].flatMap(([key, { depends, rules }]) => {
      if (depends !== FIXED || rules.length === 0 || KEYWORDS.test(key)) return [];
      const [name, ...places] = rules[0].head;
      if (places.length < fewest || places.length > most) return [];
      if (!listed.has(key)) listed.set(key, list(name, places.length));
      return listed.get(key)!;
    });
}
