import { css } from 'lit';
import type { Part } from '../part.js';

const styles = css`
  .grid.felt {
    --frame: var(--board-game-frame, light-dark(#22262a, #111315));
    --field: var(--board-game-field, light-dark(#1f8552, #1a6b44));
    --seam: #0d3f27;
    --mark: #06251a;
    --numbers: var(--board-game-numbers, #cfd6d2);

    .field:not(:focus-visible) {
      box-shadow: inset 0 0 0 1px var(--seam);
    }
    .target::after {
      inset: 40%;
      opacity: 0.55;
    }
  }

  @media (forced-colors: active) {
    .grid.felt .disc {
      outline: 1px solid CanvasText;
    }
  }
`;

export default { styles } satisfies Part;
