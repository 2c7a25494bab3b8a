import type { LitElement, ReactiveController } from 'lit';

const DIALOG = '[role="alertdialog"]';

/** Where the focus goes when it has lost its place, best first. */
const NEXT_STEP = [DIALOG, '.stage [tabindex="0"]', '.prompt .primary:enabled', '.table'];

/**
 * Keeps the keyboard's focus on the next thing to do while buttons and fields come and go, and
 * gives it back to the tool that opened a dialog or a panel. It never takes the focus from
 * elsewhere on the page.
 */
export class FocusController implements ReactiveController {
  #before?: Element | null;
  #dialog?: Element | null;
  #opener?: HTMLElement;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    const focused = (this.#before = this.host.shadowRoot?.activeElement);
    if (focused && !focused.closest(`${DIALOG}, .panels`))
      this.#opener = focused.matches('.toolbar *') ? (focused as HTMLElement) : undefined;
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot!;
    const find = (selector: string) => root.querySelector<HTMLElement>(selector);
    const dialog = find(DIALOG);
    const opened = dialog && dialog !== this.#dialog;
    this.#dialog = dialog;
    const now = root.activeElement;
    const lost = !now || now.matches(':disabled, .table');
    if (!this.#before || !(lost || opened)) return;
    const returns = !dialog && this.#opener?.isConnected && this.#opener.matches(':enabled');
    (returns ? this.#opener : NEXT_STEP.map(find).find(Boolean))?.focus({ preventScroll: true });
  }
}
