import type { LitElement, ReactiveController } from 'lit';

/** The usual longest gap of a double click, and how far a finger strays between its two taps. */
const GAP_MS = 500;
const STRAY_PX = 16;

/** Keeps the second half of a double tap off a button that has taken the place of the first. */
export class SecondTapController implements ReactiveController {
  #tap?: { x: number; y: number; button: Element | undefined };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: LitElement) {
    host.addController(this);
    host.addEventListener('click', this.#onClick, { capture: true });
    host.addEventListener('keydown', this.#forget, { capture: true });
  }

  /** The drawing must find `disabled` as it left it. */
  hostUpdate(): void {
    this.#unshield();
  }

  hostUpdated(): void {
    const tap = this.#tap;
    for (const button of this.host.shadowRoot!.querySelectorAll('button[part]')) {
      if (!button.matches('.tool, .choices > *')) continue;
      const isNew = tap && button !== tap.button && button.matches(':enabled');
      const shielded = Boolean(isNew && covers(button, tap));
      button.toggleAttribute('data-shielded', shielded);
      if (shielded) button.toggleAttribute('disabled', true);
    }
  }

  hostDisconnected(): void {
    this.#forget();
  }

  readonly #onClick = (event: MouseEvent): void => {
    // A key's click has no place.
    if (event.detail === 0) return;
    const button = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    const isSecond = this.#tap && button && event.detail > 1;
    if (isSecond && !(button === this.#tap!.button && repeats(button)))
      return event.stopImmediatePropagation();
    this.#tap = { x: event.clientX, y: event.clientY, button };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#forget, GAP_MS);
  };

  readonly #forget = (): void => {
    clearTimeout(this.#timer);
    this.#tap = undefined;
    this.#unshield();
  };

  #unshield(): void {
    for (const button of this.host.shadowRoot?.querySelectorAll('[data-shielded]') ?? []) {
      button.removeAttribute('disabled');
      button.removeAttribute('data-shielded');
    }
  }
}

/** One on the board may stand for the next role's action by now, and one for a panel would shut it. */
const repeats = (button: Element) => !button.matches('.stage *, [aria-expanded]');

function covers(button: Element, { x, y }: { x: number; y: number }): boolean {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < STRAY_PX;
}
