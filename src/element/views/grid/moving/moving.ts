// For boards whose pieces slide, turn over or are taken. On the others, pieces only arrive.
import { css } from 'lit';
import type { Part } from '../part.js';
import { displacementIn } from './displacement.js';
import { followDrag } from './drag.js';
import { motionsOf } from './motions.js';

const styles = css`
  .grid .captured {
    opacity: 0;
  }
  .grid .target.taken {
    cursor: grab;
    touch-action: none;
  }
`;

export default {
  styles,
  followDrag,
  displace(change) {
    const displacement = displacementIn(change);
    const { captured } = displacement;
    return { captured, motions: (stage) => motionsOf(displacement, change.marked[0], stage) };
  },
} satisfies Part;
