import { css } from 'lit';
import type { Part } from '../part.js';

const styles = css`
  .grid.tiles {
    --frame: var(--board-game-frame, light-dark(#d9d1c3, #2d2a28));
    --field: var(--board-game-field, light-dark(#f6f1e8, #46423e));
    --numbers: var(--board-game-numbers, light-dark(#574e43, #b9b1a6));

    .field {
      border: calc(var(--size) * 0.04) solid var(--frame);
      border-radius: 18%;
    }
    .field:not(:focus-visible) {
      box-shadow: none;
    }
    .disc {
      font-size: calc(var(--size) * min(0.42, 1.02 / (var(--letters) + 0.5)));
    }
    .disc[data-seat='0'] {
      border-radius: 16%;
    }
    .preview {
      scale: 0.72;
      background: none;
      box-shadow: inset 0 0 0 2px currentcolor;
      color: color-mix(in srgb, var(--body), light-dark(#000, #fff) 35%);
      opacity: 0.85;
    }
    .target:is(:hover, :focus-visible) .preview {
      scale: 0.9;
    }
    .last {
      --tint: var(--highlight);
    }
  }
  .table:has(.tiles) .swatch[data-seat='0'] {
    border-radius: 22%;
  }

  @media (forced-colors: active) {
    .grid.tiles .field:not(:focus-visible) {
      outline: 1px solid CanvasText;
    }
  }
`;

export default { styles } satisfies Part;
