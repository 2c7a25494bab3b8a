import { css } from 'lit';

export const buttonStyles = css`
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
    &:disabled:not([data-shielded]) {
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
`;
