// Moves that name no field, such as `north` or `(drop 3)`. Each is tried, and its click is on the
// field where a piece then arrives.
import type { Spot } from '../../../../match/board.js';
import { MOST_TRIALS, type Turn } from '../drawing.js';
import { spotOf } from '../fields/fields.js';
import { groupBy, shareOf, type Row } from '../row.js';
import type { Sample } from '../sample.js';
import type { NamedMoves } from './moves.js';
import type { Placed, Placement } from './placement.js';

const byLabel = (pieces: Placed[]) => groupBy(pieces, ({ label }) => label);
const isSame = (a: Placed, b: Placed) => a.field === b.field && a.label === b.label;

export class Arrivals {
  /** Kinds of move that shift many pieces at once, so that no one field stands for them. */
  private readonly sweeping = new Set<string>();
  private readonly known = new WeakMap<Turn, Map<string, Spot[]>>();

  constructor(
    private readonly placement: Placement,
    private readonly named: NamedMoves,
    private readonly ownerOf: (label: string) => string | undefined,
    { steps }: Sample,
  ) {
    const played = steps.flatMap(({ before, moves, after }) =>
      moves
        .filter(({ move, legal }) => legal.length > 1 && !named.spots(move))
        .map(({ move }) => ({ move, groups: byLabel(placement.arrivals(before, after)) })),
    );
    const sweeps = ({ move, groups }: (typeof played)[number]) =>
      groups.size > 0 &&
      [...groups].every(([label, { length }]) => length > 1 && !move.values.includes(label));
    for (const [kind, ofKind] of groupBy(played, ({ move }) => move.kind))
      if (shareOf(ofKind, sweeps) > 0.15) this.sweeping.add(kind);
  }

  clicks(move: Row, turn: Turn): Spot[] | undefined {
    if (!this.known.has(turn)) this.known.set(turn, this.tryAll(turn));
    return this.known.get(turn)!.get(move.text);
  }

  /** For each move that names no field, the pieces that arrive by it and not by every move. */
  private outcomes(turn: Turn): Map<Row, Placed[]> {
    const { legal, rows } = turn;
    const moves = legal.filter((move) => !this.named.spots(move) && !this.sweeping.has(move.kind));
    // A lone move with no arguments is mostly a role's waiting, while the other moves a piece.
    const waits = legal.length === 1 && legal[0].values.length === 0;
    if (waits || moves.length === 0 || moves.length > MOST_TRIALS) return new Map();
    const tried = [...moves, ...legal.filter((move) => !moves.includes(move)).slice(0, 1)];
    const arrivals = tried.map((move) => this.placement.arrivals(rows, turn.after(move) ?? []));
    const isOwn = (piece: Placed) =>
      tried.length === 1 ||
      !arrivals.every((others) => others.some((other) => isSame(piece, other)));
    return new Map(moves.map((move, at) => [move, arrivals[at].filter(isOwn)]));
  }

  /** The piece that the role steers: the one whose arrival tells most of its moves apart. */
  private steered(outcomes: Placed[][], { role, rows }: Turn): string | undefined {
    const standing = byLabel(this.placement.piecesIn(rows));
    const rated = [...byLabel(outcomes.flat())].map(([label, arrivals]) => ({
      label,
      own: Number(this.ownerOf(label) === role),
      fields: Math.min(new Set(arrivals.map(({ field }) => field)).size, outcomes.length),
      crowd: arrivals.length + (standing.get(label)?.length ?? 0),
    }));
    return rated.sort((a, b) => b.own - a.own || b.fields - a.fields || a.crowd - b.crowd)[0]
      ?.label;
  }

  private tryAll(turn: Turn): Map<string, Spot[]> {
    const { placement } = this;
    const outcomes = this.outcomes(turn);
    const steered = this.steered([...outcomes.values()], turn);
    const clicks = new Map<string, Spot[]>();
    for (const [move, arrivals] of outcomes) {
      const groups = byLabel(arrivals);
      const told = move.values.filter((symbol) => groups.has(symbol) && symbol !== turn.role);
      const labels = told.length > 0 ? [...new Set(told)] : groups.has(steered!) ? [steered!] : [];
      const pieces = labels.map((label) => groups.get(label)![0]);
      // Where other moves go from a piece to its goal, so does this: castling starts at the king.
      if (this.named.slides && pieces.length === 1) {
        const left = byLabel(placement.arrivals(turn.after(move)!, turn.rows)).get(labels[0]);
        if (left?.length === 1) pieces.unshift(left[0]);
      }
      const spots = pieces.map(({ field }) => spotOf(placement.frame, field));
      if (spots.length > 0) clicks.set(move.text, spots);
    }
    return clicks;
  }
}
