import type { CSSResult } from 'lit';
import type { Text } from '../text/text.js';
import type { BoardElement, Settings } from './attributes.js';
import type { Choice } from './prompt.js';

/** What the element does for whatever it shows. */
export interface Page {
  readonly element: BoardElement;
  readonly root: ShadowRoot;
  readonly settings: Settings;
  readonly text: Text;
  /** The language that the page asks for, in lower case. */
  readonly language: string;
  /** The screen is a phone's, held upright. */
  readonly portrait: boolean;
  /** Draws again, and resolves when that is done. */
  redraw(): Promise<unknown>;
  adopt(styles: readonly CSSResult[]): void;
  /** Draws again, and scrolls the page until this part is in sight. */
  reveal(selector: string): Promise<void>;
  /** Tells a screen reader. */
  announce(message: string): void;
  fire(type: string, detail: unknown): void;
  /** Shows an error and tells the host. The function that it gives takes the error away again. */
  fail(error: unknown, more?: object, choices?: readonly Choice[]): () => void;
  /** Takes away the error on show. */
  dismiss(): void;
  /** Runs what a person asked for on screen, where nobody awaits a promise. */
  attempt(work: () => unknown): void;
  /** Takes away the error of such work, when the person does something else. */
  moveOn(): void;
}
