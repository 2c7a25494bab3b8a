import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Prompt } from '../contracts/prompt.js';
import type { Text } from '../text/text.js';
import { buttons } from './buttons.js';

function keepFocusIn(dialog: Element, event: KeyboardEvent): void {
  const answers = [...dialog.querySelectorAll<HTMLElement>(':enabled')];
  const at = answers.indexOf(event.target as HTMLElement);
  answers.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % answers.length)?.focus();
  event.preventDefault();
}

/** The line under the board: what happened last, what is asked now, and its buttons. */
export function status({ text, choices, dialog, cancel }: Prompt, news: string) {
  const onKey = (event: KeyboardEvent) => {
    const box = event.currentTarget as HTMLElement;
    if (event.key === 'Tab' && dialog) keepFocusIn(box, event);
    if (event.key !== 'Escape') return;
    // A question that cannot be put off must still let its reader reach the hint and the page.
    if (cancel) cancel();
    else box.parentElement!.querySelector<HTMLElement>('.toolbar :enabled')?.focus();
  };
  return keyed(
    dialog && text,
    html`<div
      class="prompt"
      part=${dialog ? 'prompt dialog' : 'prompt'}
      role=${dialog ? 'alertdialog' : nothing}
      aria-labelledby=${dialog ? 'question' : nothing}
      tabindex=${dialog ? -1 : nothing}
      @keydown=${onKey}
    >
      <div class="words">
        ${dialog ? nothing : html`<p class="news" part="news">${news}</p>`}
        <p id="question" part="status">${text}</p>
      </div>
      ${buttons(choices)}
    </div>`,
  );
}

/** A headline over the board that fades by itself. The status line holds the whole of it. */
export function banner(words: string | false | undefined, key: unknown) {
  return words
    ? keyed(key, html`<p class="banner" part="banner" aria-hidden="true">${words}</p>`)
    : nothing;
}

/** A rulesheet's warnings unfold at the end, where a missing goal decides the result. */
export function warnings(text: Text, { warnings: all, outcome, info }: MatchSnapshot) {
  if (all.length === 0) return nothing;
  const ofRules = info.gdl !== undefined;
  return html`<details class="warnings" part="warnings" ?open=${!ofRules || outcome !== undefined}>
    <summary>${text(ofRules ? 'ruleWarnings' : 'warnings', { count: all.length })}</summary>
    <ul>
      ${all.map((warning) => html`<li>${warning}</li>`)}
    </ul>
  </details>`;
}
