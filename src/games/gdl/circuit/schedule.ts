import { nodeOf, type Cycle, type Gates, type Wire } from './gates.js';

/** Deeper expressions are cut, so that neither we nor the engine recurse far. */
const DEEPEST = 6;

export interface Output {
  address: number;
  wire: Wire;
}

/** Stores a gate's value for later, updates a latch, or writes an output. */
export interface Statement {
  node: number;
  output?: Output;
  cycle?: Cycle;
}

/** The order in which some outputs are worked out. A gate with one reader is part of that reader. */
export interface Schedule {
  statements: Statement[];
  /** The nodes that have a statement. */
  stored: Set<number>;
}

/** By node, how often the outputs and the gates below them read it. It stops at `given` nodes. */
export function countReads(gates: Gates, outputs: Output[], given?: Int32Array): Int32Array {
  const reads = new Int32Array(gates.size);
  const waiting = outputs.map(({ wire }) => nodeOf(wire));
  for (let node; (node = waiting.pop()) !== undefined;) {
    if (reads[node]++ > 0 || given?.[node]) continue;
    for (const wire of gates.operands[node]) waiting.push(nodeOf(wire));
  }
  return reads;
}

/** `given` nodes already have their values; `wanted` ones are read by a later schedule. */
export function schedule(
  gates: Gates,
  outputs: Output[],
  given?: Int32Array,
  wanted?: Int32Array,
): Schedule {
  const reads = countReads(gates, outputs, given);
  const depths = new Uint8Array(gates.size);
  const stored = new Set<number>();
  const placed: { statement: Statement; order: number }[] = [];
  const cycles = new Array<Cycle | undefined>(gates.size);
  for (const { cycle } of gates.latches.values()) {
    if (!cycles[cycle.first]) cycles.fill(cycle, cycle.first, cycle.end);
  }
  for (let node = 1; node < gates.size; node++) {
    const operands = gates.operands[node];
    if (reads[node] === 0 || given?.[node] || operands.length === 0) continue;
    const latch = gates.latches.get(node);
    const depth =
      1 + operands.reduce((deepest, wire) => Math.max(deepest, depths[nodeOf(wire)]), 0);
    if (latch || reads[node] > 1 || wanted?.[node] || depth > DEEPEST || operands.length > 12) {
      stored.add(node);
      placed.push({
        statement: { node, cycle: cycles[node] },
        order: latch ? latch.ready - 0.5 : node,
      });
    } else depths[node] = depth;
  }
  for (const output of outputs) {
    const node = nodeOf(output.wire);
    placed.push({ statement: { node, output }, order: (cycles[node]?.end ?? node + 1) - 0.25 });
  }
  placed.sort((a, b) => a.order - b.order);
  return { statements: placed.map(({ statement }) => statement), stored };
}
