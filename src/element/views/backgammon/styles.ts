import { css } from 'lit';

export const styles = css`
  .table:has(.backgammon) {
    --seat-0: var(--board-game-white, #f7f0df);
    --seat-1: var(--board-game-black, #26242b);
    --frame: var(--board-game-frame, light-dark(#6b4329, #47301f));
    --field: var(--board-game-field, light-dark(#2c6e5d, #245a4e));
    --point-odd: var(--board-game-point-odd, light-dark(#d6b67c, #b99c68));
    --point-even: var(--board-game-point-even, light-dark(#a8412f, #963a2c));
  }

  .backgammon {
    display: block;
    inline-size: 100%;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    forced-color-adjust: none;

    &.playing {
      touch-action: pinch-zoom;
    }
    &.dragging,
    &.dragging .stop {
      cursor: grabbing;
    }

    text {
      text-anchor: middle;
      dominant-baseline: central;
      font-weight: 700;
    }

    .frame {
      fill: var(--frame);
    }
    .bevel {
      stroke: rgb(255 255 255 / 0.14);
      stroke-width: 2;
    }
    .grain,
    .bevel,
    .field-shade,
    .shadow {
      fill-opacity: var(--board-game-shading, 1);
    }
    .field {
      fill: var(--field);
    }
    .field-shade {
      fill: url(#felt);
      stroke: rgb(0 0 0 / 0.45);
      stroke-width: 3;
    }
    .point.odd {
      fill: var(--point-odd);
    }
    .point.even {
      fill: var(--point-even);
    }
    .seam {
      stroke: rgb(0 0 0 / 0.4);
      stroke-width: 2;
    }
    .tray {
      fill: rgb(0 0 0 / 0.36);
      stroke: rgb(0 0 0 / 0.3);
      stroke-width: 2;
    }
    .number {
      fill: var(--board-game-numbers, #f1dfc2);
      font-size: 17px;
      font-weight: 600;
    }

    .white {
      --body: var(--seat-0);
      --edge: #8f8065;
      --ink: #2a241c;
    }
    .black {
      --body: var(--seat-1);
      --edge: #8b8794;
      --ink: #f7f0df;
    }
    .body {
      fill: var(--body);
      stroke: var(--edge);
      stroke-width: 1.2;
    }
    .dish {
      stroke: var(--edge);
      stroke-opacity: 0.45;
      stroke-width: 1.2;
    }
    .count,
    .spot,
    .cube text {
      fill: var(--ink);
    }
    .count {
      font-size: 27px;
    }
    .cast {
      fill: rgb(0 0 0 / 0.32);
    }
    .die.spent {
      opacity: 0.35;
    }
    .flying {
      transform-box: fill-box;
      transform-origin: center;
    }

    .cube {
      --body: var(--board-game-cube, #f3e7c9);
      --edge: #8f8065;
      --ink: #5a1d14;
      font-size: 29px;
    }
    .cube .long {
      font-size: 19px;
    }
    .cube.offered {
      --edge: var(--highlight);
      font-size: 38px;
    }
    .cube.offered .body {
      stroke-width: 7;
    }

    .movable,
    .held,
    .destination {
      fill: none;
      stroke: var(--highlight);
      stroke-width: 3.5;
    }
    .held {
      stroke-width: 7;
    }
    .destination {
      fill: rgb(0 0 0 / 0.42);
      stroke-width: 4.5;
      stroke-linecap: round;
      stroke-dasharray: 6.5 9.2;
    }
    .last-move .came {
      fill: var(--arrow);
      stroke: rgb(0 0 0 / 0.6);
      stroke-width: 1.5;
    }
    .last-move .left {
      fill: none;
      stroke: var(--arrow);
      stroke-dasharray: 7 7;
      stroke-width: 3;
    }
    .arrow {
      fill: var(--arrow);
      stroke: rgb(0 0 0 / 0.65);
      stroke-width: 2;
      stroke-linejoin: round;
      opacity: 0.94;
    }

    .stop {
      fill: transparent;
      outline: none;
      cursor: pointer;
    }
    .stop:focus-visible {
      fill: rgb(255 255 255 / 0.14);
      stroke: #fff;
      stroke-width: 4;
      /* A dark edge keeps the ring in sight on a pale board. */
      filter: drop-shadow(0 0 2px #000);
    }
  }

  @container stage (max-width: 480px) {
    .backgammon .number {
      font-size: 24px;
    }
  }

  @media (forced-colors: active) {
    .backgammon {
      --highlight: Highlight;
      --arrow: LinkText;
      --seat-0: #fff;
      --seat-1: #000;
      :is(.frame, .field, .tray, .point.odd, .destination) {
        fill: Canvas;
      }
      :is(.frame, .field, .tray, .point, .body, .stop:focus-visible) {
        stroke: CanvasText;
        stroke-width: 2.5;
      }
      .point.even {
        fill: color-mix(in srgb, CanvasText 30%, Canvas);
      }
      .number {
        fill: CanvasText;
      }
      :is(.grain, .bevel, .field-shade, .shadow, .hinge) {
        display: none;
      }
    }
  }
`;
