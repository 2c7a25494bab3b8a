import { GdlError } from '../problem.js';
import { Reasoner } from '../reasoner/reasoner.js';
import { Overrun } from '../reasoner/store.js';
import type { Program } from '../rules/program.js';
import { CHANCE } from '../state.js';
import { Uncompilable, type Job } from './budget.js';
import { buildCircuit, findClocks, type Assumptions } from './circuit.js';
import { emitModule, type MemoryMap } from './emit.js';
import { ground } from './ground.js';
import { findPhases } from './phases.js';
import { signatureOf } from './signature.js';

/** Past this, a circuit for each phase would cost more time to build than it is worth. */
const MOST_INSTANCES_FOR_PHASES = 1_500_000;

/** A compiled game as plain data. Circuit 0 is right in every state; the rest are for phases. */
export interface Compiled {
  bytes: Uint8Array<ArrayBuffer>;
  map: MemoryMap;
  facts: string[];
  /** By fact: it changes whatever is played. */
  clocks: boolean[];
  /** In the rulesheet's order, chance included. */
  roles: { isChance: boolean; moves: string[]; scores: number[] }[];
  takesTurns: boolean;
  phases: Assumptions[];
  gates: number;
}

function* pipeline(program: Program): Job<Compiled> {
  const reasoner = new Reasoner(program);
  const instances = yield* ground(reasoner);
  const signature = signatureOf(instances, reasoner);
  const phases =
    instances.count > MOST_INSTANCES_FOR_PHASES ? [] : yield* findPhases(reasoner, signature);
  const circuits = [];
  for (const assumed of [new Map(), ...phases])
    circuits.push(yield* buildCircuit(instances, signature, assumed));
  const [general] = circuits;
  const { takesTurns } = signature;
  return {
    ...(yield* emitModule(circuits, takesTurns)),
    facts: signature.facts.map(({ text }) => text),
    clocks: findClocks(general),
    roles: signature.roles.map(({ moves, goals }, seat) => ({
      isChance: reasoner.store.term(reasoner.roles[seat]) === CHANCE,
      moves: general.roles[seat].moves.map(({ number }) => moves[number].text),
      scores: goals.map(({ score }) => score),
    })),
    takesTurns,
    phases,
    gates: general.gates.size,
  };
}

/** From rules to WebAssembly; or to the reason why not. */
export function* compile(program: Program): Job<Compiled | string> {
  try {
    return yield* pipeline(program);
  } catch (error) {
    const refused = [Uncompilable, Overrun, GdlError, RangeError].some(
      (kind) => error instanceof kind,
    );
    if (!refused) throw error;
    return (error as Error).message;
  }
}
