import { Assembly } from './assembly.js';
import type { Job } from './budget.js';
import type { Circuit, RoleWires } from './circuit.js';
import { emitDraw, groupsFor } from './emit-draw.js';
import { GateEmitter } from './emit-gates.js';
import {
  emitPrefer,
  emitRecord,
  ENTRY_BYTES,
  NOISE_BYTES,
  SCRATCH_VECTORS,
} from './emit-policy.js';
import { FALSE, nodeOf, TRUE, type Wire } from './gates.js';
import { countReads, schedule, type Output } from './schedule.js';
import { and, andNot, copy, load, or, sequence, store, VECTOR, ZERO, type Code } from './simd.js';
import type { Wins } from './wins.js';

/** Byte addresses of vectors, or of the first in a row of them. Bit N of each belongs to lane N. */
export interface MemoryMap {
  /** The lanes in play; `draw` moves those that are over from it to `ended`. */
  active: number;
  ended: number;
  terminal: number;
  seed: number;
  facts: number;
  /** For each role, in the signature's order. */
  goals: number[];
  /** For each circuit, for each role. */
  moves: MovePlaces[][];
  /** A vector that stays empty. */
  nothing: number;
  /** Rows of random bits, and the counter that picks among them; see `emit-policy.ts`. */
  noise: number;
  cursor: number;
  /** For each move of each role in circuit 0, the lanes in which `record` has seen it. */
  played: number;
}

interface MovePlaces {
  legal: number;
  does: number;
  moved: number;
  /** The policy's entry for each move, or 0 if the role has no choice. */
  policy: number;
  /** For each move, the lanes in which it would win at once in this phase; or 0 if unknown. */
  wins: number;
}

/**
 * The functions that each circuit exports, with its number after the name. `look` works out
 * `terminal` and `legal`, and must come before the others: `draw` fills `does` at random, `score`
 * fills `goals`, and `step` replaces the facts by the next ones. In a guided playout `findWins`
 * fills `wins` for every phase, `prefer` thins out `legal` before the draw, and `record` notes the
 * moves after it.
 */
export const FUNCTIONS = ['look', 'draw', 'score', 'step', 'findWins', 'prefer', 'record'] as const;

class ModuleEmitter {
  readonly assembly = new Assembly();
  readonly map: MemoryMap;
  /** Address 0 stands for none. */
  used = VECTOR;
  private readonly nextFacts: number;
  private readonly drawing = this.reserve();
  private readonly policyScratch: number;
  /** For each phase and role, the address of its row of wins. */
  private winRows: number[][] = [];
  private findWins: Code = [];

  constructor({ facts, roles }: Circuit) {
    this.map = {
      active: this.reserve(),
      ended: this.reserve(),
      terminal: this.reserve(),
      seed: this.reserve(2),
      facts: this.reserve(facts.length),
      goals: roles.map(({ goals }) => this.reserve(goals.length)),
      moves: [],
      nothing: this.reserve(),
      noise: this.reserve(NOISE_BYTES / VECTOR),
      cursor: this.reserve(),
      played: this.reserve(roles.reduce((sum, { moves }) => sum + moves.length, 0)),
    };
    const most = Math.max(...roles.map(({ moves }) => moves.length));
    this.policyScratch = this.reserve(SCRATCH_VECTORS * most);
    this.nextFacts = this.reserve(facts.length);
  }

  *addWins({ gates, facts, phases }: Wins): Job<void> {
    const emitter = new GateEmitter(gates, this.assembly, () => this.reserve());
    for (const { address, wire } of row(this.map.facts, facts)) {
      emitter.addresses[nodeOf(wire)] = address;
    }
    this.winRows = phases.map((roles) => roles.map(({ length }) => length && this.reserve(length)));
    const outputs = phases.flatMap((roles, phase) =>
      roles.flatMap((wires, seat) => row(this.winRows[phase][seat], wires)),
    );
    const possible = outputs.filter(({ wire }) => wire !== FALSE);
    this.findWins = this.assembly.define(yield* emitter.emit(schedule(gates, possible)));
  }

  *add({ gates, facts, roles, terminal }: Circuit, takesTurns: boolean): Job<void> {
    const { map, assembly } = this;
    const number = map.moves.length;
    const places = roles.map(({ moves }, seat) => {
      const padded = moves.length && groupsFor(moves.length).padded;
      return {
        legal: this.reserve(padded),
        does: this.reserve(padded),
        moved: this.reserve(),
        policy: moves.length > 1 ? this.reserve((moves.length * ENTRY_BYTES) / VECTOR) : 0,
        wins: this.winRows[number - 1]?.[seat] ?? 0,
      };
    });
    map.moves.push(places);
    const emitter = new GateEmitter(gates, assembly, () => this.reserve());
    const inputs = [
      row(
        map.facts,
        facts.map(({ now }) => now),
      ),
      ...roles.map(({ moves }, seat) =>
        row(
          places[seat].does,
          moves.map(({ does }) => does),
        ),
      ),
      ...roles.map(({ moved }, seat) => row(places[seat].moved, [moved])),
    ];
    for (const { address, wire } of inputs.flat())
      if (wire > TRUE) emitter.addresses[nodeOf(wire)] = address;

    const legal = roles.flatMap(({ moves }, seat) =>
      row(
        places[seat].legal,
        moves.map((move) => move.legal),
      ),
    );
    const looked = [...row(map.terminal, [terminal]), ...legal];
    const goals = roles.flatMap((role, seat) => row(map.goals[seat], role.goals));
    const next = row(
      this.nextFacts,
      facts.map((fact) => fact.next),
    );
    const given = countReads(gates, looked);
    const wanted = countReads(gates, [...goals, ...next], given);
    const shared = { cursor: map.cursor, scratch: this.policyScratch };
    const forChoosers = (emit: typeof emitPrefer) =>
      places.flatMap((own, seat) => {
        if (!own.policy) return [];
        const { code, locals } = emit(roles[seat].moves.length, { ...own, ...shared });
        return assembly.define(code, locals);
      });
    const code = {
      look: yield* emitter.emit(schedule(gates, looked, undefined, wanted), wanted),
      draw: this.draw(roles, places, takesTurns),
      score: yield* emitter.emit(schedule(gates, goals, given)),
      step: sequence(
        yield* emitter.emit(schedule(gates, next, given)),
        copy(map.facts, this.nextFacts, facts.length * VECTOR),
      ),
      findWins: number > 0 ? this.findWins : [],
      prefer: forChoosers(emitPrefer),
      record: forChoosers(emitRecord),
    };
    for (const name of FUNCTIONS) assembly.define(code[name], undefined, `${name}${number}`);
  }

  private draw(roles: RoleWires[], places: MovePlaces[], takesTurns: boolean): Code {
    const { map, drawing } = this;
    const draws = roles.map(({ moves }, seat) => {
      if (moves.length === 0) return store(places[seat].moved, ZERO);
      if (moves[0].does === TRUE) return store(places[seat].moved, load(drawing));
      const scratch = this.reserve(groupsFor(moves.length).scratch);
      const { code, locals } = emitDraw(moves.length, {
        ...places[seat],
        scratch,
        drawing,
        seed: map.seed,
      });
      return this.assembly.define(code, locals);
    });
    const goesOn = places
      .map(({ moved }) => load(moved))
      .reduce((a, b) => (takesTurns ? or : and)(a, b));
    return sequence(
      store(drawing, andNot(load(map.active), load(map.terminal))),
      ...draws,
      store(map.ended, andNot(load(map.active), goesOn)),
      store(map.active, goesOn),
    );
  }

  private reserve(vectors = 1): number {
    return (this.used += vectors * VECTOR) - vectors * VECTOR;
  }
}

const row = (start: number, wires: Wire[]): Output[] =>
  wires.map((wire, at) => ({ address: start + at * VECTOR, wire }));

/** A module for circuits of one game, which share their facts and goals in memory. */
export function* emitModule(circuits: Circuit[], takesTurns: boolean, wins?: Wins) {
  const emitter = new ModuleEmitter(circuits[0]);
  if (wins) yield* emitter.addWins(wins);
  for (const circuit of circuits) yield* emitter.add(circuit, takesTurns);
  return { bytes: emitter.assembly.encode(), memoryBytes: emitter.used, map: emitter.map };
}
