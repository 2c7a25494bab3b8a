// Fields that are single symbols, such as `a1` or `pit3`. Fixed relations say how they lie.
import { isInteger } from '../../syntax/term.js';
import { range, type Evidence } from '../drawing.js';
import { graphOf, linksAmong, type Graph, type Links } from '../graph/graph.js';
import { asDiamond, HEXAGONS, inRowsAndColumns, onLattice, SQUARES } from '../graph/lattice.js';
import { inNestedRings, inRing } from '../graph/rings.js';
import { bySprings } from '../graph/springs.js';
import { asWritten, orderOn, withUnseen } from '../order.js';
import { keysAt, shareOf, valuesAt, type Row } from '../row.js';
import type { Kind, Sample } from '../sample.js';
import { listsAll, soleness } from './coordinates.js';
import { tabulated, type Fields, type Run } from './fields.js';
import { latticeFields, placedFields } from './tabulate.js';

const FEWEST_FIELDS = 5;
const MOST_FIELDS = 200;
const LONGEST_ROW = 10;

/** The share of real choices that name a field, and change what this kind of fact says of it. */
function playedShare({ steps }: Sample, { kind, start }: Run): number {
  const choices = steps.flatMap(({ before, moves, after }) => {
    const differing = (rows: Row[], others: Row[]) =>
      rows.filter((row) => row.kind === kind && !others.includes(row));
    const changed = valuesAt([...differing(before, after), ...differing(after, before)], start);
    return moves
      .filter(({ legal }) => legal.length > 1)
      .map(({ move }) => [move.name, ...move.values].some((symbol) => changed.has(symbol)));
  });
  return shareOf(choices, Boolean);
}

/** Each relation that holds both ways, each two of those, and all relations together. */
function graphsOf(count: number, links: Links[]): Graph[] {
  const mutual = links.filter(({ isMutual }) => isMutual).map(({ pairs }) => pairs);
  const together = [false, true].map((isLine) =>
    links.flatMap(({ pairs, lines }) => (lines.length > 0 === isLine ? pairs : [])),
  );
  const twos = mutual.flatMap((one, at) => mutual.slice(0, at).map((other) => [...one, ...other]));
  return [...mutual, ...together, ...twos].flatMap((pairs) => {
    const graph = graphOf(count, pairs);
    return graph ? [graph] : [];
  });
}

function asRegular(run: Run, keys: string[], graph: Graph): Fields | undefined {
  const rings = inNestedRings(graph);
  if (rings) return placedFields(run, keys, rings, graph);
  const squares = onLattice(graph, SQUARES);
  const hexagons = squares ? asDiamond(squares) : onLattice(graph, HEXAGONS);
  if (hexagons) return latticeFields(run, keys, hexagons, 'hex');
  return squares && latticeFields(run, keys, squares);
}

/** The fields as a figure in the plane, if they are more than a row or a ring. */
function asFigure(run: Run, keys: string[], links: Links[], isPlayed: boolean): Fields | undefined {
  const table = links.map(({ lines }) => inRowsAndColumns(keys.length, lines)).find(Boolean);
  if (table) return latticeFields(run, keys, table);
  const graphs = graphsOf(keys.length, links);
  const isFigure = (graph: Graph) => graph.flat().length > 2 * keys.length;
  if (graphs.length === 0 || !isFigure(graphs[0])) return undefined;
  const fullestFirst = graphs.filter(isFigure).sort((a, b) => b.flat().length - a.flat().length);
  for (const graph of fullestFirst) {
    const regular = asRegular(run, keys, graph);
    if (regular) return regular;
  }
  // Any graph can be drawn somehow, so only the moves can show that it is a board.
  const places = isPlayed && bySprings(graphs[0]);
  return places ? placedFields(run, keys, places, graphs[0]) : undefined;
}

function asRow(run: Run, keys: string[]): Fields {
  const width = keys.length > LONGEST_ROW ? Math.ceil(Math.sqrt(keys.length)) : keys.length;
  const spots = keys.map((_, at) => ({ x: at % width, y: Math.floor(at / width) }));
  return latticeFields(run, keys, spots);
}

/** Those that the sample met, and those of a fixed list that are linked to any. */
function keysOf(kind: Kind, start: number, { program, fixed }: Evidence): string[] {
  const seen = [...valuesAt(kind.rows, start)];
  const listed = listsAll(kind, start, 1) ? seen : withUnseen(program, seen, seen.length);
  const keys = listed.every(isInteger) ? orderOn(program, listed) : asWritten(program, listed);
  const links = linksAmong(keys, 1, fixed(2, 3)).filter(({ lines }) => lines.length === 0);
  const linked = new Set(links.flatMap(({ pairs }) => pairs.flat()));
  // A field that nothing leads to is left out, unless that is the rule and not the exception.
  return linked.size > 0.6 * keys.length ? keys.filter((_, at) => linked.has(at)) : keys;
}

/** The same fields once for each value of the next symbol, side by side. */
function repeated(one: Fields, keys: string[], boards: string[]): Fields {
  const { width, height } = one.frame;
  const size = { width: width * boards.length, height };
  const names = range(size.width * height).map(() => '');
  const spots = boards.flatMap((board, at) =>
    keys.map((key) => {
      const { x, y } = one.spotAt([key], 0)!;
      names[y * size.width + at * width + x] = `${key} ${board}`;
      return [`${key} ${board}`, { x: at * width + x, y }] as const;
    }),
  );
  const holes = names.flatMap((name, at) => (name ? [] : at));
  const frame = { ...size, names, holes, block: { width, height } };
  return tabulated({ ...one, length: 2 }, frame, new Map(spots));
}

function fieldsAt(kind: Kind, start: number, evidence: Evidence, onlyFigures: boolean) {
  const { sample, fixed } = evidence;
  const { rows, states } = kind;
  const run = { kind: kind.kind, start, length: 1 };
  const seen = valuesAt(rows, start);
  if (seen.size < FEWEST_FIELDS || seen.size > MOST_FIELDS) return undefined;
  if (sample.roles.some((role) => seen.has(role))) return undefined;
  const boards = [...valuesAt(rows, start + 1)];
  const isSole = soleness(states, start, 1) > 0.97;
  const isRepeated = boards.length <= 3 && keysAt(states[0], start, 2).size === rows.length;
  if (!isSole && !isRepeated) return undefined;

  const keys = keysOf(kind, start, evidence);
  const links = linksAmong(keys, 1, fixed(2, 5));
  const isCrowded = states.some(({ length }) => length >= 3);
  const isPlayed = isCrowded && playedShare(sample, run) > 0.4;
  if (!isPlayed && onlyFigures) return undefined;
  const ring = isPlayed && links.map(({ pairs }) => inRing(keys.length, pairs)).find(Boolean);
  if (ring && isSole && !onlyFigures) return placedFields(run, keys, ring.places, ring.graph);

  // Numbers are linked by all kinds of arithmetic, so there the moves must bear the figure out.
  const figure =
    isPlayed || !keys.every(isInteger) ? asFigure(run, keys, links, isPlayed) : undefined;
  if (!isSole) {
    const isSquare = figure && !figure.frame.places && !figure.frame.shape;
    return isSquare ? repeated(figure, keys, boards) : undefined;
  }
  if (figure) return isPlayed || rows[0].values.length > 1 ? figure : undefined;
  return isPlayed && !onlyFigures && states[0].length === keys.length
    ? asRow(run, keys)
    : undefined;
}

/** With `onlyFigures`, a mere row or ring of fields does not count. */
export function findNamed(evidence: Evidence, onlyFigures: boolean): Fields | undefined {
  const fullness = ({ states }: Kind) => states[0].length * 1000 + states.flat().length / 100;
  const kinds = evidence.kinds
    .filter(({ changes, rows }) => changes && rows[0].values.length <= 3)
    .sort((a, b) => fullness(b) - fullness(a));
  for (const kind of kinds) {
    for (const start of range(kind.rows[0].values.length)) {
      const fields = fieldsAt(kind, start, evidence, onlyFigures);
      if (fields) return fields;
    }
  }
  return undefined;
}
