import { css, html } from 'lit';
import '../../text/addon-words.js';
import { fieldLook } from './field-look.js';

/** A row of words and buttons under the prompt, for something that can wait. */
export function strip(part: string, ...content: unknown[]) {
  return html`<div class="strip" part=${part}>${content}</div>`;
}

export const stripStyles = css`
  .strip {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.4em 0.6em;
    margin-block: 0.3em;
    padding: 0.4em 0.5em 0.4em 0.8em;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--raised);
    font-size: 0.93em;

    > :is(p, label) {
      flex: 1 1 9em;
      min-inline-size: 0;
      overflow-wrap: anywhere;
    }
    button {
      padding: 0 0.8em;
    }
    :is(input, select) {
      flex: 1 1 8em;
      min-inline-size: 0;
      padding: 0 0.5em;
      ${fieldLook}
    }
    form {
      display: contents;
    }
  }
`;
