import type { Judgement } from '../../search/analyst.js';
import type { Rating } from '../../search/rating.js';

/** A choice that changes the equity by less than this is no choice. */
const MEANINGLESS = 0.0001;
/** Not doubling is obvious when it is better by this much, or when the game is as good as lost. */
const OBVIOUS = 0.2;
const HOPELESS = -0.9;

const CUBE_ACTIONS = ['roll', 'double', 'take', 'drop', 'beaver', 'raccoon'];

function counts(action: string, judgements: readonly Judgement[]): boolean {
  const values = judgements.map(({ value }) => value);
  const best = Math.max(...values);
  const matters = best - Math.min(...values) >= MEANINGLESS;
  const { cube, value = best } = judgements.find((judgement) => judgement.action === action) ?? {};
  if (!cube) return matters;
  if (action !== 'roll' || best - value >= MEANINGLESS) return true;
  // The game is won with or without the cube.
  if (!matters && cube.doubleTake >= cube.doublePass) return false;
  const { noDouble, doubleTake, doublePass } = cube;
  return (
    noDouble - Math.min(doubleTake, doublePass) <= OBVIOUS &&
    Math.max(noDouble, doubleTake) >= HOPELESS
  );
}

/** eXtreme Gammon's PR: 500 times the mean equity lost, over the decisions that were any. */
export const rating: Rating = {
  scale: 500,
  counts,
  kinds: ['checker', 'cube'],
  kindOf: (action) => (CUBE_ACTIONS.includes(action) ? 'cube' : 'checker'),
};
