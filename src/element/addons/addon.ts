import type { CSSResult } from 'lit';
import type { MatchEvent } from '../../match/events.js';
import type { Frame, Prompt } from '../views/view.js';

/** A feature that joins one match when it is first wanted. It fills only the places it needs. */
export interface Addon {
  styles?: readonly CSSResult[];
  /** Changes what the view is given. */
  reframe?(frame: Frame): Frame;
  /** In place of the view. */
  stage?(frame: Frame): unknown;
  /** In place of the view's prompt. */
  prompt?(frame: Frame): Prompt | undefined;
  /** A row under the prompt. */
  bar?(frame: Frame): unknown;
  /** Beside the board, or under it where there is no room. */
  panel?(frame: Frame): unknown;
  /** Sees a person's action first. True: the action is not to be played, or not yet. */
  intercept?(role: string, action: string): Promise<boolean>;
  /** True: the key was used. */
  key?(event: KeyboardEvent): boolean;
  /** An event is on screen for the first time. */
  shown?(event: MatchEvent): void;
  /** The element has been drawn. */
  drawn?(): void;
  /** The match is leaving the screen. */
  close?(): void;
}
