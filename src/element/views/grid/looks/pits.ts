// A piece's number is that many seeds, in a hollow of the board.
import { css, html, svg } from 'lit';
import type { Part } from '../part.js';

const styles = css`
  .grid.pits .board:has(> .placed) {
    background: var(--board-game-frame, light-dark(#a9713f, #7d5230));
    box-shadow: inset 0 0 0 2px rgb(0 0 0 / 0.25);

    .fields.placed :is(.line, .point) {
      opacity: 0;
    }
  }
  .grid.pits .board .fields .field .body {
    inline-size: calc(var(--size) * 0.9);
    block-size: calc(var(--size) * 0.9);
    border-radius: 50%;
    background: #4d2f18;
    box-shadow:
      inset 0 calc(var(--size) * 0.06) calc(var(--size) * 0.08) rgb(0 0 0 / 0.55),
      0 1px 0 rgb(255 255 255 / 0.3);

    .seed {
      fill: #f1dfb8;
      stroke: #2c1a0c;
      stroke-width: 1;
    }
    .rim {
      fill: none;
      stroke: var(--body, none);
      stroke-width: 5;
    }
    text {
      fill: #fff;
      font-size: 25px;
      font-weight: 700;
      text-anchor: middle;
      dominant-baseline: central;
    }
  }
  .grid.pits {
    --mark: #ffe9a0;

    .field.target.taken::after {
      inset: 0;
    }
  }
`;

const MOST_SEEDS = 36;
/** Seeds that are this far round from one another fill a circle evenly. */
const GOLDEN_ANGLE = 2.39996;

function drawSeeds(count: number) {
  const shown = Math.min(count, MOST_SEEDS);
  const size = Math.min(8, 21 / Math.sqrt(shown));
  return Array.from({ length: shown }, (_, at) => {
    const [angle, reach] = [at * GOLDEN_ANGLE, 1.25 * size * Math.sqrt(shown > 1 ? at + 0.5 : 0)];
    return svg`<circle class="seed" cx=${50 + 1.15 * reach * Math.cos(angle)} cy=${39 + 0.9 * reach * Math.sin(angle)} r=${size} />`;
  });
}

export default {
  styles,
  emblem: ({ value }) =>
    typeof value === 'number'
      ? html`<svg viewBox="0 0 100 100">
          <circle class="rim" cx="50" cy="50" r="48" />
          ${drawSeeds(value)}
          <text x="50" y="80">${value}</text>
        </svg>`
      : undefined,
} satisfies Part;
