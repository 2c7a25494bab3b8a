import { css } from 'lit';
import type { Part } from '../part.js';

const styles = css`
  .grid.rack {
    --frame: var(--board-game-frame, light-dark(#1d55c4, #1a46a0));
    --field: var(--board-game-field, light-dark(#eef1f6, #14161c));
    --numbers: var(--board-game-numbers, #e3ecff);

    .board {
      grid-template-columns: calc(var(--rim) * 0.75) auto;
      padding: calc(var(--rim) / 2) calc(var(--rim) * 0.75) 0 0;
    }
    .ranks {
      visibility: hidden;
    }
    .fields {
      overflow: clip;
    }
    .field {
      box-shadow: none;
    }
    /* The front of the rack, which the discs fall behind. */
    .field::before {
      content: '';
      position: absolute;
      inset: -0.5px;
      z-index: 2;
      background: radial-gradient(
        closest-side,
        transparent 72%,
        rgb(0 0 0 / 0.35) 79%,
        color-mix(in srgb, var(--frame), #000 25%) 80% 84%,
        var(--frame) 87%
      );
    }
    /* The whole column answers for the field where its next disc would land. */
    .target > .reach {
      position: absolute;
      inset: calc(var(--rows) * -100%) 0;
      z-index: 3;
    }
    .disc {
      inline-size: calc(var(--size) * 0.84);
      block-size: calc(var(--size) * 0.84);
      box-shadow: inset 0 0 0 calc(var(--size) * 0.1) rgb(0 0 0 / 0.12);
    }
    .field:focus-visible {
      z-index: auto;
    }
    .field:focus-visible::before {
      box-shadow:
        inset 0 0 0 3px #111,
        inset 0 0 0 5px #fff;
    }
    .winning-line {
      stroke: #fff;
    }
  }

  @media (forced-colors: active) {
    .grid.rack .field::before {
      border: 1px solid CanvasText;
      border-radius: 50%;
      inset: 8%;
      background: none;
    }
  }
`;

export default { styles } satisfies Part;
