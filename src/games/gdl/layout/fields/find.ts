import type { Evidence } from '../drawing.js';
import { axesOf } from './axes.js';
import { findCoordinates, LONGEST_SIDE } from './coordinates.js';
import { runsIn, type Fields } from './fields.js';
import { gridOf } from './grid.js';
import { findNamed } from './named.js';
import { reshape } from './reshape.js';

function findGrid(evidence: Evidence): Fields | undefined {
  const run = findCoordinates(evidence);
  const axes = run && axesOf(run, evidence);
  if (!axes || axes.some(({ length }) => length > LONGEST_SIDE)) return undefined;
  return reshape(gridOf(run, axes, evidence), axes, evidence);
}

/** The fields that a sheet's facts put things on, if there are any. */
export function findFields(evidence: Evidence): Fields | undefined {
  const grid = findGrid(evidence);
  if (!grid) return findNamed(evidence, false);
  const first = evidence.sample.steps[0]?.moves.flatMap(({ legal }) => legal) ?? [];
  const isPlayed = first.some((move) => runsIn(grid, [move]).length > 0);
  // A strip may be a list of fields with one more symbol each, and an idle grid a mere table.
  const isStrip = Math.min(grid.frame.width, grid.frame.height) <= 3 && !grid.frame.places;
  return ((isStrip || !isPlayed) && findNamed(evidence, true)) || grid;
}
