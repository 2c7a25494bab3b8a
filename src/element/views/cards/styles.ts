import { css } from 'lit';

export const cardStyles = css`
  .cards {
    --felt: var(--board-game-field, light-dark(#256b4c, #1b4d38));
    --width: clamp(52px, 14cqi, 84px);
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7em;
    padding: 1em 0.8em 0.6em;
    border-radius: calc(var(--radius) * 0.7);
    background: radial-gradient(closest-corner, rgb(255 255 255 / 0.08), rgb(0 0 0 / 0.18))
      var(--felt);
    color: #fff;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
    forced-color-adjust: none;

    .side {
      display: flex;
      justify-content: space-evenly;
      gap: 1em;
    }
    .side:not(:has(*)) {
      display: none;
    }
    .far {
      --width: clamp(34px, 8.5cqi, 52px);
    }
    .near {
      --width: clamp(60px, 16cqi, 92px);
      padding-block-start: 0.5em;
    }
    .hand {
      flex: 0 1 auto;
      min-inline-size: var(--width);
    }
    .far .hand,
    .near .hand {
      flex: 1 1 0;
    }
    .middle .hand:not(.stacked) {
      flex: 0 1 calc(3.3 * var(--width));
    }
    .fan {
      display: flex;
      justify-content: center;
      min-block-size: calc(var(--width) * 1.4);
    }
    .slot {
      position: relative;
      flex: 0 1 calc(var(--width) * 1.08);
      min-inline-size: 0;
      animation: card-arrives calc(var(--pace) * 180ms) ease-out;
    }
    .far .slot:has(.back) {
      flex-basis: calc(var(--width) * 0.4);
    }
    .stacked .slot {
      flex-basis: 3px;
    }
    .fan .slot.slot:last-child {
      flex: 0 0 var(--width);
    }
    .card {
      position: relative;
      display: grid;
      place-items: center;
      box-sizing: border-box;
      inline-size: var(--width);
      block-size: calc(var(--width) * 1.4);
      padding: 0;
      overflow: hidden;
      border: 0;
      border-radius: calc(var(--width) * 0.09);
      background: #fffdf8;
      box-shadow:
        0 0 0 0.5px rgb(0 0 0 / 0.35),
        0 1px 3px rgb(0 0 0 / 0.4);
      color: #23201d;
      font: inherit;
      font-size: calc(var(--width) * 0.3);
      font-weight: 700;
      line-height: 1;
      transition: translate calc(var(--pace) * 120ms);
    }
    .card:is(.H, .D) {
      color: #c62828;
    }
    .card svg {
      fill: currentColor;
    }
    .corner {
      position: absolute;
      inset: 5% auto auto 3%;
      display: grid;
      justify-items: center;
      gap: 0.08em;
      min-inline-size: 1.1em;
      letter-spacing: -0.06em;
    }
    .small {
      inline-size: 0.75em;
    }
    .large {
      position: absolute;
      inset: auto 9% 8% auto;
      inline-size: 54%;
    }
    .words {
      padding: 0.2em;
      font-size: 0.75em;
      text-align: center;
      overflow-wrap: anywhere;
    }
    .back {
      --stripe: rgb(255 255 255 / 0.2) 0 1px, transparent 1px 5px;
      border: calc(var(--width) * 0.06) solid #fffdf8;
      background:
        repeating-linear-gradient(45deg, var(--stripe)),
        repeating-linear-gradient(-45deg, var(--stripe)), var(--board-game-card-back, #8f2d33);
    }
    button.card {
      cursor: pointer;
    }
    .offers span.card {
      filter: brightness(0.72);
    }
    button.card:is(:focus-visible, .hinted) {
      translate: 0 -8%;
    }
    @media (hover: hover) {
      button.card:hover {
        translate: 0 -5%;
      }
    }
    .hinted.card {
      box-shadow: 0 0 0 4px var(--arrow);
    }
    button:focus-visible {
      outline: 3px solid var(--highlight);
      outline-offset: 1px;
    }
    .caption-line,
    .player {
      display: flex;
      justify-content: center;
      align-items: center;
      column-gap: 0.4em;
      min-block-size: 1.7em;
      font-size: 13px;
    }
    .caption-line {
      flex-wrap: wrap;
    }
    .caption-line i {
      inline-size: 0.7em;
      aspect-ratio: 1;
      border-radius: 50%;
      box-shadow: 0 0 0 1px #fff;
    }
    .player {
      position: absolute;
      display: block;
      inline-size: var(--width);
      overflow: hidden;
      line-height: 1.7;
      text-align: center;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .fan:has(.player) + .caption-line:has(bdi:not(:empty)) {
      visibility: hidden;
    }
    .choices {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      align-content: center;
      gap: 0.4em;
    }
    .choices button {
      min-inline-size: 44px;
      min-block-size: 44px;
      padding: 0 0.7em;
      border: 0;
      border-radius: 8px;
      background: #fffdf8;
      color: #23201d;
      font: inherit;
      font-weight: 600;
      cursor: pointer;
    }
    .choices button:is(:hover, .hinted) {
      background: var(--highlight);
    }
    .middle:has(.choices) .hand:not(:has(.card)) {
      display: none;
    }
  }

  @keyframes card-arrives {
    from {
      opacity: 0;
      scale: 1.15;
    }
  }
`;
