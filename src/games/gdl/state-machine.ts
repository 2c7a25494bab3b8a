import { Reasoner } from './reasoner/reasoner.js';
import { programOf, type Program } from './rules/program.js';
import { spellingOf, type Sheet, type Spelling } from './syntax/sheet.js';
import type { Term } from './syntax/term.js';

/** The reasoner keeps every term that it meets, so it is replaced when it has this many cells. */
const RENEWAL_CELLS = 6_000_000;

/** What the rules say about one state. Lists have an entry for each role, chance included. */
export interface Ruling {
  terminal: boolean;
  /** Sorted as text; empty in a terminal state. */
  legal: string[][];
  /** A role has no move although the game is not over. Such a game ends where it stands. */
  stuck?: number;
}

/** The reasoner in terms of text: a state is its facts, sorted. */
export class StateMachine {
  readonly roles: string[];
  readonly spelling: Spelling;
  private reasoner: Reasoner;
  private readonly ids = new Map<string, number>();
  private readonly texts = new Map<number, string>();
  private readonly rulings = new WeakMap<readonly string[], Ruling>();
  private entered?: readonly string[];

  constructor(readonly program: Program) {
    this.spelling = spellingOf(program.dialect);
    this.reasoner = new Reasoner(program);
    this.roles = this.reasoner.roles.map((role) => this.text(role));
  }

  initial(): string[] {
    this.entered = undefined;
    return this.sorted(this.reasoner.initial());
  }

  ruling(facts: readonly string[]): Ruling {
    let ruling = this.rulings.get(facts);
    if (ruling) return ruling;
    const reasoner = this.enter(facts);
    const terminal = reasoner.isTerminal();
    const legal = this.roles.map((_, seat) => (terminal ? [] : this.sorted(reasoner.legal(seat))));
    const idle = legal.findIndex((moves) => moves.length === 0);
    const takesTurns = this.program.dialect === 'operations';
    const isStuck = !terminal && (takesTurns ? legal.every((moves) => !moves.length) : idle >= 0);
    ruling = isStuck ? { terminal, legal: legal.map(() => []), stuck: idle } : { terminal, legal };
    this.rulings.set(facts, ruling);
    return ruling;
  }

  /** For each role, every value that the rules give it. */
  goals(facts: readonly string[]): string[][] {
    const reasoner = this.enter(facts);
    return this.roles.map((_, seat) => this.sorted(reasoner.goals(seat)));
  }

  next(facts: readonly string[], moves: readonly (string | undefined)[]): string[] {
    const reasoner = this.enter(facts);
    return this.sorted(reasoner.next(moves.map((move) => (move ? this.id(move) : undefined))));
  }

  /** The same, with what each role sees of the turn. */
  turn(
    facts: readonly string[],
    moves: readonly string[],
  ): { facts: string[]; percepts: string[][] } {
    const after = this.enter(facts).turn(moves.map((move) => (move ? this.id(move) : undefined)));
    return {
      facts: this.sorted(after.facts),
      percepts: after.percepts.map((ids) => this.sorted(ids)),
    };
  }

  /** The term for a fact or a move. */
  term(text: string): Term {
    return this.reasoner.store.term(this.id(text));
  }

  private enter(facts: readonly string[]): Reasoner {
    if (facts === this.entered) return this.reasoner;
    if (this.reasoner.store.used > RENEWAL_CELLS) {
      this.reasoner = new Reasoner(this.program);
      this.ids.clear();
      this.texts.clear();
    }
    this.reasoner.enter(facts.map((fact) => this.id(fact)));
    this.entered = facts;
    return this.reasoner;
  }

  private sorted(ids: number[]): string[] {
    return ids.map((id) => this.text(id)).sort();
  }

  private text(id: number): string {
    let text = this.texts.get(id);
    if (text === undefined) {
      text = this.spelling.print(this.reasoner.store.term(id));
      this.texts.set(id, text);
      this.ids.set(text, id);
    }
    return text;
  }

  private id(text: string): number {
    let id = this.ids.get(text);
    if (id === undefined) {
      id = this.reasoner.store.add(this.spelling.parse(text)[0].term);
      this.ids.set(text, id);
    }
    return id;
  }
}

export const stateMachineOf = (sheet: Sheet) => new StateMachine(programOf(sheet));

/** A role's score: its highest goal that is a number, or 0. */
export function scoreOf(goals: readonly string[]): number {
  const numbers = goals.map(Number).filter(Number.isFinite);
  return numbers.length > 0 ? Math.max(...numbers) : 0;
}
