import { css } from 'lit';

export const styles = css`
  .chess-box {
    position: relative;
  }
  .shape {
    stroke: #1d1916;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
    &.white {
      fill: var(--board-game-seat-1, #fffcf4);
    }
    &.black {
      fill: var(--board-game-seat-2, #3a3532);
    }
    .lines {
      fill: none;
    }
    &.black .lines {
      stroke: #d9d2c7;
      stroke-width: 2.6;
    }
  }
  .table:has(.chess) {
    --seat-0: var(--board-game-seat-1, #fffcf4);
    --seat-1: var(--board-game-seat-2, #3a3532);
  }
  .chess {
    --light: var(--board-game-field, light-dark(#f0dfbf, #d3bf9d));
    --dark: var(--board-game-field-dark, light-dark(#b98c62, #9a7350));
    display: block;
    inline-size: 100%;
    aspect-ratio: 1;
    border-radius: calc(var(--radius) * 0.5);
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
    forced-color-adjust: none;

    .ground {
      shape-rendering: crispEdges;
    }
    .light .ground {
      /* Black pieces need squares this light, in any theme. */
      fill: oklch(from var(--light) max(l, 0.76) c h);
    }
    .dark .ground {
      fill: oklch(from var(--dark) max(l, 0.57) c h);
    }
    text {
      fill: #2b2118;
      font-size: 18px;
      font-weight: 650;
      opacity: 0.75;
    }
    .last {
      fill: var(--highlight);
      opacity: 0.45;
    }
    .picked {
      fill: #1c6b58;
      opacity: 0.5;
    }
    .premove {
      fill: #2f5fd0;
      opacity: 0.45;
    }
    .check {
      fill: #e5281b;
      opacity: 0.85;
      filter: blur(5px);
    }
    .piece.lifted {
      opacity: 0.3;
    }
    .carried,
    .destination {
      pointer-events: none;
    }
    .destination {
      fill: #1c6b58;
      opacity: 0.55;
      &.taken {
        fill: none;
        stroke: #1c6b58;
        stroke-width: 8;
      }
    }
    .stop {
      fill: transparent;
      outline: none;
      &.target {
        cursor: pointer;
      }
      &.movable {
        cursor: grab;
      }
      &:focus-visible {
        stroke: #111;
        stroke-width: 6;
      }
    }
    &:has(.movable) {
      touch-action: none;
    }
    .arrow {
      fill: var(--arrow);
      opacity: 0.8;
      &[data-colour='G'] {
        fill: #15781b;
      }
      &[data-colour='R'] {
        fill: #c62319;
      }
      &[data-colour='B'] {
        fill: #1f57c3;
      }
      &[data-colour='Y'] {
        fill: #e69a00;
      }
    }
  }
  .promotion {
    position: absolute;
    inset: 50% auto auto 50%;
    translate: -50% -50%;
    display: flex;
    gap: 2%;
    inline-size: 72%;
    padding: 2%;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 6px 30px rgb(0 0 0 / 0.5);
    button {
      flex: 1;
      min-inline-size: 0;
      padding: 0;
      border: 0;
      border-radius: calc(var(--radius) * 0.6);
      background: oklch(from var(--board-game-field, #f0dfbf) max(l, 0.76) c h);
      cursor: pointer;
      &:is(:hover, :focus-visible) {
        outline: 3px solid var(--accent);
      }
    }
    svg {
      display: block;
    }
  }
`;
