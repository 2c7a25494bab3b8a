import type { Spot } from '../../../match/board.js';
import type { Program } from '../rules/program.js';
import { isVariable } from '../syntax/term.js';
import { orderOn } from './order.js';
import { groupByKind, rowOf, type Row, type Sample } from './sample.js';

const LONGEST_SIDE = 32;
const MOST_VALUES = 8;

/**
 * How a run of symbols names a field: a column and a row; those and one of several boards; or a
 * column and a row both of a block and within it.
 */
export interface Grid {
  /** The kind of fact that shows the grid best. */
  kind: string;
  /** Where the run starts in it. */
  start: number;
  /** For each symbol of the run, its values in order. */
  axes: string[][];
  /** The symbols of the run that count across and down: the coarse one first, if there are two. */
  across: number[];
  down: number[];
  /** The symbol that picks one of several boards, which stand in two rows if there are four. */
  panel?: number;
  /** The first row is at the bottom. */
  upward: boolean;
}

const valuesAt = (rows: Row[], at: number) => new Set(rows.map(({ values }) => values[at]));

/** The share of facts that have their field to themselves. */
function soleness(states: Row[][], start: number, length: number): number {
  let facts = 0;
  let fields = 0;
  for (const state of states) {
    facts += state.length;
    fields += new Set(state.map(({ values }) => values.slice(start, start + length).join(' ')))
      .size;
  }
  return facts ? fields / facts : 0;
}

/** Whether these facts, all of one kind, are not the same in every state. */
export function changes(rows: Row[], { initial, steps }: Sample): boolean {
  const everywhere = (row: Row) =>
    initial.includes(row) && steps.every(({ after }) => after.includes(row));
  return !rows.every(everywhere);
}

/** How much a run of symbols is like a board's coordinates; 0 for not at all. */
function likeness(
  sample: Sample,
  rows: Row[],
  states: Row[][],
  start: number,
  length: number,
): number {
  const count = rows[0].values.length;
  const axes = Array.from({ length }, (_, at) => valuesAt(rows, start + at));
  const sizes = axes.map(({ size }) => size);
  if (sizes.some((size) => size < 2 || size > LONGEST_SIDE)) return 0;
  if (axes.some((axis) => sample.roles.some((role) => axis.has(role)))) return 0;
  if (length > 2) {
    const twoSuffice = [0, 1].some((at) => soleness(states, start + at, 2) === 1);
    const smallest = length === 3 ? Math.min(...sizes) : Math.max(...sizes);
    if (twoSuffice || start + length === count || smallest > 4) return 0;
  }
  const met = new Set(rows.map(({ values }) => values.slice(start, start + length).join(' '))).size;
  if (met < 6 || met < sizes.reduce((a, b) => a * b) / 5) return 0;

  // In a table of counters one symbol decides the other; on a board both vary within one state.
  const crowded = [0, 1].every((at) => soleness(states, start + at, 1) < 0.97);
  const fewPieces = states.every((state) => state.length <= 2 * sample.roles.length + 2);
  if (!crowded && !(fewPieces && start > 0 && sizes.every((size) => size >= 4))) return 0;

  const moved = new Set(sample.moves.flatMap(({ values }) => values));
  const named = axes.filter((axis) => [...axis].some((value) => moved.has(value))).length;
  const plain = count - length === 1 ? 1.5 : 1;
  return (
    Math.sqrt(Math.min(met, 64)) *
    soleness(states, start, length) ** 4 *
    (1 + named / length) *
    plain
  );
}

function bestRun(sample: Sample) {
  const states = sample.steps
    .filter((_, at) => at % 4 === 0)
    .map(({ after }) => groupByKind(after));
  let best;
  for (const [kind, rows] of groupByKind(sample.facts)) {
    const count = rows[0].values.length;
    if (count > MOST_VALUES || !changes(rows, sample)) continue;
    const ofKind = states.map((state) => state.get(kind) ?? []);
    for (let length = 2; length <= 4; length++) {
      for (let start = 0; start + length <= count; start++) {
        const score = likeness(sample, rows, ofKind, start, length);
        if (score > (best?.score ?? 0)) best = { kind, start, length, rows, score };
      }
    }
  }
  return best;
}

/** Whether some rule walks over the first and third symbols at once, as over a sudoku's boxes. */
function pairsFirstWithThird({ rules }: Program, kind: string, start: number): boolean {
  return rules.some(({ body }) =>
    body.some(({ term }) => {
      if (term[0] !== 'true' || term.length !== 2) return false;
      const row = rowOf(term[1]);
      const shape = row.values.slice(start, start + 4).map((value) => Number(isVariable(value)));
      return row.kind === kind && shape.join('') === '1010';
    }),
  );
}

/** Adds the coordinates that only moves have shown so far. */
function widen(axes: Set<string>[], sample: Sample): void {
  for (const rows of groupByKind(sample.moves).values()) {
    if (rows[0].values.length % axes.length !== 0) continue;
    const offered = rows[0].values.map((_, at) => ({
      axis: axes[at % axes.length],
      values: [...valuesAt(rows, at)],
    }));
    const fits = offered.every(
      ({ axis, values }) => values.filter((value) => axis.has(value)).length > 0.7 * values.length,
    );
    if (fits) for (const { axis, values } of offered) values.forEach((value) => axis.add(value));
  }
}

export function findGrid(program: Program, sample: Sample): Grid | undefined {
  const run = bestRun(sample);
  if (!run) return undefined;
  const { kind, start, length } = run;
  const rows = [...run.rows, ...sample.declared.filter((row) => row.kind === kind)];
  const symbols = Array.from({ length }, (_, at) => valuesAt(rows, start + at));
  widen(symbols, sample);
  const axes = symbols.map((axis) => orderOn(program, axis));
  if (axes.some(({ length }) => length > LONGEST_SIDE)) return undefined;
  // Puzzles are mostly written row by row from the top, and games for two like a chess board.
  const upward = sample.roles.length > 1;
  if (axes.length === 4) {
    const [first, second] = pairsFirstWithThird(program, kind, start)
      ? [
          [0, 1],
          [2, 3],
        ]
      : [
          [0, 2],
          [1, 3],
        ];
    return { kind, start, axes, across: second, down: first, upward: false };
  }
  if (axes.length === 3) {
    const panel = axes[2].length < axes[0].length && axes[2].length !== axes[1].length ? 2 : 0;
    const [across, down] = panel === 0 ? [1, 2] : [0, 1];
    return { kind, start, axes, across: [across], down: [down], panel, upward };
  }
  return { kind, start, axes, across: [upward ? 0 : 1], down: [upward ? 1 : 0], upward };
}

function panelsOf({ axes, panel }: Grid) {
  const count = panel === undefined ? 1 : axes[panel].length;
  return count === 4 ? { across: 2, down: 2 } : { across: count, down: 1 };
}

/** The name of each column, or of each row, of one board. */
const namesOn = (axes: string[][], symbols: number[]) =>
  symbols.reduce<string[]>(
    (names, symbol) =>
      names.flatMap((name) => axes[symbol].map((value) => (name ? `${name}.${value}` : value))),
    [''],
  );

/** Everything about the board that is the same in every state. */
export function frameOf(grid: Grid) {
  const { axes, across, down, panel, upward } = grid;
  const panels = panelsOf(grid);
  const repeated = (names: string[], times: number) =>
    Array.from({ length: times }, () => names).flat();
  const columns = repeated(namesOn(axes, across), panels.across);
  const rows = repeated(namesOn(axes, down), panels.down);
  if (upward) rows.reverse();
  const block = { width: axes[across.at(-1)!].length, height: axes[down.at(-1)!].length };
  const divided = panel !== undefined || across.length > 1;
  return { width: columns.length, height: rows.length, columns, rows, ...(divided && { block }) };
}

/** The field that the symbols from `start` on name, if they name one. */
export function spotAt(grid: Grid, values: readonly string[], start: number): Spot | undefined {
  const { axes, across, down, panel, upward } = grid;
  const places = axes.map((axis, at) => axis.indexOf(values[start + at]));
  if (places.includes(-1)) return undefined;
  const along = (symbols: number[], first: number) =>
    symbols.reduce((place, symbol) => place * axes[symbol].length + places[symbol], first);
  const panels = panelsOf(grid);
  const board = panel === undefined ? 0 : places[panel];
  const x = along(across, board % panels.across);
  const y = along(down, Math.floor(board / panels.across));
  const height = down.reduce((size, symbol) => size * axes[symbol].length, panels.down);
  return { x, y: upward ? height - 1 - y : y };
}

/** Where the runs that name fields start, in nearly every one of these rows. */
export function runsIn(grid: Grid, rows: Row[]): number[] {
  const starts: number[] = [];
  const { length } = grid.axes;
  const count = rows[0].values.length;
  for (let start = 0; start + length <= count; start++) {
    if (rows.filter(({ values }) => spotAt(grid, values, start)).length < 0.9 * rows.length)
      continue;
    starts.push(start);
    start += length - 1;
  }
  return starts;
}
