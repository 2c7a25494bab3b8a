// What only some matches need. `match.ts` fills it all in; a page loads what its match calls for.
import type * as dice from './dice.js';
import type * as endings from './endings.js';
import type { publicNarrator } from './observation.js';
import type { parseClock } from './parse-clock.js';
import type { stateInPosition } from './parse-position.js';
import type { viewsOf } from './view.js';
import type { withDefaults } from './with-defaults.js';

export const extras = {} as typeof dice &
  typeof endings & {
    withDefaults: typeof withDefaults;
    parseClock: typeof parseClock;
    stateInPosition: typeof stateInPosition;
    publicNarrator: typeof publicNarrator;
    viewsOf: typeof viewsOf;
  };
