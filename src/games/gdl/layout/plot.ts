// Things whose column and row are two facts, such as `(x car 3)` and `(y car 5)`.
import { range, type Drawing, type Evidence, type Turn } from './drawing.js';
import { LONGEST_SIDE } from './fields/coordinates.js';
import { indexOf } from './fields/fields.js';
import { gridOf } from './fields/grid.js';
import { chainThrough, orderOn } from './order.js';
import { FieldDrawing } from './pieces/field-drawing.js';
import { keysAt, rowOf, shareOf, valuesAt, type Row } from './row.js';
import { kindsOf, type Kind, type Sample } from './sample.js';

const FEWEST_VALUES = 8;
const LONGEST_STRIDE = 5;
/** The name of the facts that are made up here; no sheet can have a space in one. */
const JOINED = 'is at';

const ownerOf = ({ values }: Row) => values.slice(0, -1).join(' ');

/** The strides of a quantity that each role has once, or that a lone player has; else none. */
function stridesOf({ kind, rows, states }: Kind, { program, sample }: Evidence): number[] {
  const { roles, steps } = sample;
  const { length } = rows[0].values;
  const isOwned = length === 2 && rows.every((row) => roles.includes(ownerOf(row)));
  if (!(isOwned || (length === 1 && roles.length === 1))) return [];
  const values = [...valuesAt(rows, length - 1)];
  const scale = chainThrough(program, values);
  if (!scale || values.length < FEWEST_VALUES) return [];
  if (states.some((state) => state.length !== roles.length)) return [];
  const placeIn = (state: Row[], owner: string) =>
    scale.indexOf(
      state.find((row) => row.kind === kind && ownerOf(row) === owner)?.values.at(-1) ?? '',
    );
  const strides = steps.flatMap(({ before, after }) =>
    states[0].map(ownerOf).map((owner) => placeIn(after, owner) - placeIn(before, owner)),
  );
  const isClock = new Set(strides.filter(Boolean)).size < 2;
  const isNear = shareOf(strides, (stride) => Math.abs(stride) <= LONGEST_STRIDE) > 0.8;
  return isNear && !isClock ? strides : [];
}

/** Pairs of kinds that one rule reads together, as it would a position. */
function findPairs(evidence: Evidence): [Kind, Kind][] {
  const moving = evidence.kinds
    .map((kind) => ({ kind, strides: stridesOf(kind, evidence) }))
    .filter(({ strides }) => strides.length > 0);
  const read = evidence.program.rules.map(({ body }) =>
    body.flatMap(({ term }) => (term[0] === 'true' && term[1] ? rowOf(term[1]).kind : [])),
  );
  const pairs: [Kind, Kind][] = [];
  while (moving.length > 1) {
    const first = moving.shift()!;
    const at = moving.findIndex(({ kind }) =>
      read.some((kinds) => kinds.includes(first.kind.kind) && kinds.includes(kind.kind)),
    );
    // Scores only grow, and supplies only shrink.
    const turnsBack = ({ strides }: typeof first) =>
      strides.some((stride) => stride < 0) && strides.some((stride) => stride > 0);
    if (at >= 0 && [first, moving[at]].some(turnsBack))
      pairs.push([first.kind, moving.splice(at, 1)[0].kind]);
  }
  return pairs;
}

/** Adds a fact for each pair of facts, which says both. */
function joiner(pairs: [Kind, Kind][]): (rows: Row[]) => Row[] {
  const made = new Map<string, Row>();
  return (rows) => [
    ...rows,
    ...pairs.flatMap(([across, down]) =>
      rows.flatMap((x) => {
        if (x.kind !== across.kind) return [];
        const y = rows.find((row) => row.kind === down.kind && ownerOf(row) === ownerOf(x));
        if (!y) return [];
        const thing = ownerOf(x) || `${x.name},${y.name}`;
        const row = rowOf([JOINED, thing, x.values.at(-1)!, y.values.at(-1)!], () => '');
        const key = String(row.values);
        return made.get(key) ?? made.set(key, row).get(key)!;
      }),
    ),
  ];
}

function joinSample(sample: Sample, join: (rows: Row[]) => Row[]): Sample {
  const initial = join(sample.initial);
  const steps = sample.steps.map((step) => ({
    ...step,
    before: join(step.before),
    after: join(step.after),
  }));
  const facts = [...new Set([initial, ...steps.map(({ after }) => after)].flat())];
  return { ...sample, initial, steps, facts, endings: [] };
}

export function findPlot(evidence: Evidence): Drawing | undefined {
  const pairs = findPairs(evidence);
  if (pairs.length === 0) return undefined;
  const join = joiner(pairs);
  const sample = joinSample(evidence.sample, join);
  const run = { kind: `${JOINED}/3`, start: 1, length: 2 };
  const visits = sample.facts.filter(({ kind }) => kind === run.kind);

  // A fixed relation that has nearly every field that was visited is the track.
  const visited = [...keysAt(visits, 1, 2)];
  const [track = []] = evidence
    .fixed(2, 2)
    .filter((rows) => rows.length <= LONGEST_SIDE ** 2 / 2)
    .filter((rows) => {
      const listed = keysAt(rows, 0, 2);
      return shareOf(visited, (key) => listed.has(key)) > 0.9;
    });
  const axes = [0, 1].map((at) =>
    orderOn(evidence.program, new Set([...valuesAt(visits, at + 1), ...valuesAt(track, at)])),
  );
  if (axes.some(({ length }) => length > LONGEST_SIDE)) return undefined;
  const grid = gridOf(run, axes, evidence);
  const open = [...visited, ...keysAt(track, 0, 2)].map((key) =>
    indexOf(grid.frame, grid.spotAt(key.split(' '), 0)!),
  );
  const all = track.length > 0 ? range(grid.frame.width * grid.frame.height) : [];
  const frame = { ...grid.frame, holes: all.filter((at) => !open.includes(at)) };

  const joined = { ...evidence, sample, kinds: kindsOf(sample) };
  const drawing = new FieldDrawing({ ...grid, frame }, joined);
  const turns = new WeakMap<Turn, Turn>();
  const joinTurn = (turn: Turn): Turn => ({
    ...turn,
    rows: join(turn.rows),
    after: (move) => join(turn.after(move) ?? []),
  });
  return {
    board(rows) {
      const board = drawing.board(join(rows));
      return { ...board, notes: board.notes!.filter(Boolean) };
    },
    clicks: (move, turn) =>
      drawing.clicks(move, turns.get(turn) ?? turns.set(turn, joinTurn(turn)).get(turn)!),
  };
}
