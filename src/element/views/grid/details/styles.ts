import { css } from 'lit';

export const styles = css`
  .grid {
    .field.hole {
      background-color: transparent;
      box-shadow: none;
    }
    .block-left {
      border-left: 2px solid var(--frame);
    }
    .block-top {
      border-top: 2px solid var(--frame);
    }
    .dot:not(:focus-visible) {
      box-shadow: none;
    }
    .dot::before {
      content: '';
      position: absolute;
      inset: 43%;
      border-radius: 50%;
      background: #33271c;
    }
    .dot .piece {
      inset: -50% 0 0 50%;
      scale: 0.8;
    }
    .line {
      stroke: #33271c;
      stroke-width: 0.08;
    }
    .wall {
      stroke: #33271c;
      stroke-width: 0.14;
    }

    .tile {
      border-radius: 18%;
      background: oklch(0.48 0.09 calc(var(--hue) * 1deg));
      box-shadow: inset 0 calc(var(--size) * -0.04) 0 rgb(0 0 0 / 0.25);
      color: #fff;
    }
    .number {
      color: #27211b;
    }
    .figure {
      inline-size: calc(var(--size) * 0.9);
      block-size: calc(var(--size) * 0.9);
      fill: var(--body, #f7f3ea);
      stroke: #1d1916;
      stroke-width: 3;

      .lines {
        fill: none;
        stroke: var(--ink, #1d1916);
      }
      /* A host's glyph takes the figure's place. */
      @container style(--glyph) {
        svg {
          display: none;
        }
      }
    }
    &.plain .disc:is([data-seat='2'], [data-seat='3']) {
      border-radius: 26%;
    }
    &.plain .disc:is([data-seat='4'], [data-seat='5']) {
      border-radius: 50% 50% 14% 14%;
    }
    &.plain .named [data-name]::before {
      inset-inline-end: 3%;
      color: rgb(39 33 27 / 0.7);
      overflow-wrap: anywhere;
    }
    &.plain .named :not(.placed) > * > .taken[data-name]::before {
      content: none;
    }
    .field.target:has(.tile)::after {
      border-radius: 22%;
    }

    .board:not(.named):has(.ranks) {
      --ranks: max(var(--rim), var(--rim) * (0.3 * var(--rank-letters) + 0.3));
      --size: calc((100cqi - var(--ranks) - var(--rim) / 2) / max(var(--columns), var(--rows)));
      grid-template: auto minmax(var(--rim), auto) / var(--ranks) auto;
    }
    .files span {
      padding: 0.3em 0;
      writing-mode: var(--file-mode);
    }
    :is(.files, .ranks) span {
      white-space: nowrap;
    }

    .legend {
      --size: 30px;
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.3em 1em;
      margin: 0.6em 0 0;
      padding: 0;
      color: var(--muted);
      font-size: 13.5px;

      li {
        display: flex;
        align-items: center;
        gap: 0.4em;
        overflow-wrap: anywhere;
      }
      .body {
        flex: none;
      }
    }
  }
  .table:has(.plain) .swatch:is([data-seat='2'], [data-seat='3']) {
    border-radius: 22%;
  }
  .table:has(.plain) .swatch:is([data-seat='4'], [data-seat='5']) {
    border-radius: 50% 50% 14% 14%;
  }
`;
