import { css } from 'lit';
import type { Part } from '../part.js';

const styles = css`
  .grid.stacks .board:has(> .stacks) {
    --numbers: var(--board-game-numbers, #4a3420);
    background: var(--field);
    box-shadow: inset 0 0 0 calc(var(--rim) * 0.3) var(--frame);

    .fields.placed.stacks {
      .post {
        stroke: var(--frame);
        stroke-width: 0.2;
      }
      .floor {
        fill: var(--frame);
      }
      .field {
        border-radius: calc(var(--size) * 0.3);

        &::before {
          background: none;
        }
      }
      .last .piece {
        outline: calc(var(--size) * 0.06) solid var(--highlight);
      }
      .picked .piece {
        transform: translateY(-40%);
        outline: calc(var(--size) * 0.06) solid var(--mark);
      }
      .body {
        /* A thing with no size is a block. */
        inline-size: calc(var(--size) * max(var(--wide) * var(--share), 1.4 - 100 * var(--share)));
        block-size: calc(var(--size) * 0.96);
        border-radius: calc(var(--size) * (0.12 + min(0.26, var(--share))));
        font-size: calc(var(--size) * min(0.42, 1.6 / var(--letters)));
      }
      .field.target::after,
      .field.target:not(.taken):is(:hover, :focus-visible, .aim)::after {
        inset: 2% 1%;
        border: calc(var(--size) * 0.05) dashed var(--mark);
        border-radius: inherit;
        background: none;
        opacity: 0.75;
      }
      .field.target.taken::after {
        opacity: 0;
      }
      .field.target.taken:hover::after {
        opacity: 0.75;
      }
    }
  }
`;

export default { styles } satisfies Part;
