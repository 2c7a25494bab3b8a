import { css } from 'lit';
import { pieceAt, type Spot } from '../../../../match/board.js';
import { sameSpot } from '../change.js';
import { drawEmblem } from '../draw-piece.js';
import type { Part } from '../part.js';
import type { Scene } from '../scene.js';

const styles = css`
  .grid.wood {
    --field: var(--board-game-field, light-dark(#efd9b0, #cbb58d));
    --field-dark: var(--board-game-field-dark, light-dark(#8d5a36, #7a4d2e));
    --mark: #ffe9a0;

    .disc {
      box-shadow:
        inset 0 0 0 1px rgb(0 0 0 / 0.35),
        inset 0 0 0 calc(var(--size) * 0.085) var(--body),
        inset 0 0 0 calc(var(--size) * 0.105) rgb(128 120 110 / 0.5),
        0 calc(var(--size) * 0.045) 0 color-mix(in srgb, var(--body), #000 40%),
        0 calc(var(--size) * 0.07) calc(var(--size) * 0.05) rgb(0 0 0 / 0.4);
      fill: #e6b23a;
      stroke: #7a5410;
      stroke-width: 3;
    }
    .last {
      --tint: color-mix(in srgb, var(--highlight) 35%, transparent);
    }
    .midway .target::after {
      opacity: 0.9;
    }
  }

  @media (forced-colors: active) {
    .grid.wood .disc {
      outline: 1px solid CanvasText;
    }
  }
`;

const CROWN = 'M29 66L24 37L39 48L50 29L61 48L76 37L71 66Z';

/** A piece that is part of the way through its jumps stands where it has got to. */
function shownPiece({ board, picked }: Scene, spot: Spot) {
  const [from] = picked;
  const jumper = picked.length > 1 && pieceAt(board, from.x, from.y);
  if (jumper && sameSpot(spot, picked.at(-1))) return jumper;
  return jumper && sameSpot(spot, from) ? undefined : pieceAt(board, spot.x, spot.y);
}

export default {
  styles,
  shownPiece,
  emblem({ value, figure }) {
    if (figure === 'crowned' || value === 'king') return drawEmblem(CROWN);
    return (figure ?? value) === 'man' ? '' : undefined;
  },
} satisfies Part;
