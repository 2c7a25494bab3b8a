import { css } from 'lit';
import { colourStyles } from '../list/colours.js';
import { baseLook } from './looks/base.js';

export const styles = css`
  ${colourStyles}

  .grid {
    --frame: var(--board-game-frame, light-dark(#6b4329, #3d2b1d));
    --field: var(--board-game-field, light-dark(#f0dfbf, #a8957a));
    --field-dark: var(--board-game-field-dark, light-dark(#c39d6f, #78614a));
    --seam: light-dark(#c9ae83, #7d6b53);
    --numbers: var(--board-game-numbers, #f1dfc2);
    --mark: #1c6b58;
    container-type: inline-size;
    direction: ltr;

    .board {
      --rim: clamp(18px, 4.5cqi, 30px);
      --size: calc((100cqi - 1.5 * var(--rim)) / max(var(--columns), var(--rows)));
      display: grid;
      grid-template: auto var(--rim) / var(--rim) auto;
      inline-size: fit-content;
      margin-inline: auto;
      padding: calc(var(--rim) / 2) calc(var(--rim) / 2) 0 0;
      border-radius: calc(var(--radius) * 0.7);
      background: var(--frame);
      box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.12);
      user-select: none;
      -webkit-user-select: none;
      -webkit-tap-highlight-color: transparent;
      touch-action: manipulation;
      forced-color-adjust: none;
    }
    .ranks,
    .files {
      display: grid;
      place-items: center;
      overflow: hidden;
      color: var(--numbers);
      font-size: min(var(--rim) * 0.5, var(--size) * 0.5);
      font-weight: 600;
      line-height: 1;
    }
    .ranks {
      grid-auto-rows: var(--size);
    }
    .files {
      grid-area: 2 / 2;
      grid-auto-flow: column;
      grid-auto-columns: var(--size);
    }

    .fields {
      position: relative;
      isolation: isolate;
    }
    [role='row'] {
      display: flex;
    }
    .field {
      position: relative;
      display: grid;
      place-items: center;
      inline-size: var(--size);
      block-size: var(--size);
      outline: none;
      background-color: var(--field);
      box-shadow: inset 0 0 0 0.5px var(--seam);
      box-sizing: border-box;
    }
    .chequered .field {
      box-shadow: none;
    }
    .field.dark {
      background-color: var(--field-dark);
    }
    .last,
    .picked {
      --tint: color-mix(in srgb, var(--highlight) 55%, transparent);
      background-image: linear-gradient(var(--tint), var(--tint));
    }
    .picked {
      --tint: color-mix(in srgb, var(--mark) 55%, transparent);
    }
    .target {
      cursor: pointer;
    }
    .target::after {
      content: '';
      position: absolute;
      inset: 43%;
      border-radius: 50%;
      background: var(--mark);
      opacity: 0.4;
    }
    .midway .target::after,
    .target:hover::after {
      inset: 35%;
      opacity: 0.75;
    }
    .field.target.taken::after {
      inset: 3%;
      border: calc(var(--size) * 0.045) solid var(--mark);
      background: none;
      opacity: 0.75;
    }
    .field:focus-visible {
      z-index: 2;
      outline: 3px solid #111;
      outline-offset: -3px;
      box-shadow: inset 0 0 0 5px #fff;
    }

    .body {
      position: relative;
      z-index: 1;
      grid-area: 1 / 1;
      box-sizing: border-box;
      display: grid;
      place-items: center;
      inline-size: calc(var(--size) * 0.78);
      block-size: calc(var(--size) * 0.78);
      font-size: calc(var(--size) * min(0.5, 1.02 / (var(--letters) + 0.5)));
      font-weight: 700;
      line-height: 1;
      white-space: nowrap;
      pointer-events: none;
    }
    .body::before {
      content: var(--glyph, attr(data-caption));
    }
    .body svg {
      position: absolute;
      inset: 0;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .disc {
      border-radius: 50%;
      background: radial-gradient(circle at 35% 28%, rgb(255 255 255 / 0.3), transparent 62%)
        var(--body);
      box-shadow:
        inset 0 0 0 1px rgb(0 0 0 / 0.3),
        inset 0 calc(var(--size) * -0.045) 0 rgb(0 0 0 / 0.2),
        0 calc(var(--size) * 0.03) calc(var(--size) * 0.05) rgb(0 0 0 / 0.4);
      color: var(--ink);
    }

    .marks {
      position: absolute;
      inset: 0;
      z-index: 2;
      inline-size: 100%;
      block-size: 100%;
      fill: none;
      stroke-linecap: round;
      stroke-linejoin: round;
      pointer-events: none;
    }
    .winning-line {
      stroke: var(--highlight);
      stroke-width: 0.13;
      stroke-dasharray: 1;
      filter: drop-shadow(0 0 0.03px #000);
    }
    .arrow {
      stroke: var(--arrow);
      stroke-width: 0.11;
      opacity: 0.9;
    }
  }

  ${baseLook}
`;
