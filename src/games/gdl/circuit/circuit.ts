import { components } from '../rules/components.js';
import type { Job } from './budget.js';
import { Factoring } from './factor.js';
import { FALSE, Gates, nodeOf, not, TRUE, type Wire } from './gates.js';
import type { Instances } from './instances.js';
import type { Signature } from './signature.js';

const PRODUCTS_PER_SLICE = 5_000;

/** Facts, by their place in the signature, that are taken to be true or false. */
export type Assumptions = ReadonlyMap<number, boolean>;

export interface RoleWires {
  /** Those that can be legal. `number` is the place in the signature; `does` is an input or `TRUE`. */
  moves: { number: number; legal: Wire; does: Wire }[];
  /** An input where roles take turns, and otherwise `TRUE`. */
  moved: Wire;
  /** In the signature's order; at most one is true. */
  goals: Wire[];
}

/** One step of a game as gates. */
export interface Circuit {
  gates: Gates;
  /** In the signature's order. `now` is an input or a constant. */
  facts: { now: Wire; next: Wire }[];
  roles: RoleWires[];
  terminal: Wire;
}

export function* buildCircuit(
  instances: Instances,
  signature: Signature,
  assumed: Assumptions,
): Job<Circuit> {
  const gates = new Gates();
  const factoring = new Factoring(gates);
  /** By atom. One that has no instance and is no input stays false. */
  const wires = new Int32Array(instances.atoms.length).fill(FALSE);
  const wired = new Uint8Array(instances.atoms.length);
  let products = 0;

  function define(atom: number): Wire {
    const bodies = instances.bodies(atom, wires);
    products += bodies.length + 1;
    return factoring.sumOfProducts(bodies);
  }

  function* wire(roots: number[]): Job<void> {
    const reads = (atom: number) => (wired[atom] ? [] : instances.reads(atom));
    for (const members of components(wires.length, roots, reads)) {
      if (wired[members[0]]) continue;
      // An atom that reads itself gains nothing by it, and finds itself false here.
      if (members.length === 1) wires[members[0]] = define(members[0]);
      else {
        const cycle = { first: gates.size, end: gates.size };
        for (const atom of members) wires[atom] = gates.input();
        for (const atom of members.reverse()) gates.define(wires[atom], define(atom), cycle);
      }
      for (const atom of members) wired[atom] = 1;
      if (products < PRODUCTS_PER_SLICE) continue;
      products = 0;
      yield;
    }
  }

  const give = (atom: number, wire: Wire) => {
    wired[atom] = 1;
    return (wires[atom] = wire);
  };
  const now = signature.facts.map((fact, at) =>
    give(fact.now, assumed.has(at) ? (assumed.get(at) ? TRUE : FALSE) : gates.input()),
  );
  const asked = signature.roles.flatMap(({ moves, goals }) => [
    ...moves.map(({ legal }) => legal),
    ...goals.map(({ atom }) => atom),
  ]);
  yield* wire([signature.terminal, ...asked]);

  const roles = signature.roles.map((role): RoleWires => {
    const possible = role.moves.flatMap(({ legal }, number) =>
      wires[legal] === FALSE ? [] : [number],
    );
    const forced = possible.length === 1 && wires[role.moves[possible[0]].legal] === TRUE;
    const moves = possible.map((number) => {
      const { legal, does } = role.moves[number];
      return { number, legal: wires[legal], does: give(does, forced ? TRUE : gates.input()) };
    });
    const moved = signature.takesTurns && !forced ? gates.input() : TRUE;
    if (!forced) factoring.addChoice({ wires: moves.map(({ does }) => does), moved });
    let higher = FALSE;
    const goals = role.goals.map(({ atom }) => {
      const highest = gates.and([wires[atom], not(higher)]);
      higher = gates.or([higher, wires[atom]]);
      return highest;
    });
    return { moves, moved, goals };
  });

  yield* wire(signature.facts.map(({ next }) => next));
  const facts = signature.facts.map(({ next }, at) => ({ now: now[at], next: wires[next] }));
  return { gates, facts, roles, terminal: wires[signature.terminal] };
}

/** For each fact, whether it runs its course whatever is played, like a count of steps. */
export function findClocks({ gates, facts, roles }: Circuit): boolean[] {
  const sources = new Map(facts.map(({ now, next }) => [nodeOf(now), [nodeOf(next)]]));
  const reads = (node: number) => sources.get(node) ?? gates.operands[node].map(nodeOf);
  const swayed = new Uint8Array(gates.size);
  for (const { moves } of roles)
    for (const { does } of moves) swayed[nodeOf(does)] = Number(does !== TRUE);
  for (const members of components(gates.size, sources.keys(), reads)) {
    const any = members.some(
      (node) => swayed[node] || reads(node).some((source) => swayed[source]),
    );
    if (any) for (const node of members) swayed[node] = 1;
  }
  return facts.map(({ now }) => !swayed[nodeOf(now)]);
}
