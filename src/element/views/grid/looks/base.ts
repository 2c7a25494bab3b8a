import { css } from 'lit';

/** What several looks share. */
export const baseLook = css`
  .grid {
    /* Shape tells the sides apart as well as colour. */
    &:is(.plain, .rack) .disc:is([data-seat='1'], [data-seat='3'], [data-seat='5']) {
      outline: calc(var(--size) * 0.035) dotted color-mix(in srgb, var(--ink) 45%, transparent);
      outline-offset: calc(var(--size) * -0.12);
    }

    /* Where a move puts down a new piece, the pointer shows it. */
    &:is(.rack, .felt, .goban) {
      .last {
        background-image: none;
      }
      .last .piece::after {
        content: '';
        position: absolute;
        inset: 39%;
        border-radius: 50%;
        background: var(--ink);
        opacity: 0.75;
      }
      .target:is(:hover, :focus-visible, .aim)::after {
        inset: 11%;
        background: var(--actor);
        opacity: 0.55;
      }
    }
    &:is(.rack, .goban, .paper) .target::after {
      opacity: 0;
    }
    .aim {
      z-index: 2;
      outline: 3px solid var(--mark);
      outline-offset: 2px;
    }
  }

  /* The scoreboard shows whose the shapes are. */
  .table:has(.plain, .rack) .swatch[data-seat='1']::after {
    content: '';
    display: block;
    margin: 18%;
    aspect-ratio: 1;
    border: 2px dotted var(--ink-1, #fff);
    border-radius: 50%;
    opacity: 0.5;
  }

  @media (forced-colors: active) {
    .grid {
      --board-game-frame: Canvas;
      --board-game-field: Canvas;
      --board-game-field-dark: color-mix(in srgb, CanvasText 35%, Canvas);
      --board-game-numbers: CanvasText;
      .board {
        --mark: Highlight;
        --seam: CanvasText;
      }
    }
  }
`;
