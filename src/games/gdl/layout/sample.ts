import { pick, seededRandom } from '../../../match/random.js';
import { GdlError } from '../problem.js';
import { Reasoner } from '../reasoner/reasoner.js';
import type { Program } from '../rules/program.js';
import { symbolsOf, type Term } from '../syntax/term.js';

const PLAYOUTS = 6;
const MOST_STEPS = 240;
/** Counted in inference steps and not in time, so that every machine draws the same board. */
const MOST_WORK = 1_500_000;

/** A fact or a move, with nested terms laid flat: `(at (cell 1 2) x)` has `cell 1 2 x`. */
export interface Row {
  /** The name and the number of symbols after it. */
  kind: string;
  name: string;
  values: string[];
}

export interface SampledStep {
  before: Row[];
  moves: { role: string; move: Row }[];
  after: Row[];
}

/** What a few random games show of a rulesheet. */
export interface Sample {
  roles: string[];
  initial: Row[];
  steps: SampledStep[];
  /** Every fact and every legal move that was met, once each. */
  facts: Row[];
  moves: Row[];
  /** The facts that `base` declares, if the sheet has it. */
  declared: Row[];
}

export function rowOf(term: Term): Row {
  const [name, ...values] = symbolsOf(term);
  return { kind: `${name}/${values.length}`, name, values };
}

export function groupByKind(rows: Iterable<Row>): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    if (!groups.has(row.kind)) groups.set(row.kind, []);
    groups.get(row.kind)!.push(row);
  }
  return groups;
}

export function sampleGames(program: Program): Sample {
  const reasoner = new Reasoner(program);
  const random = seededRandom(1);
  const [facts, moves] = [new Map<number, Row>(), new Map<number, Row>()];
  const rowsOf = (ids: number[], met: Map<number, Row>) =>
    ids.map((id) => met.get(id) ?? met.set(id, rowOf(reasoner.store.term(id))).get(id)!);
  const roles = reasoner.roles.map((role) => String(reasoner.store.term(role)));
  const initial = reasoner.initial();
  const steps: SampledStep[] = [];
  let declared: Row[] = [];
  let work = 0;
  const counted = <Answer>(answer: Answer) => ((work += reasoner.prover.budget.spent), answer);

  try {
    for (let playout = 0; playout < PLAYOUTS; playout++) {
      let state = initial;
      while (steps.length < MOST_STEPS && work < MOST_WORK) {
        reasoner.enter(state);
        if (counted(reasoner.isTerminal())) break;
        const legal = roles.map((_, seat) => counted(reasoner.legal(seat)));
        if (legal.every(({ length }) => length === 0)) break;
        rowsOf(legal.flat(), moves);
        const chosen = legal.map((options) => pick(options, random));
        const before = rowsOf(state, facts);
        state = counted(reasoner.next(chosen));
        const made = roles.flatMap((role, seat) =>
          chosen[seat] ? [{ role, move: moves.get(chosen[seat])! }] : [],
        );
        steps.push({ before, moves: made, after: rowsOf(state, facts) });
      }
    }
    declared = rowsOf(reasoner.lastArguments(['base', '?fact'])(), new Map());
  } catch (error) {
    // The match reports the fault if it gets that far; the board is drawn from what was seen.
    if (!(error instanceof GdlError)) throw error;
  }
  const first = rowsOf(initial, facts);
  return {
    roles,
    initial: first,
    steps,
    facts: [...facts.values()],
    moves: [...moves.values()],
    declared,
  };
}
