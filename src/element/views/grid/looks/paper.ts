import { css } from 'lit';
import { drawEmblem } from '../draw-piece.js';
import type { Part } from '../part.js';

const styles = css`
  .grid.paper {
    --frame: var(--board-game-frame, light-dark(#fffdf6, #2c2b30));
    --numbers: var(--board-game-numbers, light-dark(#7a7266, #a9a4ad));
    --pencil: var(--board-game-numbers, light-dark(#4a4540, #b9b4bd));

    .board {
      box-shadow: inset 0 0 0 1px var(--line);
    }
    .field {
      background: none;
    }
    .field:not(:focus-visible) {
      box-shadow: none;
    }
    .field:not(:last-child) {
      border-right: calc(var(--size) * 0.025) solid var(--pencil);
    }
    [role='row']:not(:last-of-type) .field {
      border-bottom: calc(var(--size) * 0.025) solid var(--pencil);
    }
    .target:hover::after,
    .last::after {
      content: '';
      inset: 8%;
      position: absolute;
      border-radius: 14%;
      background: var(--actor);
      opacity: 0.12;
    }
    .last::after {
      background: var(--highlight);
      opacity: 0.25;
    }
    .disc:has(svg) {
      background: none;
      box-shadow: none;
      fill: none;
      stroke: color-mix(in srgb, var(--body), light-dark(var(--body), #fff) 25%);
      stroke-width: 10;
    }
    .winning-line {
      stroke: var(--pencil);
      stroke-width: 0.05;
      filter: none;
    }
  }
`;

const CROSS = 'M22 20Q50 47 79 80M80 21Q48 50 21 79';
const NOUGHT = 'M56 18C12 14 8 80 48 82C90 84 94 20 44 20';

export default {
  styles,
  emblem({ value }, seat, isPictured) {
    const mark = value === undefined ? [CROSS, NOUGHT][seat] : undefined;
    return isPictured ? '' : mark && drawEmblem(mark);
  },
} satisfies Part;
