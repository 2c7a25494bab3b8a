import { css } from 'lit';

export const styles = css`
  .grid .board:has(> .placed) {
    --size: calc(100cqi / max(var(--columns), var(--rows)));
    display: block;
    padding: 0;
  }
  .grid .board:has(> .points) {
    --ink-on-board: #4a3420;
    background: var(--field);
    box-shadow: inset 0 0 0 calc(var(--rim) * 0.3) var(--frame);
  }
  .grid .board:has(> .hexagons) {
    --numbers: var(--board-game-numbers, var(--muted));
    background: none;
    box-shadow: none;
  }

  .grid .board .fields.placed {
    inline-size: calc(var(--size) * var(--columns));
    block-size: calc(var(--size) * var(--rows));

    &::before {
      content: none;
    }
    .ground {
      position: absolute;
      inset: 0;
      overflow: visible;
      fill: none;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    text {
      fill: var(--numbers);
      font-size: calc(1px * min(0.34, var(--fit)));
      font-weight: 600;
      text-anchor: middle;
      dominant-baseline: central;
    }
    .field {
      position: absolute;
      left: calc(var(--size) * (var(--x) - var(--wide) / 2));
      top: calc(var(--size) * (var(--y) - 0.5));
      inline-size: calc(var(--size) * var(--wide));
      border: 0;
      border-radius: 50%;
      background: none;

      &:not(:focus-visible) {
        box-shadow: none;
      }
      /* It takes the field's tint, and makes all of a hexagon answer the pointer. */
      &::before {
        content: '';
        position: absolute;
        inset: 1%;
        border-radius: inherit;
        background: var(--tint, none);
      }
    }
    .target:not(.taken):is(:hover, :focus-visible, .aim)::after {
      inset: 13%;
      background: var(--actor);
      opacity: 0.5;
    }

    &.hexagons .field::before {
      inset: -5.5% 2%;
      border-radius: 0;
      clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
    }
    &.hexagons:not(.midway) .target:not(.taken, :hover, :focus-visible, .aim)::after {
      opacity: 0.16;
    }
    &.hexagons :is(.tile, .disc:not([data-seat='-1'], [data-seat='0'], [data-seat='1'])) {
      inline-size: calc(var(--size) * 0.68);
      block-size: calc(var(--size) * 0.68);
    }
    .hexagon {
      fill: var(--field);
      stroke: color-mix(in srgb, var(--seam), #000 25%);
      stroke-width: 0.035;
    }
    .edge {
      stroke-width: 0.34;
    }

    .line {
      stroke: var(--ink-on-board, var(--seam));
      stroke-width: 0.05;
    }
    .point {
      fill: var(--ink-on-board);
    }
    &.points text {
      fill: var(--ink-on-board);
      stroke: var(--field);
      stroke-width: 0.08;
      paint-order: stroke;
      font-size: calc(1px * min(0.2, var(--fit)));
    }
    &.points .target:not(.taken)::after {
      inset: 30%;
    }
    &.points .number {
      border-radius: 50%;
      background: var(--field);
      box-shadow: inset 0 0 0 calc(var(--size) * 0.04) var(--ink-on-board);
    }
  }

  @media (forced-colors: active) {
    .grid .board .fields.placed {
      --ink-on-board: CanvasText;
    }
  }
`;
