import { pick, seededRandom } from '../../../match/random.js';
import { GdlError } from '../problem.js';
import { Reasoner } from '../reasoner/reasoner.js';
import type { Program } from '../rules/program.js';
import { spellingOf } from '../syntax/sheet.js';
import { groupByKind, rowOf, type Row } from './row.js';

const PLAYOUTS = 6;
const MOST_STEPS = 240;
/** Counted in inference steps and not in time, so that every machine draws the same board. */
const MOST_WORK = 1_500_000;

export interface SampledStep {
  before: Row[];
  /** For each role that moved: its move, and all that it could have made. */
  moves: { role: string; move: Row; legal: Row[] }[];
  after: Row[];
}

/** What a few random games show of a rulesheet. */
export interface Sample {
  roles: string[];
  initial: Row[];
  steps: SampledStep[];
  /** The last step of each game that came to its end. */
  endings: SampledStep[];
  /** Every fact and every legal move that was met, once each. */
  facts: Row[];
  moves: Row[];
  /** The facts that `base` declares, if the sheet has it. */
  declared: Row[];
}

export function sampleGames(program: Program): Sample {
  const reasoner = new Reasoner(program);
  const { print } = spellingOf(program.dialect);
  const random = seededRandom(1);
  const [facts, moves] = [new Map<number, Row>(), new Map<number, Row>()];
  const rowsOf = (ids: number[], met: Map<number, Row>) =>
    ids.map((id) => met.get(id) ?? met.set(id, rowOf(reasoner.store.term(id), print)).get(id)!);
  const roles = reasoner.roles.map((role) => String(reasoner.store.term(role)));
  const initial = reasoner.initial();
  const steps: SampledStep[] = [];
  const endings: SampledStep[] = [];
  let declared: Row[] = [];
  let work = 0;
  const counted = <Answer>(answer: Answer) => ((work += reasoner.prover.budget.spent), answer);

  try {
    for (let playout = 0; playout < PLAYOUTS; playout++) {
      let state = initial;
      while (steps.length < MOST_STEPS && work < MOST_WORK) {
        reasoner.enter(state);
        if (counted(reasoner.isTerminal())) {
          endings.push(...steps.slice(-1));
          break;
        }
        const legal = roles.map((_, seat) => counted(reasoner.legal(seat)));
        if (legal.every(({ length }) => length === 0)) break;
        const offered = legal.map((options) => rowsOf(options, moves));
        const chosen = legal.map((options) => pick(options, random));
        const before = rowsOf(state, facts);
        state = counted(reasoner.next(chosen));
        const made = roles.flatMap((role, seat) =>
          chosen[seat] ? [{ role, move: moves.get(chosen[seat])!, legal: offered[seat] }] : [],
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
    endings,
    facts: [...facts.values()],
    moves: [...moves.values()],
    declared,
  };
}

const MOST_STATES = 60;

/** The first state and a spread of the others. The stride is odd, so that both sides' turns show. */
function statesOf({ initial, steps }: Sample): Row[][] {
  const stride = Math.ceil(steps.length / MOST_STATES) | 1;
  return [initial, ...steps.filter((_, at) => at % stride === 0).map(({ after }) => after)];
}

/** A kind of fact, with every fact of it that was met, and those in each of `statesOf`. */
export interface Kind {
  kind: string;
  rows: Row[];
  states: Row[][];
  /** Its facts are not the same in every state. */
  changes: boolean;
}

export function kindsOf(sample: Sample): Kind[] {
  const grouped = statesOf(sample).map(groupByKind);
  return [...groupByKind(sample.facts)].map(([kind, rows]) => {
    const states = grouped.map((state) => state.get(kind) ?? []);
    return { kind, rows, states, changes: states.some(({ length }) => length < rows.length) };
  });
}
