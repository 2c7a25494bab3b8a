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
    /* The card fits the window's height, less what stands above and below the board. */
    --chrome: 13.5rem;
    --height: calc(var(--board-game-max-height, 100svh) - var(--chrome));
    --column: max(24rem, var(--height) * var(--aspect));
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
