import type { Assembly } from './assembly.js';
import type { Job } from './budget.js';
import { FALSE, nodeOf, type Gates, type Wire } from './gates.js';
import type { Schedule, Statement } from './schedule.js';
import {
  AND,
  AND_NOT,
  anyTrue,
  load,
  not,
  or,
  OR,
  repeatWhile,
  sequence,
  store,
  xor,
  ZERO,
  type Code,
} from './simd.js';

/** Engines take more than linear time over a long function. */
const FUNCTION_BYTES = 6_000;

/** Turns gates into straight code, in which every stored node is a vector in memory. */
export class GateEmitter {
  /** By node. The caller fills in those of the inputs. */
  readonly addresses: Int32Array;
  /** By node: it is held negated, as an OR, which saves negating each of its operands. */
  private readonly inverted: Uint8Array;
  private readonly free: number[] = [];
  private readonly changed: number;

  constructor(
    private readonly gates: Gates,
    private readonly assembly: Assembly,
    private readonly reserve: () => number,
  ) {
    this.addresses = new Int32Array(gates.size);
    this.inverted = new Uint8Array(gates.size);
    this.changed = reserve();
    gates.operands.forEach((operands, node) => {
      if (operands.length > 1)
        this.inverted[node] = Number(operands.every((wire) => this.isNegative(wire)));
    });
  }

  /** The nodes in `kept` hold on to their addresses; the others pass them on after their last read. */
  *emit({ statements, stored }: Schedule, kept?: Int32Array): Job<Code> {
    const runs = runsOf(statements);
    const lastRead = new Map<number, number>();
    const noteReads = (node: number, run: number, top: boolean) => {
      if (stored.has(node)) lastRead.set(node, run);
      if (!top && (stored.has(node) || this.addresses[node])) return;
      for (const wire of this.gates.operands[node]) noteReads(nodeOf(wire), run, false);
    };
    runs.forEach((run, at) => run.forEach(({ node, output }) => noteReads(node, at, !output)));
    const expiring = runs.map((): number[] => []);
    for (const [node, run] of lastRead) if (!kept?.[node]) expiring[run].push(node);

    const packer = new Packer(this.assembly);
    for (const [at, run] of runs.entries()) {
      for (const { node, output } of run)
        if (!output) this.addresses[node] = this.free.pop() ?? this.reserve();
      packer.add(run[0].cycle ? this.fixpoint(run) : this.statement(run[0]));
      for (const node of expiring[at]) {
        this.free.push(this.addresses[node]);
        this.addresses[node] = 0;
      }
      if (at % 1000 === 999) yield;
    }
    return packer.code;
  }

  private isNegative(wire: Wire): boolean {
    return ((wire & 1) ^ this.inverted[nodeOf(wire)]) === 1;
  }

  private statement({ node, output }: Statement): Code {
    if (output) return store(output.address, this.value(output.wire));
    const address = this.addresses[node];
    if (!this.gates.latches.has(node)) return store(address, this.gate(node, []));
    const value = this.value(this.gates.operands[node][0]);
    const noted = store(this.changed, or(load(this.changed), xor(value, load(address))));
    return sequence(noted, store(address, value));
  }

  /** Latches start false and only ever turn true, so this ends at the least fixpoint. */
  private fixpoint(run: Statement[]): Code {
    const latches = run.filter(({ node }) => this.gates.latches.has(node));
    const reset = this.pack(latches.map(({ node }) => store(this.addresses[node], ZERO)));
    const round = this.pack([
      store(this.changed, ZERO),
      ...run.map((statement) => this.statement(statement)),
    ]);
    return sequence(reset, repeatWhile(round, anyTrue(load(this.changed))));
  }

  private value(wire: Wire): Code {
    const held = this.held(nodeOf(wire), []);
    return this.isNegative(wire) ? not(held) : held;
  }

  private held(node: number, code: number[]): number[] {
    if (node === nodeOf(FALSE)) code.push(...ZERO);
    else if (this.addresses[node]) code.push(...load(this.addresses[node]));
    else this.gate(node, code);
    return code;
  }

  private gate(node: number, code: number[]): number[] {
    const operands = this.gates.operands[node];
    const inverted = this.inverted[node] === 1;
    const first = inverted ? operands[0] : operands.find((wire) => !this.isNegative(wire))!;
    this.held(nodeOf(first), code);
    for (const wire of operands) {
      if (wire === first) continue;
      this.held(nodeOf(wire), code);
      code.push(...(inverted ? OR : this.isNegative(wire) ? AND_NOT : AND));
    }
    return code;
  }

  private pack(pieces: Code[]): Code {
    const packer = new Packer(this.assembly);
    for (const piece of pieces) packer.add(piece);
    return packer.code;
  }
}

/** Collects code into functions of a moderate size. */
class Packer {
  private readonly calls: number[] = [];
  private rest: number[] = [];

  constructor(private readonly assembly: Assembly) {}

  /** Runs all that was added, in order. */
  get code(): Code {
    return sequence(this.calls, this.rest);
  }

  add(piece: Code): void {
    for (const byte of piece) this.rest.push(byte);
    if (this.rest.length < FUNCTION_BYTES) return;
    this.calls.push(...this.assembly.define(this.rest));
    this.rest = [];
  }
}

/** The statements of one cycle form a run, and every other statement is a run of its own. */
function runsOf(statements: Statement[]): Statement[][] {
  const runs: Statement[][] = [];
  for (const statement of statements) {
    const last = runs[runs.length - 1];
    if (statement.cycle && statement.cycle === last?.[0].cycle) last.push(statement);
    else runs.push([statement]);
  }
  return runs;
}
