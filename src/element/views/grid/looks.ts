import { css } from 'lit';

/** What each `Board.look` is made of. */
export const lookStyles = css`
  .grid {
    /* Shape tells the sides apart as well as colour. */
    &:is(.plain, .rack) .disc:is([data-seat='1'], [data-seat='3'], [data-seat='5']) {
      outline: calc(var(--size) * 0.035) dotted color-mix(in srgb, var(--ink) 45%, transparent);
      outline-offset: calc(var(--size) * -0.12);
    }
    &.plain .disc:is([data-seat='2'], [data-seat='3']) {
      border-radius: 26%;
    }
    &.plain .disc:is([data-seat='4'], [data-seat='5']) {
      border-radius: 50% 50% 14% 14%;
    }

    .named {
      grid-template: auto / auto;
      padding: calc(var(--rim) * 0.75);

      .ranks,
      .files {
        display: none;
      }
      [data-name]::before {
        content: attr(data-name);
        position: absolute;
        inset: 4% auto auto 5%;
        color: rgb(255 255 255 / 0.8);
        font-size: max(7px, var(--size) * 0.16);
        line-height: 1;
      }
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
  .table:has(.plain) .swatch:is([data-seat='2'], [data-seat='3']),
  .table:has(.tiles) .swatch[data-seat='0'] {
    border-radius: 22%;
  }

  .grid.paper {
    --frame: var(--board-game-frame, light-dark(#fffdf6, #2c2b30));
    --numbers: var(--board-game-numbers, light-dark(#7a7266, #a9a4ad));
    --pencil: var(--board-game-numbers, light-dark(#4a4540, #b9b4bd));

    .board {
      box-shadow: inset 0 0 0 1px var(--line);
    }
    .field {
      background: none;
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
      &.rack .field::before {
        border: 1px solid CanvasText;
        border-radius: 50%;
        inset: 8%;
        background: none;
      }
      &.tiles .field:not(:focus-visible),
      &:is(.felt, .wood, .goban) .disc {
        outline: 1px solid CanvasText;
      }
    }
  }
`;
