import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    container: table / inline-size;
    min-inline-size: min(288px, 100vw);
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
    /* Nothing that the page sets on text reaches the board. Lengths are in px for the same reason. */
    all: initial;
    box-sizing: border-box;
    color-scheme: inherit;
    visibility: inherit;
    /* The card fits the window's height, less what stands above and below the board. */
    --chrome: 216px;
    --aspect: calc(884 / 720);
    --height: calc(var(--board-game-max-height, 100svh) - var(--chrome));
    --column: var(--board-game-max-width, max(384px, var(--height) * var(--aspect)));
    --width: var(--column);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    max-inline-size: var(--width);
    margin-inline: auto;
    padding: clamp(3px, 1.2cqi, 12px);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: none;
    background: var(--surface);
    color: var(--text);
    font: var(--board-game-font, 15px/1.3 system-ui, sans-serif);
    -webkit-text-size-adjust: 100%;
  }
  .table:has(.transport) {
    --chrome: 260px;
  }
  .diagram {
    --chrome: 140px;
  }
  @media (max-width: 520px) and (orientation: portrait) {
    .table {
      --aspect: calc(798 / 848);
    }
  }
  .table.square {
    --aspect: 1;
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

  .transport {
    block-size: 44px;
  }
  .moves {
    block-size: 25em;
    font-size: 0.93em;
  }

  @container table (min-width: 832px) {
    @media (min-height: 481px) {
      .table:has(.panels) {
        --width: calc(var(--column) + 20.8em);
        grid-template-columns: minmax(0, 1fr) 20em;
        gap: 0.8em;
      }
      .panels {
        contain: size;
        overflow-y: auto;
      }
      .panels > .moves {
        flex: 1 0 17em;
      }
    }
  }

  .stage {
    position: relative;
  }
  .stage:has(.placeholder, .grid) {
    display: grid;
    grid-template-columns: 100%;
    align-items: center;
    aspect-ratio: var(--aspect);
  }
  .placeholder {
    display: grid;
    place-items: center;
    align-self: stretch;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--raised);
    color: var(--muted);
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
    min-block-size: 57px;
    margin-block-start: 0.4em;
  }
  .prompt[role] {
    background: var(--raised);
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    padding-inline: 0.8em 0.5em;
  }
  .diagram .prompt {
    min-block-size: 32px;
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

  @container stage (max-width: 480px) {
    .scoreboard {
      column-gap: 0.5em;
      font-size: 0.9em;
    }
    .seat {
      gap: 0.45em;
    }
    .note {
      display: grid;
      line-height: 1.1;
    }
    .note > * {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .note > :not(:last-child)::after {
      content: none;
    }
    .scoreboard .name {
      line-height: 1.15;
    }
    .prompt {
      font-size: 0.92em;
    }
    .prompt button {
      padding: 0 0.75em;
    }
  }
  @container stage (max-width: 700px) {
    .toolbar {
      gap: 0;
    }
    .toolbar .tool {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 0;
      padding: 0;
      font-size: clamp(10px, 2.9cqi, 0.85em);
      line-height: 1.1;
    }
  }

  /* On a phone held sideways the board takes the whole height, and the rest stands beside it. */
  @media (max-height: 480px) {
    @container table (min-width: 560px) {
      .table:not(.diagram) {
        --chrome: 22px;
        --board: min(var(--height) * var(--aspect), 100cqi - 270px);
        --width: calc(var(--height) * var(--aspect) + 360px);
        padding: 6px;
        .main {
          display: grid;
          grid-template: auto 1fr / var(--board) minmax(0, 1fr);
          column-gap: 0.5em;
          font-size: 0.9em;
        }
        .main > *,
        ::slotted(*) {
          grid-column: 2;
        }
        .main > .stage {
          grid-area: 1 / 1 / span 7;
          align-self: start;
        }
        .scoreboard {
          display: grid;
          grid-template-columns: 100%;
          & > * {
            grid-area: auto;
            flex-direction: row;
            text-align: start;
            white-space: normal;
          }
          &::after {
            display: none;
          }
        }
        .prompt {
          align-content: center;
        }
        .words {
          flex-basis: 100%;
        }
        .toolbar {
          flex-wrap: wrap;
        }
      }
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
