// Pieces that wait beside the board until a move picks one, as in Quarto.
import type { Board, Spot } from '../../../../match/board.js';
import { range, type Evidence } from '../drawing.js';
import { spotOf } from '../fields/fields.js';
import { asWritten } from '../order.js';
import { shareOf, valuesAt, type Row } from '../row.js';

export class Tray {
  private constructor(
    readonly kind: string,
    private readonly symbols: string[],
  ) {}

  /** A list in the first state, of symbols that become pieces and that a move names by itself. */
  static find({ program, kinds, sample }: Evidence, labels: Set<string>): Tray | undefined {
    const picked = new Set(
      sample.moves.flatMap(({ values }) => (values.length === 1 ? values : [])),
    );
    for (const { kind, rows, states, changes } of kinds) {
      if (!changes || rows[0].values.length !== 1 || states[0].length < 4) continue;
      const symbols = asWritten(program, [...valuesAt(rows, 0)]);
      if (shareOf(symbols, (symbol) => labels.has(symbol) && picked.has(symbol)) > 0.7)
        return new Tray(kind, symbols);
    }
    return undefined;
  }

  /** To the right of the board, past a column of holes. */
  spotOf(symbol: string, { width, height }: Pick<Board, 'width' | 'height'>): Spot | undefined {
    const at = this.symbols.indexOf(symbol);
    return at < 0 ? undefined : { x: width + 1 + Math.floor(at / height), y: at % height };
  }

  beside(board: Board, rows: Row[]): Board {
    const { height } = board;
    const waiting = valuesAt(
      rows.filter(({ kind }) => kind === this.kind),
      0,
    );
    const extra = Math.ceil(this.symbols.length / height);
    const wide = { ...board, width: board.width + 1 + extra };
    const cells = range(wide.width * height).map((at) => {
      const { x, y } = spotOf(wide, at);
      const own = y * board.width + x;
      if (x < board.width) return { piece: board.fields[own], isHole: board.holes?.includes(own) };
      const value = this.symbols[(x - board.width - 1) * height + y];
      return { piece: waiting.has(value) ? { value } : null, isHole: !value };
    });
    return {
      ...wide,
      columns: [...board.columns!, '', ...range(extra).map((at) => String.fromCharCode(65 + at))],
      fields: cells.map(({ piece }) => piece),
      holes: cells.flatMap(({ isHole }, at) => (isHole ? at : [])),
    };
  }
}
