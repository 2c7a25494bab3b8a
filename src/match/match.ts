// `Match`, whole: with clocks, secrets, and positions as JSON.
import { extras } from './bare-match.js';
import { publicNarrator } from './observation.js';
import { parseClock } from './parse-clock.js';
import { stateInPosition } from './parse-position.js';
import { viewsOf } from './view.js';

Object.assign(extras, {
  parseClock,
  stateInPosition,
  publicNarrator,
  viewsOf,
} satisfies typeof extras);

export { Match } from './bare-match.js';
