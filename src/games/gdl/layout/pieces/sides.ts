// Games in which the players may change sides, as under a swap rule. A fact says who has which.
import type { Board } from '../../../../match/board.js';
import type { Evidence } from '../drawing.js';
import type { Row } from '../row.js';

export class Sides {
  /** By the label of a piece, the role that has it at the start; empty if they choose later. */
  readonly first: Map<string, string>;

  private constructor(
    private readonly kind: string,
    private readonly roleAt: number,
    initial: Row[],
  ) {
    this.first = this.ownersIn(initial);
  }

  /** A kind of fact that gives each role one kind of piece, once it is there. */
  static find({ kinds, sample }: Evidence, labels: Set<string>): Sides | undefined {
    const { roles, initial } = sample;
    if (roles.length < 2) return undefined;
    for (const { kind, rows, states } of kinds) {
      const roleAt = rows[0].values.findIndex((symbol) => roles.includes(symbol));
      const pairsOff = ({ values }: Row) =>
        values.length === 2 && roles.includes(values[roleAt]) && labels.has(values[1 - roleAt]);
      if (roleAt < 0 || !rows.every(pairsOff) || labels.size !== roles.length) continue;
      const sides = new Sides(kind, roleAt, initial);
      const isShared = (state: Row[]) =>
        new Set(sides.ownersIn(state).values()).size === roles.length;
      if (states.every((state) => state.length === 0 || isShared(state))) return sides;
    }
    return undefined;
  }

  /** The board with each piece and edge in the hands of the role that has its side now. */
  apply(board: Board, rows: Row[]): Board {
    if (this.first.size === 0) return board;
    const now = this.ownersIn(rows);
    const heirs = new Map([...this.first].map(([label, role]) => [role, now.get(label) ?? role]));
    const fields = board.fields.map((piece) =>
      piece?.role ? { role: heirs.get(piece.role) } : piece,
    );
    const edges = Object.entries(board.edges ?? {}).map(([edge, role]) => [edge, heirs.get(role)]);
    return { ...board, fields, ...(board.edges && { edges: Object.fromEntries(edges) }) };
  }

  private ownersIn(rows: Row[]): Map<string, string> {
    const own = rows.filter(({ kind }) => kind === this.kind);
    return new Map(own.map(({ values }) => [values[1 - this.roleAt], values[this.roleAt]]));
  }
}
