// Which facts put something on a field, and which only remember something about one.
import type { Spot } from '../../../../match/board.js';
import { isInteger } from '../../syntax/term.js';
import { range, type Evidence } from '../drawing.js';
import { indexOf, runsIn, spotOf, type Fields, type Frame } from '../fields/fields.js';
import { shareOf, type Row } from '../row.js';
import type { Kind } from '../sample.js';
import { findBlank } from './blank.js';

/** A fact on a field. `label` tells its kind of piece from every other. */
export interface Placed {
  field: number;
  label: string;
  name: string;
  rest: string[];
  /** It says whose the piece on its field is, or lies on top of it. */
  layer?: 'owner' | 'top';
}

interface Source extends Pick<Placed, 'layer'> {
  start: number;
  /** Which of the boards that stand side by side it is on. */
  panel: number;
}

export class Placement {
  readonly frame: Frame;
  /** The label of an empty field, where the facts list those too. */
  readonly blank?: string;
  readonly panels: number = 1;
  private readonly sources = new Map<string, Source>();

  constructor(
    readonly fields: Fields,
    private readonly evidence: Evidence,
  ) {
    const main = evidence.kinds.find(({ kind }) => kind === fields.kind)!;
    this.frame = fields.frame;
    this.sources.set(fields.kind, { start: fields.start, panel: 0 });
    this.blank = findBlank(this, evidence.sample);
    const shown = main.states.map((state) => this.placeAll(state));
    for (const kind of evidence.kinds) {
      const [start, ...others] = kind === main || !kind.changes ? [] : runsIn(fields, kind.rows);
      const use =
        start !== undefined && others.length === 0 && this.useOf(kind, start, main, shown);
      if (use === 'panel') this.sources.set(kind.kind, { start, panel: this.panels++ });
      else if (use)
        this.sources.set(kind.kind, { start, panel: 0, layer: use === 'piece' ? undefined : use });
    }
    this.frame = sideBySide(fields.frame, this.panels);
    this.blank ??= findBlank(this, evidence.sample);
  }

  place({ kind, name, values }: Row): Placed | undefined {
    const source = this.sources.get(kind);
    const spot = source && this.fields.spotAt(values, source.start);
    if (!spot) return undefined;
    const rest = values.toSpliced(source.start, this.fields.length);
    const field = indexOf(this.frame, this.onPanel(spot, source.panel));
    return { field, name, rest, label: rest.join(' ') || name, layer: source.layer };
  }

  placeAll(rows: Row[]): Placed[] {
    return rows.flatMap((row) => this.place(row) ?? []);
  }

  /** All but the blanks. */
  piecesIn(rows: Row[]): Placed[] {
    return this.placeAll(rows).filter(({ label }) => label !== this.blank);
  }

  /** The pieces that are not where they were. */
  arrivals(before: Row[], after: Row[]): Placed[] {
    const earlier = new Set(before.map(({ text, values }) => text || String(values)));
    return this.piecesIn(after.filter(({ text, values }) => !earlier.has(text || String(values))));
  }

  onPanel({ x, y }: Spot, panel: number): Spot {
    return { x: x + panel * this.fields.frame.width, y };
  }

  private useOf({ rows, states }: Kind, start: number, main: Kind, shown: Placed[][]) {
    const { fields, evidence } = this;
    const { roles } = evidence.sample;
    const under = states.flatMap((state, at) => {
      const labels = new Map(shown[at].map(({ field, label }) => [field, label]));
      const spots = state.flatMap(({ values }) => fields.spotAt(values, start) ?? []);
      return spots.map((spot) => labels.get(indexOf(fields.frame, spot)));
    });
    const covering = shareOf(under, (label) => label !== undefined && label !== this.blank);
    const rest = rows.flatMap(({ values }) => values.toSpliced(start, fields.length));
    const most = Math.max(...states.map(({ length }) => length));
    const isFew = most <= 2 * roles.length;
    const isTwin = rows[0].values.length === main.rows[0].values.length && start === fields.start;

    // One symbol is soon taken for a field by mistake: a step's number, or a score.
    if (fields.length === 1 && most === 1 && rows.every(({ values }) => isInteger(values[start])))
      return undefined;
    const mainSymbols = new Set(shown.flat().flatMap((placed) => placed.rest));
    const namesOwner = rest.length === rows.length && rest.every((role) => roles.includes(role));
    const isOwned = roles.some((role) => mainSymbols.has(role));
    if (isFew && states.every(({ length }) => length === most)) return 'top';
    if (covering > 0.97) return namesOwner && !isOwned ? 'owner' : undefined;
    if (isTwin && !isFew && rest.length > 0 && shareOf(under, Boolean) > 0.1)
      return fields.frame.places || fields.frame.shape ? undefined : 'panel';
    // A fact that names one of the board's own pieces tells where it once stood.
    const isMemory = !isTwin && rest.some((word) => mainSymbols.has(word) && !roles.includes(word));
    const marksFields = rest.length === 0 && shareOf(under, Boolean) > 0.9 && !isFew;
    return covering < 0.2 && !isMemory && !marksFields ? 'piece' : undefined;
  }
}

function sideBySide(one: Frame, panels: number): Frame {
  if (panels === 1) return one;
  const { width, height } = one;
  const frame = { ...one, width: width * panels, block: one.block ?? { width, height } };
  const sources = range(frame.width * height).map((at) => {
    const { x, y } = spotOf(frame, at);
    return indexOf(one, { x: x % width, y });
  });
  return {
    ...frame,
    ...(one.columns && { columns: range(panels).flatMap(() => one.columns!) }),
    ...(one.names && { names: sources.map((source) => one.names![source]) }),
    holes: sources.flatMap((source, at) => (one.holes?.includes(source) ? at : [])),
  };
}
