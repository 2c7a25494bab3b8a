import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { decider } from '../session/commands.js';
import type { Session } from '../session/session.js';
import type { Frame, Prompt } from '../views/view.js';
import { buttons } from './buttons.js';

function resultPrompt(
  session: Session,
  { snapshot: { event }, readonly }: Frame,
): Prompt | undefined {
  const { text, commentary, controller, presenter } = session;
  if (!['end', 'win', 'crawford'].includes(event.type)) return undefined;
  const choice =
    event.type === 'end'
      ? { label: text('playAgain'), run: () => controller.attempt(() => controller.newMatch()) }
      : { label: text('continue'), run: () => presenter.hurry() };
  return { text: commentary.tell(event), choices: readonly ? [] : [{ ...choice, primary: true }] };
}

function plainPrompt({ text, seating, commentary }: Session, frame: Frame): Prompt {
  const { snapshot, actor } = frame;
  if (snapshot.event.type === 'roll' && !frame.readonly)
    return { text: commentary.tell(snapshot.event) };
  const role = actor ?? decider(snapshot);
  if (role === undefined || (snapshot.event.type !== 'turn' && !frame.readonly))
    return { text: '' };
  const waited = !frame.readonly && !seating.humans.includes(role);
  return { text: text(waited ? 'thinking' : 'toPlay', { name: frame.nameOf(role) }) };
}

export function promptOf(session: Session, frame: Frame): Prompt {
  return (
    session.question ??
    session.addons.all.map((addon) => addon.prompt?.(frame)).find(Boolean) ??
    resultPrompt(session, frame) ??
    session.view.prompt?.(frame) ??
    plainPrompt(session, frame)
  );
}

function keepFocusIn(dialog: Element, event: KeyboardEvent): void {
  const answers = [...dialog.querySelectorAll('button')];
  const at = answers.indexOf(event.target as HTMLButtonElement);
  answers.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % answers.length)?.focus();
  event.preventDefault();
}

/** The line under the board: what happened last, what is asked now, and its buttons. */
export function status(session: Session, { text, choices, dialog, cancel }: Prompt) {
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
        ${dialog ? nothing : html`<p class="news" part="news">${session.commentary.news}</p>`}
        <p id="question" part="status">${text}</p>
      </div>
      ${buttons(choices)}
    </div>`,
  );
}

/** A headline over the board that fades by itself. The status line holds the whole of it. */
export function banner({ text, table }: Session, { snapshot, readonly, pace, nameOf }: Frame) {
  const { event } = snapshot;
  if (readonly || pace === 0) return nothing;
  const winners = event.type === 'end' ? event.outcome.winners : [];
  const winner =
    event.type === 'win' && !table.now.outcome ? event.role : winners.length === 1 && winners[0];
  const words = winner
    ? text('wins', { name: nameOf(winner) })
    : event.type === 'crawford' && text('crawfordGame');
  return words
    ? keyed(event, html`<p class="banner" part="banner" aria-hidden="true">${words}</p>`)
    : nothing;
}
