import { html, type ReactiveControllerHost } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

const KEPT = 6;

/** A log that screen readers follow. Sentences are added, so none cuts another short. */
export class Announcer {
  #said: { text: string }[] = [];

  constructor(private readonly host: ReactiveControllerHost) {}

  say(text: string): void {
    if (!text) return;
    this.#said = [...this.#said, { text }].slice(-KEPT);
    this.host.requestUpdate();
  }

  render() {
    return html`<div class="spoken" role="log" aria-live="polite">
      ${repeat(
        this.#said,
        (line) => line,
        (line) => html`<p>${line.text}</p>`,
      )}
    </div>`;
  }
}
