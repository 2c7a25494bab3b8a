import type { Board, Piece, Spot } from '../../../../match/board.js';
import type { Drawing, Evidence, Turn } from '../drawing.js';
import { runsIn, spotOf, type Fields, type Frame } from '../fields/fields.js';
import { shareOf, type Row } from '../row.js';
import { Arrivals } from './arrivals.js';
import { findPitOwners, isCount } from './counts.js';
import { findEdges } from './edges.js';
import { addFigures } from './figures.js';
import { NamedMoves } from './moves.js';
import { learnPieces, pieceFor } from './owners.js';
import { Placement, type Placed } from './placement.js';
import { findScenery, type Scenery } from './scenery.js';
import { Sides } from './sides.js';
import { Tray } from './tray.js';

/** Reads facts as pieces on fields, and moves as clicks on them, by what a sample shows. */
export class FieldDrawing implements Drawing {
  private readonly placement: Placement;
  private readonly named: NamedMoves;
  private readonly arrivals: Arrivals;
  private readonly scenery: Scenery;
  private readonly tray?: Tray;
  private readonly sides?: Sides;
  /** By field, on a board of pits. */
  private readonly pitOwners?: Map<number, string>;
  /** By label. */
  private readonly pieces: Map<string, Piece>;
  /** The kinds of fact that are lines between dots. */
  private readonly lineKinds: string[];
  private readonly counts: boolean;
  private readonly frame: Frame;

  constructor(
    private readonly fields: Fields,
    private readonly evidence: Evidence,
  ) {
    const { sample } = evidence;
    const placement = (this.placement = new Placement(fields, evidence));
    const named = (this.named = new NamedMoves(placement, sample));
    this.pieces = learnPieces(sample, placement, named);
    this.counts = isCount(
      [...this.pieces].flatMap(([label, { value }]) => (typeof value === 'number' ? label : [])),
    );
    const sides = Sides.find(evidence, new Set(this.pieces.keys()));
    for (const label of sides ? this.pieces.keys() : []) {
      const role = sides!.first.get(label);
      this.pieces.set(label, role ? { role } : { value: label });
    }
    this.arrivals = new Arrivals(placement, named, (label) => this.pieces.get(label)?.role, sample);
    this.scenery = findScenery(evidence, placement, named);

    const { frame } = placement;
    const isSquare = !frame.shape && !frame.places;
    this.lineKinds = isSquare && fields.length === 2 ? this.findLineKinds() : [];
    if (isSquare && frame.columns) this.tray = Tray.find(evidence, new Set(this.pieces.keys()));
    const paths = sample.moves.map((move) => named.spots(move) ?? []);
    const isCheckers = addFigures(
      [...this.pieces.values()],
      paths.filter(({ length }) => length > 1),
    );
    this.frame = {
      ...frame,
      holes: [...(frame.holes ?? []), ...this.scenery.holes],
      chequered: isSquare && frame.height > 1 && named.slides && this.lineKinds.length === 0,
      drops: isSquare && this.piecesFall(),
      ...(isCheckers && { look: 'wood' }),
    };
    const hasOwners = placement.placeAll(sample.facts).some(({ layer }) => layer === 'owner');
    if (this.counts && frame.places && !hasOwners && this.fillsEveryField()) {
      this.pitOwners = findPitOwners(fields, evidence);
      const top = frame.places.findIndex(({ y }) => y < 0);
      Object.assign(this.frame, { look: 'pits', top: this.pitOwners.get(top) });
    }
    if (frame.shape && !frame.holes?.length) {
      const endings = sample.endings.map(({ before, after }): [Board, Board] => [
        this.board(before),
        this.board(after),
      ]);
      this.frame.edges = findEdges(endings, sample.roles);
    }
    // The edges are found first, as if nobody ever changed sides.
    this.sides = sides;
  }

  board(rows: Row[]): Board {
    const { width, height } = this.frame;
    const fields = new Array<Piece | null>(width * height).fill(null);
    const [lines, walls]: [Spot, Spot][][] = [[], []];
    const upper: Placed[] = [];
    const notes: string[] = [];
    const put = (placed: Placed) =>
      (fields[placed.field] = stack(fields[placed.field], this.pieceOf(placed), placed.layer));
    for (const row of rows) {
      const placed = this.placement.place(row);
      const line = this.lineKinds.includes(row.kind) && this.endsOf(row);
      const wall = this.scenery.walls.get(row.text);
      if (line) lines.push(line);
      else if (wall) walls.push(wall);
      // A count would be lost under a marker, so there the marker is only listed.
      else if (placed?.layer === 'top' && this.counts) notes.push(row.text);
      else if (placed?.layer) upper.push(placed);
      else if (placed && placed.label !== this.placement.blank) put(placed);
      else if (!placed && row.kind !== this.tray?.kind && !this.scenery.drawn.has(row.text))
        notes.push(row.text);
    }
    upper.forEach(put);
    const board = {
      ...this.frame,
      fields,
      notes,
      ...(this.lineKinds.length > 0 && { lines }),
      ...(walls.length > 0 && { walls }),
    };
    return this.tray?.beside(board, rows) ?? this.sides?.apply(board, rows) ?? board;
  }

  clicks(move: Row, turn: Turn): Spot[] | undefined {
    const picked = move.values.length === 1 && this.tray?.spotOf(move.values[0], this.frame);
    return picked ? [picked] : (this.named.spots(move) ?? this.arrivals.clicks(move, turn));
  }

  private pieceOf(placed: Placed): Piece {
    const count = this.counts && /\d+$/.exec(placed.label);
    const role = this.pitOwners?.get(placed.field);
    if (count) return { value: Number(count), ...(role && { role }) };
    return this.pieces.get(placed.label) ?? pieceFor(placed, this.evidence.sample.roles);
  }

  private fillsEveryField(): boolean {
    const { placement, evidence } = this;
    return placement.piecesIn(evidence.sample.initial).length === placement.frame.places?.length;
  }

  private endsOf({ values }: Row): [Spot, Spot] | undefined {
    const [from, to] = [0, 2].map((start) => this.fields.spotAt(values, start));
    return from && to && [from, to];
  }

  private findLineKinds(): string[] {
    const isShort = (row: Row) => {
      const [from, to] = this.endsOf(row) ?? [];
      return from && to && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1;
    };
    return this.evidence.kinds
      .filter(({ rows }) => rows[0].values.length === 4 && runsIn(this.fields, rows).length === 2)
      .flatMap(({ kind, rows }) => (rows.every(isShort) ? kind : []));
  }

  /** No move names a field, no piece ever leaves, and each lands on the floor or on another. */
  private piecesFall(): boolean {
    const { placement, named } = this;
    const { steps, moves } = this.evidence.sample;
    if (moves.some((move) => named.spots(move))) return false;
    const landings = steps.flatMap(({ before, after }) => {
      const taken = new Set(placement.piecesIn(after).map(({ field }) => field));
      const stay = placement.arrivals(after, before).length === 0;
      return placement.arrivals(before, after).map(({ field }) => {
        const { width, height } = placement.frame;
        return (
          stay && (spotOf(placement.frame, field).y === height - 1 || taken.has(field + width))
        );
      });
    });
    return shareOf(landings, Boolean) > 0.95;
  }
}

/** Of two pieces on one field, one with an owner shows; others are listed together. */
function stack(below: Piece | null, above: Piece, layer: Placed['layer']): Piece {
  if (layer === 'owner') return { ...below, role: above.role };
  if (!below || (above.role && !below.role) || layer === 'top') return above;
  return below.role ? below : { value: `${below.value} ${above.value}` };
}
