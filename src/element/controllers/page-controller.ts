import type { CSSResult } from 'lit';
import { messageOf } from '../../match/errors.js';
import type { BoardElement, Settings } from '../contracts/attributes.js';
import type { Page } from '../contracts/page.js';
import type { Choice, Prompt } from '../contracts/prompt.js';
import type { Text } from '../text/text.js';
import { Announcer } from './announcer.js';
import { EnvironmentController } from './environment.js';

/** The element's side of the page: drawing, speaking, firing events and showing errors. */
export class PageController implements Page {
  settings!: Settings;
  /** What went wrong last. */
  notice?: Prompt;
  moveOn = (): void => {};
  readonly announcer = new Announcer();
  readonly environment: EnvironmentController;

  constructor(readonly element: BoardElement) {
    this.environment = new EnvironmentController(element, (error) => this.fail(error));
  }

  get root(): ShadowRoot {
    return this.element.shadowRoot!;
  }

  get text(): Text {
    return this.environment.text;
  }

  get language(): string {
    return this.environment.wanted;
  }

  get portrait(): boolean {
    return this.environment.portrait;
  }

  async redraw(): Promise<void> {
    this.element.requestUpdate();
    await this.element.updateComplete;
  }

  adopt(styles: readonly CSSResult[]): void {
    const { root } = this;
    const sheets = styles.map((style) => style.styleSheet!);
    root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...sheets])];
  }

  /** It never takes the page to a board that the visitor is not using. */
  async reveal(selector: string): Promise<void> {
    await this.redraw();
    const { top, bottom } = this.element.getBoundingClientRect();
    const inUse = top < innerHeight && bottom > 0 && navigator.userActivation?.hasBeenActive;
    if (inUse === false) return;
    this.root.querySelector(selector)?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    // Another button may be under the finger now.
    this.element.requestUpdate();
  }

  announce(message: string): void {
    this.announcer.say(message);
  }

  fire(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  fail(error: unknown, more?: object, choices?: readonly Choice[]): () => void {
    const message = messageOf(error);
    const isNew = this.notice?.text !== message;
    const notice = (this.notice = { text: message, choices });
    this.element.requestUpdate();
    // It may come from inside an update, where a listener's changes would be lost.
    queueMicrotask(() => {
      this.fire('match-error', { message, ...more });
      if (isNew) void this.reveal('.notice');
    });
    return () => this.notice === notice && this.dismiss();
  }

  dismiss(): void {
    this.notice = undefined;
    this.element.requestUpdate();
  }

  attempt(work: () => unknown): void {
    (async () => work())().catch((error) => {
      if (error?.name !== 'AbortError' && this.notice?.text !== messageOf(error))
        this.moveOn = this.fail(error);
    });
  }
}
