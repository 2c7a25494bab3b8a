import { html, nothing } from 'lit';
import { opensRecord, type BoardElement } from '../contracts/attributes.js';
import type { Prompt } from '../contracts/prompt.js';
import type { Text } from '../text/text.js';
import { buttons, tool } from './buttons.js';
import { ICONS } from './icons.js';

export function notice(text: Text, { text: message, choices }: Prompt, dismiss: () => void) {
  return html`<div class="notice" part="error" role="alert">
    <p>${message}</p>
    ${buttons(choices)} ${tool(ICONS.close, { label: text('dismiss'), bare: true, run: dismiss })}
  </div>`;
}

/** The card with nothing in it, at the size that it will have, so that the page does not shift. */
export function placeholder(text: Text, element: BoardElement) {
  const replay = opensRecord(element);
  return html`<div class="main">
      <slot name="header"></slot>
      <div class="scoreboard"></div>
      <div class="stage">
        <div class="placeholder"><slot name="loading">${text('loading')}</slot></div>
      </div>
      <div class="prompt"></div>
      ${caption(element)} ${replay ? html`<div class="transport"></div>` : nothing}
      ${element.quiz || (element.readonly && !replay) ? nothing : html`<div class="toolbar"></div>`}
    </div>
    ${replay && !element.quiz ? html`<div class="panels"><div class="moves"></div></div>` : nothing}`;
}

export function caption({ caption }: BoardElement) {
  return html`${caption ? html`<p class="caption" part="caption" dir="auto">${caption}</p>` : nothing}
    <slot name="caption"></slot>`;
}

export interface CardLook {
  isDiagram: boolean;
  isSquare: boolean;
  /** The language that the words are really in. */
  language: string;
  /** The host's own words may run from right to left. None of ours do. */
  followsDirection: boolean;
}

export function card(
  { isDiagram, isSquare, language, followsDirection }: CardLook,
  content: unknown,
) {
  return html`<div
    class="table ${isDiagram ? 'diagram' : ''} ${isSquare ? 'square' : ''}"
    part="table"
    lang=${language}
    dir=${followsDirection ? nothing : 'ltr'}
    tabindex="-1"
  >
    ${content}
  </div>`;
}
