import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    container: table / inline-size;
    min-inline-size: min(18rem, 100vw);
    color-scheme: light dark;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  p {
    margin: 0;
  }

  .table {
    --column: max(22rem, (100svh - 13.5rem) * var(--aspect));
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    max-inline-size: var(--board-game-max-width, var(--column));
    margin-inline: auto;
    padding: clamp(3px, 1.2cqi, 12px);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: none;
    background: var(--surface);
    color: var(--text);
    font: var(--board-game-font, 15px/1.3 system-ui, sans-serif);
    letter-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
  }
  .main {
    container: stage / inline-size;
  }
  .panels {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-inline-size: 0;
  }
  .notice {
    grid-column: 1 / -1;
  }

  @container table (min-width: 52rem) {
    .table:has(.panels) {
      grid-template-columns: minmax(0, 1fr) 20em;
      gap: 0.8em;
      max-inline-size: calc(var(--board-game-max-width, var(--column)) + 20.8em);
    }
    .panels {
      contain: size;
      overflow-y: auto;
    }
  }

  .scoreboard {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em 0.8em;
    min-block-size: 3.3em;
    padding: 0 0.3em 0.4em;
  }
  .seat {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-inline-size: 0;
  }
  .duel {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    .seat:nth-child(2) {
      grid-column: 3;
      flex-direction: row-reverse;
      text-align: end;
    }
    .heading {
      grid-area: 1 / 2;
    }
    .who {
      flex: 1;
    }
  }
  .swatch {
    flex: none;
    inline-size: 1.6em;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--seat-0);
    box-shadow:
      inset 0 0 0 1px rgb(128 120 110 / 0.75),
      inset 0 -3px 5px rgb(0 0 0 / 0.18);
    forced-color-adjust: none;
    &[data-seat='1'] {
      background: var(--seat-1);
    }
    &[data-seat='2'] {
      background: var(--seat-2);
    }
    &[data-seat='3'] {
      background: var(--seat-3);
    }
    &[data-seat='4'] {
      background: var(--seat-4);
    }
    &[data-seat='5'] {
      background: var(--seat-5);
    }
  }
  .active .swatch {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .who {
    display: grid;
    min-inline-size: 0;
  }
  .name,
  .note {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    font-weight: 650;
    unicode-bidi: plaintext;
  }
  .note,
  .heading,
  .news {
    color: var(--muted);
    font-size: 0.84em;
    font-variant-numeric: tabular-nums;
  }
  .note > :not(:last-child)::after {
    content: ' · ';
  }
  .heading {
    text-align: center;
    white-space: pre;
  }
  .score {
    font-size: 1.6em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .stage {
    position: relative;
  }
  .placeholder {
    display: grid;
    place-items: center;
    aspect-ratio: 886 / 720;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--raised);
    color: var(--muted);
  }
  .banner {
    position: absolute;
    inset: 50% auto auto 50%;
    translate: -50% -50%;
    inline-size: max-content;
    max-inline-size: 90%;
    padding: 0.45em 1.2em;
    border-radius: 2em;
    background: var(--surface);
    box-shadow: 0 6px 30px rgb(0 0 0 / 0.45);
    font-size: clamp(1.1em, 4.2cqi, 2em);
    font-weight: 700;
    pointer-events: none;
    animation: banner 3s both;
  }
  @keyframes banner {
    0% {
      opacity: 0;
      scale: 0.85;
    }
    8%,
    85% {
      opacity: 1;
      scale: 1;
    }
    100% {
      opacity: 0;
    }
  }

  .prompt,
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.4em 0.6em;
    padding: 0.4em 0.5em;
    border-radius: calc(var(--radius) * 0.7);
    outline: none;
  }
  .prompt {
    min-block-size: 3.8em;
    margin-block-start: 0.4em;
  }
  .prompt[role] {
    background: var(--raised);
    box-shadow: inset 0 0 0 2px var(--accent);
    padding-inline: 0.8em 0.5em;
  }
  .diagram .prompt {
    min-block-size: 0;
  }
  .diagram .toolbar:empty {
    display: none;
  }
  .words,
  .notice p {
    flex: 1 1 6em;
    min-inline-size: 0;
    overflow-wrap: anywhere;
  }
  .prompt[role] .words {
    flex-basis: 12em;
  }
  #question {
    font-weight: 600;
  }
  .notice {
    border: 1px solid var(--danger);
    color: var(--danger);
    white-space: pre-line;
  }
  .caption,
  ::slotted([slot='caption']) {
    padding: 0.2em 0.5em 0.5em;
    color: var(--muted);
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0.4em;
  }
  button {
    min-block-size: 44px;
    min-inline-size: 44px;
    padding: 0 1.1em;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.7);
    background: var(--surface);
    color: var(--text);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
    &:disabled {
      opacity: 0.42;
      cursor: default;
    }
    &.primary {
      border-color: transparent;
      background: var(--accent);
      color: var(--on-accent);
    }
  }
  :focus-visible:is(button, select, input, textarea) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  @media (hover: hover) {
    button:enabled:hover {
      background: var(--raised);
      color: var(--text);
    }
    button.primary:enabled:hover {
      background: color-mix(in srgb, var(--accent), var(--text) 16%);
      color: var(--on-accent);
    }
  }

  .toolbar {
    display: flex;
    justify-content: center;
    gap: 0.2em;
    min-block-size: calc(45px + 0.3em);
    margin-block-start: 0.3em;
    padding-block-start: 0.3em;
    border-block-start: 1px solid var(--line);
  }
  .tool {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    padding: 0 0.8em;
    border: 0;
    background: none;
    color: var(--muted);
    font-weight: 500;
    &[aria-expanded='true'] {
      background: var(--raised);
      color: var(--text);
    }
  }
  .icon {
    flex: none;
    inline-size: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @container stage (max-width: 30rem) {
    .scoreboard {
      column-gap: 0.5em;
      font-size: 0.9em;
    }
    .seat {
      gap: 0.45em;
    }
    .note > :not(:last-child) {
      display: none;
    }
    .prompt {
      font-size: 0.92em;
    }
    .prompt button {
      padding: 0 0.75em;
    }
    .toolbar .tool {
      flex: 1;
      flex-direction: column;
      gap: 0;
      padding: 0;
      font-size: 0.78em;
    }
  }

  .spoken {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
