// Which symbols of which facts are a board's coordinates.
import type { Evidence } from '../drawing.js';
import { isInteger } from '../../syntax/term.js';
import { chainThrough } from '../order.js';
import { keyAt, keysAt, shareOf, valuesAt, type Row } from '../row.js';
import type { Kind, Sample } from '../sample.js';
import type { Run } from './fields.js';

export const LONGEST_SIDE = 32;
const MOST_VALUES = 8;
const STEPS_FOR_AIM = 60;

/** The share of facts that have their field to themselves. */
export function soleness(states: Row[][], start: number, length: number): number {
  let facts = 0;
  let fields = 0;
  for (const state of states) {
    facts += state.length;
    fields += keysAt(state, start, length).size;
  }
  return facts ? fields / facts : 0;
}

/** Every state that has such facts has one for each field. */
export function listsAll({ rows, states }: Kind, start: number, length: number): boolean {
  const { size } = keysAt(rows, start, length);
  return states.every((state) => state.length === 0 || keysAt(state, start, length).size === size);
}

/** Facts that are numbered and never go are a record of the moves, whatever else they name. */
function isLog({ kind, states }: Kind, start: number, { steps }: Sample): boolean {
  if (start === 0 || soleness(states, 0, 1) < 1) return false;
  return steps.every(({ before, after }) =>
    before.every((row) => row.kind !== kind || after.includes(row)),
  );
}

/** Some move is these symbols and no others. */
function isMove(sample: Sample, rows: Row[], start: number, length: number): boolean {
  const keys = keysAt(rows, start, length);
  const moves = sample.moves.filter(({ values }) => values.length === length);
  return shareOf(moves, ({ values }) => keys.has(keyAt(values, 0, length))) > 0.5;
}

/** The share of moves that name the field of a fact which they bring about. */
function aimedShare({ steps }: Sample, { kind, start, length }: Run): number {
  const aims = steps.slice(0, STEPS_FOR_AIM).flatMap(({ before, moves, after }) => {
    const earlier = new Set(before);
    const keys = keysAt(
      after.filter((row) => row.kind === kind && !earlier.has(row)),
      start,
      length,
    );
    return moves
      .filter(({ move }) => move.values.length >= length)
      .map(({ move: { values } }) => values.some((_, at) => keys.has(keyAt(values, at, length))));
  });
  return shareOf(aims, Boolean);
}

/** How much a run of symbols is like a board's coordinates; 0 for not at all. */
function likeness(
  { program, sample }: Evidence,
  kind: Kind,
  start: number,
  length: number,
): number {
  const { rows, states } = kind;
  const count = rows[0].values.length;
  const axes = Array.from({ length }, (_, at) => valuesAt(rows, start + at));
  const sizes = axes.map(({ size }) => size);
  if (sizes.some((size) => size < 2 || size > LONGEST_SIDE)) return 0;
  if (axes.some((axis) => sample.roles.some((role) => axis.has(role)))) return 0;
  const isPlayed = isMove(sample, rows, start, length);
  if (length > 2) {
    const twoSuffice = [0, 1].some((at) => soleness(states, start + at, 2) === 1);
    const smallest = length === 3 ? Math.min(...sizes) : Math.max(...sizes);
    if (twoSuffice || start + length === count || smallest > (isPlayed ? 8 : 4)) return 0;
  }
  const met = keysAt(rows, start, length).size;
  const isListed = listsAll(kind, start, length);
  if (met < (isListed && isPlayed ? 4 : 6) || met < sizes.reduce((a, b) => a * b) / 6) return 0;

  // In a table of counters one symbol decides the other; on a board both vary within one state.
  const crowded = [0, 1].every((at) => soleness(states, start + at, 1) < 0.97);
  const fewPieces = states.every((state) => state.length <= 2 * sample.roles.length + 2);
  // Things that walk start somewhere, which dice and secret codes do not.
  const walks = fewPieces && start > 0 && states[0].length > 0;
  if (!crowded && !(walks && sizes.every((size) => size >= 4))) return 0;
  if (isLog(kind, start, sample)) return 0;

  const moved = new Set(sample.moves.flatMap(({ values }) => values));
  const named = axes.filter((axis) => [...axis].some((value) => moved.has(value))).length;
  // A board that starts with one fact for each field may pile more on them later.
  const startsFull = isListed && states[0].length === met;
  const unordered = axes.filter(
    (axis) => ![...axis].every(isInteger) && !chainThrough(program, [...axis]),
  );
  if (unordered.length === length && !isListed) return 0;
  return (
    0.5 ** unordered.length *
    (1 + 2 * aimedShare(sample, { kind: kind.kind, start, length })) *
    Math.sqrt(Math.min(met, 64)) *
    Math.max(soleness(states, start, length) ** 4, startsFull ? 0.5 : 0) *
    (1 + named / length) *
    (count - length === 1 ? 1.5 : 1) *
    (isListed ? 1.5 : 1) *
    (isPlayed ? 1.2 : 1)
  );
}

export function findCoordinates(evidence: Evidence): Run | undefined {
  let best: Run | undefined;
  let bestScore = 0;
  for (const kind of evidence.kinds) {
    const count = kind.rows[0].values.length;
    if (count > MOST_VALUES || !kind.changes) continue;
    for (let length = 2; length <= 4; length++) {
      for (let start = 0; start + length <= count; start++) {
        const score = likeness(evidence, kind, start, length);
        if (score > bestScore) [best, bestScore] = [{ kind: kind.kind, start, length }, score];
      }
    }
  }
  return best;
}
