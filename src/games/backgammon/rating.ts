import type { Rating } from '../../search/rating.js';

/** GNU Backgammon's bound for a cube decision that is worth counting. */
const CLOSE_CUBE = 0.16;

/** PR is 500 times the mean equity lost. An obvious refusal to double is no decision. */
export const rating: Rating = {
  scale: 500,
  counts(action, judgements) {
    const double = judgements.find((judgement) => judgement.action === 'double');
    return action !== 'roll' || !double || judgements[0].value - double.value < CLOSE_CUBE;
  },
};
