import { Uncompilable, type Job } from './budget.js';
import type { Circuit } from './circuit.js';
import { FALSE, Gates, nodeOf, not, TRUE, type Wire } from './gates.js';

/** Operands to look at, over all moves. */
const MOST_WORK = 6_000_000;
/** Finding the wins may cost this many times as much as a step of the game. */
const MOST_COST = 6;
/** Wider gates are built as trees, so that moves share the branches that they leave alone. */
const WIDEST = 4;

/** Gates that tell from the facts which moves would end the game with the mover's top goal. */
export interface Wins {
  gates: Gates;
  /** The inputs. */
  facts: Wire[];
  /** For each phase and role, a wire for each of its moves; none unless it alone has a choice. */
  phases: Wire[][][];
}

/** The gates that some wires depend on, in the order of their making. */
function coneOf(gates: Gates, wires: readonly Wire[]): number[] {
  const cone = new Set(wires.map(nodeOf));
  for (const node of cone) for (const wire of gates.operands[node]) cone.add(nodeOf(wire));
  return [...cone].sort((a, b) => a - b);
}

const costOf = (gates: Gates, cone: readonly number[]) =>
  cone.reduce((sum, node) => sum + gates.operands[node].length, 0);

/** The wires that must be true if this one is. */
function implied(gates: Gates, wire: Wire): Set<Wire> {
  const wires = new Set([wire]);
  for (const known of wires) {
    if (known % 2 === 0) for (const operand of gates.operands[nodeOf(known)]) wires.add(operand);
  }
  return wires;
}

/** Rebuilds a part of one circuit in another, with its inputs replaced. */
class Copier {
  /** By node of the source, its wire in the copy. */
  readonly wires: Int32Array;
  private readonly isChanged: Uint8Array;
  private readonly cone: number[];

  constructor(
    private readonly source: Gates,
    cone: readonly number[],
    private readonly and: (wires: Wire[]) => Wire,
  ) {
    this.cone = cone.filter((node) => source.operands[node].length > 0);
    this.wires = new Int32Array(source.size);
    this.isChanged = new Uint8Array(source.size).fill(1);
  }

  copyOf(wire: Wire): Wire {
    return this.wires[nodeOf(wire)] ^ (wire & 1);
  }

  setInput(input: Wire, wire: Wire): void {
    if (input > TRUE) this.set(nodeOf(input), wire);
  }

  /** Rebuilds the gates above the inputs that have changed. */
  update(): void {
    const { source, isChanged } = this;
    for (const node of this.cone) {
      const operands = source.operands[node];
      if (!operands.some((wire) => isChanged[nodeOf(wire)])) continue;
      this.set(node, this.and(operands.map((wire) => this.copyOf(wire))));
    }
    isChanged.fill(0);
  }

  private set(node: number, wire: Wire): void {
    if (this.wires[node] === wire) return;
    this.wires[node] = wire;
    this.isChanged[node] = 1;
  }
}

function* winsIn(phase: Circuit, seat: number, wins: Wins, work: number): Job<Wire[] | undefined> {
  const { gates: source, facts, terminal } = phase;
  const { moves, moved, goals } = phase.roles[seat];
  const ending = coneOf(source, [terminal, goals[0]]);
  const isRead = new Set(ending);
  const read = facts.filter(({ now }) => isRead.has(nodeOf(now)));
  const stepping = coneOf(
    source,
    read.map(({ next }) => next),
  );
  const cone = [...ending, ...stepping];
  if (moves.length * costOf(source, cone) > work) return undefined;
  if (cone.some((node) => source.latches.has(node))) return undefined;

  let known = new Set<Wire>();
  function and(wires: Wire[]): Wire {
    if (wires.length > WIDEST) {
      const size = Math.ceil(wires.length / WIDEST);
      const parts = Array.from({ length: WIDEST }, (_, at) =>
        wires.slice(at * size, (at + 1) * size),
      );
      return and(parts.map(and));
    }
    const wire = wins.gates.and(wires);
    return known.has(wire) ? TRUE : known.has(not(wire)) ? FALSE : wire;
  }
  const before = new Copier(source, ending, and);
  const step = new Copier(source, stepping, and);
  const after = new Copier(source, ending, and);
  facts.forEach(({ now }, at) =>
    [before, step].forEach((copy) => copy.setInput(now, wins.facts[at])),
  );
  // The game is not over yet, so a line that the move leaves alone is not complete.
  before.update();
  known = implied(wins.gates, not(before.copyOf(terminal)));
  const goalEnds = implied(source, not(terminal)).has(not(goals[0]));

  step.setInput(moved, TRUE);
  const wires: Wire[] = [];
  for (const { does } of moves) {
    step.setInput(does, TRUE);
    step.update();
    for (const { now, next } of read) after.setInput(now, step.copyOf(next));
    after.update();
    wires.push(and([after.copyOf(goals[0]), goalEnds ? TRUE : after.copyOf(terminal)]));
    step.setInput(does, FALSE);
    yield;
  }
  return wires;
}

/**
 * For each move, the rules' test of the end with the move filled in; or nothing where that costs too
 * much. It leaves out whether the move is legal, and only guides playouts: no proof rests on it.
 */
export function* buildWins(phases: Circuit[]): Job<Wins | undefined> {
  if (phases.length === 0 || phases[0].roles.length < 2) return undefined;
  const gates = new Gates();
  const wins: Wins = { gates, facts: phases[0].facts.map(() => gates.input()), phases: [] };
  try {
    for (const phase of phases) {
      const rows = phase.roles.map((): Wire[] => []);
      const choosers = [...phase.roles.keys()].filter((seat) => phase.roles[seat].moves.length > 1);
      const [seat] = choosers;
      if (choosers.length === 1 && phase.roles[seat].goals.length > 1) {
        rows[seat] = (yield* winsIn(phase, seat, wins, MOST_WORK / phases.length)) ?? [];
      }
      wins.phases.push(rows);
    }
  } catch (error) {
    if (error instanceof Uncompilable) return undefined;
    throw error;
  }
  const cost = costOf(gates, coneOf(gates, wins.phases.flat(2)));
  const stepCost = phases[0].gates.operands.reduce((sum, { length }) => sum + length, 0);
  return cost > 0 && cost <= MOST_COST * stepCost ? wins : undefined;
}
