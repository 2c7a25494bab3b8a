import { css } from 'lit';
import type { Part } from '../part.js';

const styles = css`
  .grid.goban {
    --frame: var(--board-game-frame, light-dark(#e4b865, #bd9650));
    --numbers: var(--board-game-numbers, #3d2a0c);

    .field {
      background-color: transparent;
    }
    .field:not(:focus-visible) {
      box-shadow: none;
    }
    .fields::before {
      content: '';
      position: absolute;
      inset: calc(var(--size) / 2 - 0.5px);
      background:
        linear-gradient(90deg, var(--numbers) 1px, transparent 0) 0 0 / var(--size) 100%,
        linear-gradient(var(--numbers) 1px, transparent 0) 0 0 / 100% var(--size);
      box-shadow: inset 0 0 0 1.5px var(--numbers);
    }
    [role='row']:nth-child(4n) .field:nth-child(4n) {
      background-image: radial-gradient(closest-side, var(--numbers) 20%, transparent 25%);
    }
    .disc {
      inline-size: calc(var(--size) * 0.94);
      block-size: calc(var(--size) * 0.94);
    }
    .winning-line {
      stroke: #d92d20;
      stroke-width: 0.16;
    }
  }

  @media (forced-colors: active) {
    .grid.goban .disc {
      outline: 1px solid CanvasText;
    }
  }
`;

export default { styles } satisfies Part;
