import { html, nothing } from 'lit';
import type { Text } from '../../text/text.js';
import type { Frame } from '../view.js';
import '../../text/list-words.js';

/** The facts as a list, in which those that `isNew` picks stand out. */
export function drawFacts(facts: readonly string[], text: Text, isNew?: (fact: string) => boolean) {
  if (facts.length === 0) return nothing;
  return html`<ul class="facts" part="facts" aria-label=${text('facts')}>
    ${facts.map((fact) => html`<li class=${isNew?.(fact) ? 'new' : ''}>${fact}</li>`)}
  </ul>`;
}

const FEW_NOTES = 6;

/** The facts beside a board, folded away when they would outweigh it. */
export function drawNotes(notes: readonly string[], text: Text) {
  if (notes.length <= FEW_NOTES) return drawFacts(notes, text);
  return html`<details>
    <summary>${text('moreFacts', { count: notes.length })}</summary>
    ${drawFacts(notes, text)}
  </details>`;
}

/** A button for each action. */
export function drawActions(actions: readonly string[], frame: Frame, text: Text) {
  if (actions.length === 0) return nothing;
  const hinted = new Set(frame.arrows.map(({ action }) => action));
  const button = (action: string) =>
    html`<button
      type="button"
      part="action"
      tabindex="0"
      class=${hinted.has(action) ? 'hinted' : ''}
      @click=${() => frame.act(action)}
    >
      ${frame.actionName(action)}
    </button>`;
  return html`<div class="actions" role="group" aria-label=${text('legalMoves')}>
    ${actions.map(button)}
  </div>`;
}
