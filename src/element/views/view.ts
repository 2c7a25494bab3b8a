import type { CSSResult } from 'lit';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Text } from '../text/text.js';

/** An action to draw on the board without playing it: a hint, or an author's arrows. */
export interface Arrow {
  role: string;
  /** In the game's notation. An author's text need not be legal; draw nothing if it is unknown. */
  action: string;
}

/** All that a view needs to draw one moment. */
export interface Frame<State = unknown> {
  /** The match at the event to show, which is `snapshot.event`. */
  snapshot: MatchSnapshot<State>;
  /** The role for which the person at the screen may act now, if any. */
  actor?: string;
  /** The role that sits at the bottom. */
  bottom: string;
  /** The board is to be drawn with left and right exchanged, if that means anything in the game. */
  mirrored: boolean;
  /** The screen is a phone's, held upright. */
  portrait: boolean;
  /** The board is only looked at: a diagram or a replay. */
  readonly: boolean;
  arrows: readonly Arrow[];
  /** Multiplies the length of every animation; 0 means none, as under reduced motion. */
  pace: number;
  nameOf(role: string): string;
  /** Plays an action for `actor`. */
  act(action: string): void;
}

export interface Choice {
  label: string;
  run(): void;
  /** The usual next step: it stands out, and the keyboard's focus goes to it. */
  primary?: boolean;
  disabled?: boolean;
  /** For a button that stays on or off. */
  pressed?: boolean;
}

/** A line of text and its buttons, shown under the board so that it hides nothing. */
export interface Prompt {
  text: string;
  choices?: readonly Choice[];
  /** It needs a considered answer: it takes the focus, and no button is the default. */
  dialog?: boolean;
  /** What Escape does. */
  cancel?(): void;
}

/** What the element does for its view. */
export interface ViewHost {
  readonly root: ShadowRoot;
  readonly text: Text;
  /** Draws again, and resolves when that is done. */
  redraw(): Promise<unknown>;
  /** Tells a screen reader. */
  announce(message: string): void;
  /** The computer's best action for a role, in the position on screen. A room may forbid it. */
  advise?(role: string): Promise<string>;
}

/** Sets up a position by hand, in the board's place. */
export interface PositionEditor {
  styles: CSSResult;
  board(frame: Frame): unknown;
  controls(frame: Frame): unknown;
  /** The match with the position so far in it, for the scoreboard. */
  preview(snapshot: MatchSnapshot): MatchSnapshot;
  /** The position so far, as the game's own text. It may be one that the game refuses. */
  position(): string;
}

/**
 * Draws one match and turns gestures into actions. It renders straight into the element's shadow
 * root, so its parts need no forwarding and its styles must stay under a class of its own. The
 * element draws the seats, the status line, the results and the toolbar. When the focused node
 * goes away, the focus moves to the view's node with `tabindex="0"`.
 */
export interface View<State = unknown> {
  styles: CSSResult;
  /** A lit template. It is called before the other members, each time the element draws. */
  render(frame: Frame<State>): unknown;
  /**
   * Called when a new snapshot replaces `previous`, just before it is drawn. The next event waits
   * for the promise. The signal says that the animation is to end at once.
   */
  enter?(frame: Frame<State>, previous: MatchSnapshot<State>, signal: AbortSignal): Promise<void>;
  /** In place of the plain "Red to play". */
  prompt?(frame: Frame<State>): Prompt | undefined;
  /** The position in words, for a screen reader. Default: its facts, or its text. */
  describe?(frame: Frame<State>): string;
  /** A few words between the seats, such as the length of the match. */
  heading?(frame: Frame<State>): string;
  /** A role's running score. Default: its final score, once the match is over. */
  score?(frame: Frame<State>, role: string): number | undefined;
  /** A few words under a role's name, such as its pip count. */
  seatNote?(frame: Frame<State>, role: string): string;
  /** The ways to resign, where there is more than one. */
  resignations?(frame: Frame<State>): { label: string; action: string }[];
  /** An editor that starts from the position on screen. */
  editor?(frame: Frame<State>): Promise<PositionEditor>;
}

/** The default export of a view's module. */
export type ViewFactory<State = unknown> = (host: ViewHost) => View<State>;
