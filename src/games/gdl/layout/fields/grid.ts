// Fields that are counted along axes: a column and a row; those and one of several boards; or a
// column and a row both of a block and within it.
import type { Program } from '../../rules/program.js';
import { isVariable } from '../../syntax/term.js';
import { range, type Evidence } from '../drawing.js';
import { rowOf } from '../row.js';
import type { Fields, Run } from './fields.js';

/** What each symbol of a run counts. */
interface Bearings {
  /** The symbols that count across and down: the coarse one first, if there are two. */
  across: number[];
  down: number[];
  /** The symbol that picks one of several boards. */
  panel?: number;
  /** The first row is at the bottom. */
  upward: boolean;
}

/** Whether some rule walks over the first and third symbols at once, as over a sudoku's boxes. */
function pairsFirstWithThird({ rules }: Program, { kind, start }: Run): boolean {
  return rules.some(({ body }) =>
    body.some(({ term }) => {
      if (term[0] !== 'true' || term.length !== 2) return false;
      const row = rowOf(term[1]);
      const shape = row.values.slice(start, start + 4).map((value) => Number(isVariable(value)));
      return row.kind === kind && shape.join('') === '1010';
    }),
  );
}

function bearingsOf(run: Run, axes: string[][], { program, sample, kinds }: Evidence): Bearings {
  if (axes.length === 4) {
    return pairsFirstWithThird(program, run)
      ? { across: [2, 3], down: [0, 1], upward: false }
      : { across: [1, 3], down: [0, 2], upward: false };
  }
  // Puzzles are mostly written row by row from the top. Games for two are written like a chess
  // board, and so are those that say of each thing where it is.
  const hasThings = run.start > 0 || !kinds.some(({ kind }) => kind === run.kind);
  const upward = sample.roles.length > 1 || hasThings;
  if (axes.length === 2) return { across: [upward ? 0 : 1], down: [upward ? 1 : 0], upward };
  return axes[2].length < axes[0].length && axes[2].length !== axes[1].length
    ? { across: [0], down: [1], panel: 2, upward }
    : { across: [1], down: [2], panel: 0, upward };
}

/** The name of each column, or of each row, of one board. */
const namesOn = (axes: string[][], symbols: number[]) =>
  symbols.reduce<string[]>(
    (names, symbol) =>
      names.flatMap((name) => axes[symbol].map((value) => (name ? `${name}.${value}` : value))),
    [''],
  );

export function gridOf(run: Run, axes: string[][], evidence: Evidence): Fields {
  const { across, down, panel, upward } = bearingsOf(run, axes, evidence);
  const panels = panel === undefined ? 1 : axes[panel].length;
  const abreast = panels <= 3 ? panels : Math.ceil(Math.sqrt(panels));
  const tiers = Math.ceil(panels / abreast);
  const columns = range(abreast).flatMap(() => namesOn(axes, across));
  const rows = range(tiers).flatMap(() => namesOn(axes, down));
  const [width, height] = [columns.length, rows.length];
  if (upward) rows.reverse();
  const block = { width: axes[across.at(-1)!].length, height: axes[down.at(-1)!].length };
  const panelAt = (x: number, y: number) =>
    Math.floor((upward ? height - 1 - y : y) / (height / tiers)) * abreast +
    Math.floor(x / (width / abreast));
  const holes = range(width * height).filter(
    (at) => panelAt(at % width, Math.floor(at / width)) >= panels,
  );
  return {
    ...run,
    frame: { width, height, columns, rows, holes, ...(axes.length > 2 && { block }) },
    spotAt(values, start) {
      const places = axes.map((axis, at) => axis.indexOf(values[start + at]));
      if (places.includes(-1)) return undefined;
      const along = (symbols: number[], first: number) =>
        symbols.reduce((place, symbol) => place * axes[symbol].length + places[symbol], first);
      const board = panel === undefined ? 0 : places[panel];
      const y = along(down, Math.floor(board / abreast));
      return { x: along(across, board % abreast), y: upward ? height - 1 - y : y };
    },
  };
}
