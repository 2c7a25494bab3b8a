import { isInteger } from '../../syntax/term.js';
import { range, type Evidence } from '../drawing.js';
import { orderOn, withUnseen } from '../order.js';
import { groupByKind, keysAt, shareOf, valuesAt, type Row } from '../row.js';
import type { Run } from './fields.js';
import { listedFields } from './listed.js';

/** A sample of fewer steps has seen little of its board. */
const FEW_STEPS = 10;

/** Adds the coordinates that only moves have shown so far. */
function addMoves(axes: Set<string>[], moves: Row[]): void {
  for (const rows of groupByKind(moves).values()) {
    if (rows[0].values.length % axes.length !== 0) continue;
    const offered = rows[0].values.map((_, at) => ({
      axis: axes[at % axes.length],
      values: [...valuesAt(rows, at)],
    }));
    if (offered.every(({ axis, values }) => shareOf(values, (value) => axis.has(value)) > 0.7))
      for (const { axis, values } of offered) values.forEach((value) => axis.add(value));
  }
}

/** A maze reaches as far as its walls. Those before its first row and column are its outer wall. */
function addScenery(axes: Set<string>[], { kinds }: Evidence): void {
  for (const { rows, changes } of kinds) {
    if (changes || rows.length < 12 || rows[0].values.length < axes.length) continue;
    const offered = axes.map((_, at) => [...valuesAt(rows, at)]);
    if (![...offered, ...axes].every((values) => [...values].every(isInteger))) continue;
    axes.forEach((axis, at) => {
      const lowest = Math.min(1, ...[...axis].map(Number));
      for (const value of offered[at]) if (Number(value) >= lowest) axis.add(value);
    });
  }
}

/** For each symbol of a run, its values in order. */
export function axesOf(run: Run, evidence: Evidence): string[][] {
  const { kind, start, length } = run;
  const { program, sample } = evidence;
  const ofKind = (rows: Row[]) => rows.filter((row) => row.kind === kind);
  const symbolsIn = (rows: Row[]) => range(length).map((at) => valuesAt(rows, start + at));
  const seen = symbolsIn(ofKind(sample.facts));
  const area = seen.reduce((product, { size }) => product * size, 1);
  // A first state that fills a rectangle is the whole board, whatever else the sheet could count.
  if (keysAt(ofKind(sample.initial), start, length).size > 0.85 * area)
    return seen.map((axis) => orderOn(program, axis));

  const listed = listedFields(run, evidence);
  if (listed) return [0, 1].map((at) => orderOn(program, valuesAt(listed, at)));

  const axes = symbolsIn(ofKind([...sample.facts, ...sample.declared]));
  addMoves(axes, sample.moves);
  addScenery(axes, evidence);
  const mostUnseen = sample.steps.length < FEW_STEPS ? 12 : 2;
  return axes.map((axis) => orderOn(program, withUnseen(program, [...axis], mostUnseen)));
}
