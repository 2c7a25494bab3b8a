// Two coordinates need not mean squares: the rules may join the fields as hexagons, or in rings.
import type { Spot } from '../../../../match/board.js';
import { range, type Evidence } from '../drawing.js';
import { graphOf, linksAmong } from '../graph/graph.js';
import { HEXAGONS, onLattice } from '../graph/lattice.js';
import { inNestedRings } from '../graph/rings.js';
import { groupByKind, keyAt, keysAt } from '../row.js';
import { runsIn, type Fields } from './fields.js';
import { listedFields } from './listed.js';
import { latticeFields, placedFields } from './tabulate.js';

/** The fields that the first state lists or offers, if no game goes beyond them. */
function fieldsInUse(grid: Fields, { sample }: Evidence): Set<string> | undefined {
  const keysIn = (facts: typeof sample.facts, moves: typeof sample.moves) => {
    const own = facts.filter(({ kind }) => kind === grid.kind);
    const named = [...groupByKind(moves).values()].flatMap((rows) =>
      runsIn(grid, rows).flatMap((start) => rows.map(({ values }) => keyAt(values, start, 2))),
    );
    return new Set([...keysAt(own, grid.start, 2), ...named]);
  };
  const first = keysIn(sample.initial, sample.steps[0]?.moves.flatMap(({ legal }) => legal) ?? []);
  const isAll = first.size === keysIn(sample.facts, sample.moves).size;
  return isAll && first.size > 0.4 * grid.frame.width * grid.frame.height ? first : undefined;
}

/** A square with two opposite corners cut off is a hexagon, in the coordinates of its lattice. */
function asHexagon(spots: Spot[], side: number): Spot[] | undefined {
  const cut = (side - 1) / 2;
  // It may have a few holes of its own.
  if (cut < 2 || !Number.isInteger(cut) || spots.length < 0.85 * (3 * cut * (cut + 1) + 1))
    return undefined;
  return [spots, spots.map(({ x, y }) => ({ x: side - 1 - x, y }))].find((turned) =>
    turned.every(({ x, y }) => Math.abs(x + y - 2 * cut) <= cut),
  );
}

export function reshape(grid: Fields, axes: string[][], evidence: Evidence): Fields {
  if (axes.length !== 2) return grid;
  const listed = listedFields(grid, evidence);
  const used = fieldsInUse(grid, evidence) ?? (listed && keysAt(listed, 0, 2));
  const keys = axes[0]
    .flatMap((first) => axes[1].map((second) => `${first} ${second}`))
    .filter((key) => used?.has(key) ?? true);

  for (const { pairs } of linksAmong(keys, 2, evidence.fixed(4, 5))) {
    const graph = graphOf(keys.length, pairs);
    if (!graph) continue;
    const rings = inNestedRings(graph);
    if (rings) return placedFields(grid, keys, rings, graph);
    // Squares have no more than four neighbours across their sides, and eight with the corners.
    const hexagons = graph.some(({ length }) => length === 6) && onLattice(graph, HEXAGONS);
    if (hexagons) return latticeFields(grid, keys, hexagons, 'hex');
  }

  const { width, height } = grid.frame;
  const spots = keys.map((key) => grid.spotAt(key.split(' '), 0)!);
  const hexagon = width === height && asHexagon(spots, width);
  if (hexagon) return latticeFields(grid, keys, hexagon, 'hex');
  const kept = new Set(spots.map(({ x, y }) => y * width + x));
  const holes = range(width * height).filter((at) => !kept.has(at));
  return { ...grid, frame: { ...grid.frame, holes } };
}
