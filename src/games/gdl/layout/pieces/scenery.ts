// Facts that are the same in every state: walls between fields, and fields that are out of bounds.
import type { Spot } from '../../../../match/board.js';
import type { Term } from '../../syntax/term.js';
import type { Evidence } from '../drawing.js';
import { indexOf, runsIn, spotOf } from '../fields/fields.js';
import { listedFields } from '../fields/listed.js';
import { groupBy, type Row } from '../row.js';
import type { NamedMoves } from './moves.js';
import type { Placement } from './placement.js';

export interface Scenery {
  /** By the text of the fact that puts it there. */
  walls: Map<string, [Spot, Spot]>;
  holes: number[];
  /** The texts of the facts that the holes, or the fields themselves, stand for. */
  drawn: Set<string>;
}

const MOST_MOVES = 30;
const MOST_EXPERIMENTS = 4;

/** The term with other values in place of some of its own. */
function withValues({ term, name, values }: Row, start: number, others: string[]): Term {
  const symbols = [name, ...values.toSpliced(start, others.length, ...others)];
  const fill = (part: Term): Term => (typeof part === 'string' ? symbols.shift()! : part.map(fill));
  return fill(term);
}

/** A piece that takes single steps in the sample, and a state in which a role chooses for it. */
function findWalker({ sample }: Evidence, placement: Placement) {
  for (const { before, moves, after } of sample.steps) {
    const arrivals = placement.arrivals(before, after);
    const fact = before.find((row) => {
      const placed = row.kind === placement.fields.kind && placement.place(row);
      return placed && !after.includes(row) && arrivals.some(({ label }) => label === placed.label);
    });
    const choosers = moves.filter(({ legal }) => legal.length > 1 && legal.length <= MOST_MOVES);
    const chooser = choosers.find(({ role }) => fact?.values.includes(role)) ?? choosers[0];
    if (fact && chooser) return { fact, state: before, role: chooser.role };
  }
  return undefined;
}

/** Stands the walker on the mark's field, with and without the mark, and sees which step it loses. */
function stepBarredBy(marks: Row[], all: Row[], evidence: Evidence, placement: Placement) {
  const { fields, frame } = placement;
  const walker = findWalker(evidence, placement);
  if (!walker) return undefined;
  const { fact, state, role } = walker;
  const { label } = placement.place(fact)!;
  const others = state.filter((row) => row !== fact && !all.includes(row)).map(({ term }) => term);
  const inside = marks.filter(({ values }) => {
    const spot = fields.spotAt(values, 0);
    return (
      spot && spot.x > 0 && spot.y > 0 && spot.x < frame.width - 1 && spot.y < frame.height - 1
    );
  });
  for (const mark of inside.slice(0, MOST_EXPERIMENTS)) {
    const from = fields.spotAt(mark.values, 0)!;
    const moved = withValues(fact, fields.start, mark.values.slice(0, fields.length));
    const reach = (...more: Term[]) => {
      const turn = evidence.turnAt([...others, moved, ...more], role);
      const pieces = turn.legal.flatMap((move) => placement.piecesIn(turn.after(move) ?? []));
      return pieces.flatMap((piece) => (piece.label === label ? piece.field : []));
    };
    const open = reach(mark.term);
    const steps = [...new Set(reach())]
      .filter((field) => !open.includes(field))
      .map((field) => spotOf(frame, field))
      .map(({ x, y }) => ({ x: x - from.x, y: y - from.y }))
      .filter(({ x, y }) => Math.abs(x) + Math.abs(y) === 1);
    if (steps.length === 1) return steps[0];
  }
  return undefined;
}

export function findScenery(evidence: Evidence, placement: Placement, named: NamedMoves): Scenery {
  const { fields, frame } = placement;
  const { facts, moves } = evidence.sample;
  const scenery: Scenery = { walls: new Map(), holes: [], drawn: new Set() };
  if (fields.length !== 2 || frame.shape || frame.places) return scenery;
  for (const { text } of listedFields(fields, evidence) ?? []) scenery.drawn.add(text);
  const used = new Set([
    ...placement.piecesIn(facts).map(({ field }) => field),
    ...moves.flatMap((move) => named.spots(move) ?? []).map((spot) => indexOf(frame, spot)),
  ]);
  const fixed = evidence.kinds.filter(
    ({ changes, rows }) => !changes && rows[0].values.length >= 2,
  );
  const all = fixed.flatMap(({ rows }) => (rows.length < frame.width * frame.height ? rows : []));
  for (const { rows } of fixed) {
    const onBoard = rows.filter(({ values }) => fields.spotAt(values, 0));
    if (onBoard.length < rows.length / 2 || runsIn(fields, onBoard).length > 1) continue;
    for (const marks of groupBy(rows, ({ values }) => String(values.slice(2))).values()) {
      const step = stepBarredBy(marks, all, evidence, placement);
      const spots = marks.map(({ values }) => fields.spotAt(values, 0));
      const marked = spots.flatMap((spot) => (spot ? indexOf(frame, spot) : []));
      if (step) {
        spots.forEach((spot, at) => {
          if (spot)
            scenery.walls.set(marks[at].text, [spot, { x: spot.x + step.x, y: spot.y + step.y }]);
        });
      } else if (named.slides || used.size > (frame.width * frame.height) / 4) {
        if (marked.some((field) => used.has(field))) continue;
        scenery.holes.push(...marked);
        for (const { text } of marks) scenery.drawn.add(text);
      }
    }
  }
  return scenery;
}
