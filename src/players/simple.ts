import { pick, seededRandom } from '../match/random.js';
import type { Player } from './player.js';

/** Always plays the first legal action. */
export function legalPlayer(): Player {
  return { think: () => true, getTurn: (view) => view.legal()[0] };
}

/** Plays any legal action, each as likely as the next. */
export function randomPlayer({ seed }: { seed?: number } = {}): Player {
  const random = seededRandom(seed);
  return { think: () => true, getTurn: (view) => pick(view.legal(), random) };
}
