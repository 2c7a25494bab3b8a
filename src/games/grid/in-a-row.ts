import type { Board, Piece } from '../../match/board.js';
import type { Scores } from '../../match/game.js';
import { winScores, type Fields } from './fields.js';

/** A game of making a line: the fields in the order they were taken, the first role's first. */
export interface Placed {
  taken: readonly number[];
  /** The winning line, from end to end. */
  line?: readonly number[];
}

/** What the games of making a line have in common. */
export class InARow {
  constructor(
    readonly roles: readonly string[],
    readonly fields: Fields,
    /** This many in a row, or more, win. */
    readonly length: number,
  ) {}

  isOver({ taken, line }: Placed): boolean {
    return line !== undefined || taken.length === this.fields.all.length;
  }

  owes(state: Placed, role: string): boolean {
    return role === this.roles[state.taken.length % 2] && !this.isOver(state);
  }

  place(state: Placed, field: number): Placed {
    const taken = [...state.taken, field];
    const seat = state.taken.length % 2;
    const run = this.fields.runThrough(field, (other) => taken.indexOf(other) % 2 === seat);
    return run.length >= this.length ? { taken, line: run } : { taken };
  }

  scores(state: Placed): Scores | undefined {
    if (!this.isOver(state)) return undefined;
    return winScores(this.roles, state.line && (state.taken.length - 1) % 2);
  }

  board({ taken, line }: Placed): Board {
    const fields: (Piece | null)[] = this.fields.all.map(() => null);
    taken.forEach((field, turn) => (fields[field] = { role: this.roles[turn % 2] }));
    const winning = line?.map((field) => this.fields.spotOf(field));
    return { ...this.fields.shape, fields, winning };
  }
}
