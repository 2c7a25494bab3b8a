import type { Relation } from '../rules/program.js';
import type { Budget } from './steps.js';

/** Deeper recursive calls wait for the next round, so that the stack cannot overflow. */
const DEEPEST = 100;
/** Tables and answers take memory, so they count for more than a step. */
const TABLE_COST = 25;
const ANSWER_COST = 12;
const SHORT = 12;

/** A relation, compiled for one choice of given arguments. */
export interface Procedure {
  relation: Relation;
  /** All arguments are given, so one answer is all there is. */
  ground: boolean;
  /** Runs every rule once for the table's call. */
  fill(table: Table): void;
}

export interface Table {
  call: number;
  procedure: Procedure;
  answers: number[];
  members: Set<number> | undefined;
  complete: boolean;
  /** The round in which it was last filled. */
  round: number;
}

/** The search for the least fixpoint of one stratum's calls. */
interface Fixpoint {
  open: Table[];
  round: number;
  changed: boolean;
  /** How often a table was read before it was complete. */
  earlyReads: number;
}

/** The answers to every call so far. A cycle of calls is repeated until nothing new comes of it. */
export class Tables {
  /** By what the relation depends on. */
  private readonly known = [0, 1, 2].map(() => new Map<number, Table>());
  private readonly fixpoints = new Map<number, Fixpoint>();
  private depth = 0;

  constructor(private readonly budget: Budget) {}

  forget(depends: number): void {
    if (this.known[depends].size > 0) this.known[depends].clear();
  }

  /** Drops what an interrupted question left half done. */
  reset(): void {
    for (const tables of this.known) tables.clear();
    this.fixpoints.clear();
    this.depth = 0;
  }

  answers(procedure: Procedure, call: number): readonly number[] {
    const { depends, recursive, stratum } = procedure.relation;
    let table = this.known[depends].get(call);
    if (table?.complete) return table.answers;
    const fixpoint = recursive ? this.fixpoints.get(stratum) : undefined;
    if (!table) {
      this.budget.spend(TABLE_COST);
      table = { call, procedure, answers: [], members: undefined, complete: false, round: 0 };
      this.known[depends].set(call, table);
      if (fixpoint) {
        fixpoint.open.push(table);
        fixpoint.changed = true;
      }
    }
    if (!recursive) {
      procedure.fill(table);
      table.complete = true;
    } else if (fixpoint) {
      if (this.depth < DEEPEST) this.visit(table, fixpoint);
      if (!table.complete) fixpoint.earlyReads++;
    } else this.solve(table, stratum);
    return table.answers;
  }

  /** Returns true when the table needs no more answers. */
  add(table: Table, answer: number): boolean {
    const { answers, members, procedure } = table;
    if (members ? members.has(answer) : answers.includes(answer)) return procedure.ground;
    this.budget.spend(ANSWER_COST);
    answers.push(answer);
    if (members) members.add(answer);
    else if (answers.length > SHORT) table.members = new Set(answers);
    if (procedure.relation.recursive)
      this.fixpoints.get(procedure.relation.stratum)!.changed = true;
    return (table.complete = procedure.ground);
  }

  private visit(table: Table, fixpoint: Fixpoint): void {
    if (table.complete || table.round === fixpoint.round) return;
    table.round = fixpoint.round;
    const { earlyReads } = fixpoint;
    this.depth++;
    table.procedure.fill(table);
    this.depth--;
    if (fixpoint.earlyReads === earlyReads) table.complete = true;
  }

  private solve(first: Table, stratum: number): void {
    const fixpoint: Fixpoint = { open: [first], round: 0, changed: true, earlyReads: 0 };
    this.fixpoints.set(stratum, fixpoint);
    while (fixpoint.changed) {
      fixpoint.changed = false;
      fixpoint.round++;
      for (let at = fixpoint.open.length - 1; at >= 0; at--)
        this.visit(fixpoint.open[at], fixpoint);
      fixpoint.open = fixpoint.open.filter((table) => !table.complete);
    }
    for (const table of fixpoint.open) table.complete = true;
    this.fixpoints.delete(stratum);
  }
}
