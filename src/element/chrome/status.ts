import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Prompt } from '../contracts/prompt.js';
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
