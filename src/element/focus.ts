import type { LitElement, ReactiveController } from 'lit';

/** Where the focus goes when it has lost its place, best first. */
const NEXT_STEP = ['[role="alertdialog"]', '.stage [tabindex="0"]', '.prompt .primary:enabled'];

/**
 * Keeps the keyboard's focus on the next thing to do while buttons and fields come and go. It
 * never takes the focus from elsewhere on the page.
 */
export class FocusKeeper implements ReactiveController {
  #before?: Element | null;
  #dialog?: Element | null;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.#before = this.host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot!;
    const find = (selector: string) => root.querySelector<HTMLElement>(selector);
    const dialog = find(NEXT_STEP[0]);
    const opened = dialog && dialog !== this.#dialog;
    this.#dialog = dialog;
    const now = root.activeElement;
    const lost = !now || now.matches(':disabled, .table');
    if (!this.#before || !(lost || opened)) return;
    const next = NEXT_STEP.map(find).find(Boolean) ?? find('.table');
    next?.focus({ preventScroll: true });
  }
}
