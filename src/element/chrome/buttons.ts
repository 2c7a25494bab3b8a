import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Choice } from '../contracts/prompt.js';
import { icon } from './icons.js';

/** Keyed by label, so that a click or a focus meant for one button never lands on its successor. */
export function buttons(choices: readonly Choice[] = []) {
  const button = ({ label, run, primary, disabled, pressed }: Choice) =>
    html`<button
      class=${primary ? 'primary' : ''}
      part="button"
      aria-pressed=${pressed ?? nothing}
      ?disabled=${disabled}
      @click=${() => run()}
    >
      ${label}
    </button>`;
  return html`<div class="choices">
    ${choices.map((choice) => keyed(choice.label, button(choice)))}
  </div>`;
}

export interface Tool extends Choice {
  /** For a button that opens a panel. */
  expanded?: boolean;
  /** Shows the icon alone. */
  bare?: boolean;
}

export function tool(strokes: string, { label, run, disabled, expanded, bare }: Tool) {
  return html`<button
    class="tool"
    part="tool"
    title=${bare ? label : nothing}
    aria-expanded=${expanded ?? nothing}
    ?disabled=${disabled}
    @click=${() => run()}
  >
    ${icon(strokes)}<span class=${bare ? 'spoken' : ''}>${label}</span>
  </button>`;
}
