import { GdlError } from '../problem.js';
import { Reasoner } from '../reasoner/reasoner.js';
import { Overrun } from '../reasoner/store.js';
import type { Program } from '../rules/program.js';
import { CHANCE } from '../state.js';
import { MOST, Uncompilable, type Job } from './budget.js';
import { buildCircuit, findClocks, type Assumptions } from './circuit.js';
import { isolateCounts } from './counting.js';
import { limitToDemand } from './demand.js';
import { emitModule, type MemoryMap } from './emit.js';
import { ground } from './ground.js';
import { findPhases } from './phases.js';
import { fixScenery } from './scenery.js';
import { changingRules } from './select-rules.js';
import { signatureOf } from './signature.js';
import { buildWins } from './wins.js';

/** Past this many instances and gates in all, a circuit for each phase would cost more time to build than it is worth. */
const MOST_FOR_PHASES = 600_000;

/** A compiled game as plain data. Circuit 0 is right in every state; the rest are for phases. */
export interface Compiled {
  bytes: Uint8Array<ArrayBuffer>;
  memoryBytes: number;
  map: MemoryMap;
  facts: string[];
  /** By fact: it changes whatever is played. */
  clocks: boolean[];
  /** The circuit is right only in states that have all these facts. */
  scenery: string[];
  /** In the rulesheet's order, chance included. */
  roles: { isChance: boolean; moves: string[]; scores: number[] }[];
  takesTurns: boolean;
  phases: Assumptions[];
  /** For each circuit and role, its moves by their place among those of circuit 0. */
  moveNumbers: number[][][];
  gates: number;
}

/** Most sheets are quicker to ground whole, so that is tried first, with room for fewer atoms. */
function* groundSomehow(program: Program) {
  const rules = changingRules(program);
  try {
    const reasoner = new Reasoner(program);
    return { reasoner, instances: yield* ground(reasoner, rules, MOST.atoms / 4) };
  } catch (error) {
    if (!(error instanceof Uncompilable)) throw error;
  }
  const reasoner = new Reasoner(program);
  return {
    reasoner,
    instances: yield* ground(reasoner, limitToDemand(rules, program), MOST.atoms),
  };
}

function* pipeline(written: Program): Job<Compiled> {
  const { program, isScenery } = fixScenery(isolateCounts(written));
  const { reasoner, instances } = yield* groundSomehow(program);
  const signature = signatureOf(instances, reasoner);
  const general = yield* buildCircuit(instances, signature, new Map());
  const found = yield* findPhases(reasoner, signature);
  const phases =
    found.length * (instances.count + general.gates.size) > MOST_FOR_PHASES ? [] : found;
  const circuits = [general];
  for (const assumed of phases) circuits.push(yield* buildCircuit(instances, signature, assumed));
  const { takesTurns } = signature;
  return {
    ...(yield* emitModule(circuits, takesTurns, yield* buildWins(circuits.slice(1)))),
    facts: signature.facts.map(({ text }) => text),
    clocks: findClocks(general),
    scenery: signature.facts.flatMap(({ term, text }) =>
      isScenery(reasoner.store.term(term)) ? [text] : [],
    ),
    roles: signature.roles.map(({ moves, goals }, seat) => ({
      isChance: reasoner.store.term(reasoner.roles[seat]) === CHANCE,
      moves: general.roles[seat].moves.map(({ number }) => moves[number].text),
      scores: goals.map(({ score }) => score),
    })),
    takesTurns,
    phases,
    moveNumbers: circuits.map(({ roles }) =>
      roles.map(({ moves }, seat) => {
        const places = new Map(general.roles[seat].moves.map(({ number }, at) => [number, at]));
        return moves.map(({ number }) => places.get(number)!);
      }),
    ),
    gates: general.gates.size,
  };
}

/** From rules to WebAssembly. It gives nothing for rules that only the reasoner can play. */
export function* compile(program: Program): Job<Compiled | undefined> {
  try {
    return yield* pipeline(program);
  } catch (error) {
    const refused = [Uncompilable, Overrun, GdlError, RangeError].some(
      (kind) => error instanceof kind,
    );
    if (!refused) throw error;
    return undefined;
  }
}
