import { pieceAt, type Board, type Piece, type Spot } from '../../../match/board.js';
import { isInteger } from '../syntax/term.js';
import { changes, frameOf, runsIn, spotAt, type Grid } from './grid.js';
import { groupByKind, type Row, type Sample } from './sample.js';

/** A fact on a field. `label` tells its kind of piece from every other. */
interface Placed {
  spot: Spot;
  label: string;
  name: string;
  rest: string[];
}

function mostCommon(items: string[]): { item: string; share: number } | undefined {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  const [first] = [...counts].sort((a, b) => b[1] - a[1]);
  return first && { item: first[0], share: first[1] / items.length };
}

const sameSpot = (a: Spot, b: Spot) => a.x === b.x && a.y === b.y;

/** Reads facts as pieces and moves as clicks, by what a sample shows and never by names. */
export class Layout {
  private readonly frame;
  /** By kind, where the runs that name fields start. */
  private readonly factRuns = new Map<string, number>();
  private readonly lineRuns = new Map<string, number[]>();
  private readonly moveRuns = new Map<string, number[]>();
  /** Kinds of move that name only a column. */
  private readonly drops = new Set<string>();
  /** By label; null for the mark of an empty field. */
  private readonly pieces = new Map<string, Piece | null>();
  private readonly look: Pick<Board, 'chequered' | 'holes' | 'drops'>;

  constructor(
    private readonly grid: Grid,
    private readonly sample: Sample,
  ) {
    this.frame = frameOf(grid);
    this.learnMoves();
    this.learnFacts();
    const blank = this.findBlank();
    this.learnPieces(blank);

    this.look = {
      chequered: this.slides && this.lineRuns.size === 0,
      holes: this.findHoles(),
      drops: this.drops.size > 0 && this.moveRuns.size === 0,
    };
  }

  board(rows: Row[], texts: readonly string[]): Board {
    const { width, height } = this.frame;
    const fields = new Array<Piece | null>(width * height).fill(null);
    const lines: [Spot, Spot][] = [];
    const notes: string[] = [];
    rows.forEach((row, at) => {
      const ends = this.spots(row, this.lineRuns);
      const placed = this.place(row);
      if (ends) return lines.push([ends[0], ends[1]]);
      if (!placed) return notes.push(texts[at]);
      const piece = this.pieces.has(placed.label)
        ? this.pieces.get(placed.label)
        : this.pieceFor(placed);
      const field = placed.spot.y * width + placed.spot.x;
      if (piece) fields[field] = stack(fields[field], piece);
    });
    return { ...this.frame, ...this.look, fields, notes, ...(this.lineRuns.size > 0 && { lines }) };
  }

  clicks(move: Row, board: () => Board): Spot[] | undefined {
    if (!this.drops.has(move.kind)) return this.spots(move, this.moveRuns);
    const { axes, across, down } = this.grid;
    const now = board();
    for (const row of axes[down[0]]) {
      const spot = spotAt(this.grid, move.values.toSpliced(across[0] + 1, 0, row), 0);
      if (spot && !pieceAt(now, spot.x, spot.y)) return [spot];
    }
    return undefined;
  }

  /** Some moves go from one field to another. */
  private get slides(): boolean {
    return [...this.moveRuns.values()].some(({ length }) => length > 1);
  }

  private spots({ kind, values }: Row, runs: Map<string, number[]>): Spot[] | undefined {
    const spots = runs.get(kind)?.map((start) => spotAt(this.grid, values, start));
    return spots?.every((spot) => spot !== undefined) ? spots : undefined;
  }

  private place({ kind, name, values }: Row): Placed | undefined {
    const start = this.factRuns.get(kind);
    const spot = start === undefined ? undefined : spotAt(this.grid, values, start);
    if (!spot) return undefined;
    const rest = values.toSpliced(start!, this.grid.axes.length);
    return { spot, name, rest, label: rest.length > 0 ? rest.join(' ') : name };
  }

  private placeAll(rows: Row[]): Placed[] {
    return rows.flatMap((row) => this.place(row) ?? []);
  }

  private learnMoves(): void {
    const { grid, sample } = this;
    for (const [kind, rows] of groupByKind(sample.moves)) {
      const runs = runsIn(grid, rows);
      if (runs.length > 0) this.moveRuns.set(kind, runs);
      else if (grid.upward && rows[0].values.length === grid.axes.length - 1) {
        const [anyRow] = grid.axes[grid.down[0]];
        const named = ({ values }: Row) =>
          spotAt(grid, values.toSpliced(grid.across[0] + 1, 0, anyRow), 0);
        if (rows.every(named)) this.drops.add(kind);
      }
    }
  }

  /** Other kinds of fact share the board if they seldom share a field with what is on it. */
  private learnFacts(): void {
    const { grid, sample } = this;
    const kinds = groupByKind(sample.facts);
    const states = sample.steps.filter((_, at) => at % 4 === 0).map(({ after }) => after);
    this.factRuns.set(grid.kind, grid.start);
    for (const [kind, rows] of kinds) {
      const runs = runsIn(grid, rows);
      if (kind === grid.kind || runs.length === 0) continue;
      if (runs.length === 1) {
        const crowds = states.some(
          (state) => state.filter((row) => row.kind === kind).length > 2 * sample.roles.length,
        );
        const twin =
          rows[0].values.length === kinds.get(grid.kind)![0].values.length &&
          runs[0] === grid.start;
        const marks = rows[0].values.length === grid.axes.length && !changes(rows, sample);
        if ((!crowds || twin) && !marks) this.factRuns.set(kind, runs[0]);
      } else if (rows[0].values.length === 2 * grid.axes.length) {
        const touches = ({ values }: Row) => {
          const [from, to] = runs.map((start) => spotAt(grid, values, start));
          return from && to && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1;
        };
        if (rows.every(touches)) this.lineRuns.set(kind, runs);
      }
    }
  }

  /** Whether the facts list every field, the empty ones too. */
  private listsEveryField(): boolean {
    const { initial, facts } = this.sample;
    const fieldsOf = (rows: Row[]) =>
      new Set(this.placeAll(rows).map(({ spot }) => `${spot.x} ${spot.y}`)).size;
    const counts = new Set(this.sample.steps.map(({ after }) => fieldsOf(after)));
    const fields = fieldsOf(initial);
    return (
      counts.size === 1 &&
      fields === fieldsOf(facts) &&
      fields > 0.4 * this.frame.width * this.frame.height
    );
  }

  private findBlank(): string | undefined {
    if (!this.listsEveryField()) return undefined;
    const { initial, steps } = this.sample;
    const labels = this.placeAll(initial).map(({ label }) => label);
    const words = new Set(labels.filter((label) => !isInteger(label)));
    if (words.size === 1) return [...words][0];
    const targets = steps.flatMap(({ before, moves }) =>
      moves.flatMap(({ move }) => this.labelsAt(before, this.spots(move, this.moveRuns)?.at(-1))),
    );
    const toggles = this.sample.roles.length === 1 && !this.slides;
    return mostCommon(targets.length === 0 || toggles ? labels : targets)?.item;
  }

  private findHoles(): number[] {
    const { width, height } = this.frame;
    if (!this.listsEveryField()) return [];
    const listed = new Set(
      this.placeAll(this.sample.initial).map(({ spot }) => spot.y * width + spot.x),
    );
    return Array.from({ length: width * height }, (_, at) => at).filter((at) => !listed.has(at));
  }

  private labelsAt(state: Row[], spot: Spot | undefined): string[] {
    if (!spot) return [];
    return this.placeAll(state)
      .filter((placed) => sameSpot(placed.spot, spot))
      .map(({ label }) => label);
  }

  /** A piece belongs to the role that it names, or else to the only role that plays it. */
  private learnPieces(blank: string | undefined): void {
    const { roles, steps, facts } = this.sample;
    const players = new Map<string, string[]>();
    for (const { before, moves, after } of roles.length > 1 ? steps : []) {
      for (const { role, move } of moves) {
        const spots = this.clicks(move, () => this.board(before, []));
        const from =
          spots?.length === 2 && this.lineRuns.size === 0 ? this.labelsAt(before, spots[0]) : [];
        for (const label of [...from, ...this.labelsAt(after, spots?.at(-1))]) {
          players.set(label, [...(players.get(label) ?? []), role]);
        }
      }
    }
    const first = new Set(this.placeAll(this.sample.initial).map(({ label }) => label));
    const kinds = new Map(this.placeAll(facts).map((placed) => [placed.label, placed]));
    for (const [label, placed] of kinds) {
      const piece = this.pieceFor(placed);
      const votes = players.get(label) ?? [];
      const player = votes.length >= 7 || first.has(label) ? mostCommon(votes) : undefined;
      if (!piece.role && player && player.share > 0.85) piece.role = player.item;
      this.pieces.set(label, label === blank ? null : piece);
    }
  }

  private pieceFor({ name, rest }: Placed): Piece {
    const role = rest.find((symbol) => this.sample.roles.includes(symbol));
    const value = rest.filter((symbol) => symbol !== role).join(' ') || (role ?? name);
    return role ? { role, value } : { value };
  }
}

/** Of two pieces on one field, one with an owner shows; others are listed together. */
function stack(below: Piece | null, above: Piece): Piece {
  if (!below || (above.role && !below.role)) return above;
  return below.role ? below : { value: `${below.value} ${above.value}` };
}
