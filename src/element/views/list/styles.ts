import { css } from 'lit';

export const listStyles = css`
  :is(.list, .grid) {
    .facts,
    .actions {
      display: flex;
      flex-wrap: wrap;
      gap: 0.35em;
      margin: 0;
      padding: 0;
      direction: ltr;
    }
    .facts li,
    .actions button {
      font-family: ui-monospace, Menlo, Consolas, monospace;
      font-size: 13.5px;
      overflow-wrap: anywhere;
    }
    .facts li {
      padding: 0.15em 0.45em;
      border-radius: 6px;
      background: var(--raised);
      color: var(--muted);
      list-style: none;
    }
    summary {
      margin-block-start: 0.6em;
      color: var(--muted);
      font-size: 13.5px;
      text-align: center;
      cursor: pointer;
    }
    .facts .new {
      background: color-mix(in srgb, var(--highlight) 35%, var(--raised));
      color: var(--text);
    }
    .actions button {
      min-block-size: 44px;
      padding: 0.3em 0.75em;
      border: 1px solid var(--accent);
      border-radius: 8px;
      background: var(--surface);
      color: var(--accent);
      font-weight: 600;
      cursor: pointer;
    }
    .actions button:hover,
    .actions .hinted {
      background: var(--accent);
      color: var(--on-accent);
    }
    .actions button:focus-visible {
      outline: 3px solid var(--text);
      outline-offset: 1px;
    }
  }

  .grid :is(.facts, .actions) {
    justify-content: center;
    margin-block-start: 0.6em;
  }

  .list {
    display: grid;
    gap: 0.5em;
    padding: 0.9em;
    border: 1px solid var(--line);
    border-radius: var(--radius);

    .heading-line {
      color: var(--muted);
      font-size: 13px;
      font-weight: 600;
    }
    .facts + .heading-line {
      margin-block-start: 0.6em;
    }
    .facts li {
      color: var(--text);
    }
  }
`;
