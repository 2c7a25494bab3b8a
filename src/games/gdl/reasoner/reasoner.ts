import { GdlError } from '../problem.js';
import { hasPercepts, placeOf, type Program } from '../rules/program.js';
import type { Atom } from '../rules/rule.js';
import { symbolsOf } from '../syntax/term.js';
import { Prover } from './prover.js';
import { Overrun, Store } from './store.js';

/**
 * The general reasoner: GDL's questions about one state at a time. Roles, facts and moves are ids
 * in `store`. Answers come in an order that depends on the rules and never on their names.
 */
export class Reasoner {
  readonly store = new Store();
  readonly prover: Prover;
  readonly roles: number[];
  private readonly questions;
  private readonly keywords = { true: this.store.add('true'), does: this.store.add('does') };
  private readonly parts = new Int32Array(3);

  constructor(readonly program: Program) {
    this.prover = new Prover(program, this.store);
    for (const { head, body, place } of program.rules) {
      try {
        symbolsOf([head, ...body.map(({ term }) => term)]).forEach((name) => this.store.add(name));
        this.store.add(head);
      } catch (error) {
        throw error instanceof Overrun ? new GdlError(place, `${error.message}.`) : error;
      }
    }
    this.roles = this.lastArguments(['role', '?role'])();
    if (this.roles.length === 0) throw new GdlError(placeOf(program, 'role/1'), 'no "role" holds.');
    const forEachRole = (name: string) =>
      this.roles.map((role) => this.lastArguments([name, this.store.term(role), '?value']));
    this.questions = {
      legal: forEachRole('legal'),
      goal: forEachRole('goal'),
      sees: hasPercepts(program) ? forEachRole('sees') : [],
      next: this.lastArguments(['next', '?fact']),
      terminal: this.prover.question(['terminal']),
    };
  }

  /** The values that the atom's last argument can have. */
  lastArguments(atom: Atom): () => number[] {
    const ask = this.prover.question(atom);
    return () => ask().map((fact) => this.store.part(fact, atom.length - 1));
  }

  initial(): number[] {
    this.enter([]);
    return this.lastArguments(['init', '?fact'])();
  }

  /** Makes these facts the state that later questions are about. */
  enter(facts: readonly number[]): void {
    this.prover.setState(facts.map((fact) => this.atom(this.keywords.true, fact)));
  }

  isTerminal(): boolean {
    return this.questions.terminal().length > 0;
  }

  legal(seat: number): number[] {
    return this.questions.legal[seat]();
  }

  goals(seat: number): number[] {
    return this.questions.goal[seat]();
  }

  /** Takes a move for each role; none for a role that does not move. */
  next(moves: readonly (number | undefined)[]): number[] {
    return this.withMoves(moves, this.questions.next);
  }

  /** The same, with what each role sees of the turn. */
  turn(moves: readonly (number | undefined)[]): { facts: number[]; percepts: number[][] } {
    const { next, sees } = this.questions;
    return this.withMoves(moves, () => ({ facts: next(), percepts: sees.map((ask) => ask()) }));
  }

  private withMoves<Answer>(moves: readonly (number | undefined)[], ask: () => Answer): Answer {
    const { does } = this.keywords;
    this.prover.setMoves(
      moves.flatMap((move, seat) => (move ? [this.atom(does, this.roles[seat], move)] : [])),
    );
    try {
      return ask();
    } finally {
      this.prover.setMoves([]);
    }
  }

  private atom(...parts: number[]): number {
    this.parts.set(parts);
    return this.store.list(this.parts, 0, parts.length, true);
  }
}
