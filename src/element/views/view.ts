import type { CSSResult } from 'lit';
import type { MatchEvent } from '../../match/events.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import type { Judgement } from '../../search/analyst.js';
import type { Choice, Prompt } from '../contracts/prompt.js';
import type { Text } from '../text/text.js';

export type { Choice, Prompt };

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
  /** The computer's advice may be asked. A room may forbid it. */
  advises: boolean;
  nameOf(role: string): string;
  /** An action in the game's own words, where it has any. */
  actionName(action: string): string;
  /** The game's own word for a key such as `hand.trumps`. */
  word(key: string): string | undefined;
  /** Plays an action for `actor`. */
  act(action: string): void;
}

/** How an event is shown and told. A view gives it for the events of its own game. */
export interface EventLook {
  /** For the status line and for screen readers; empty if the event is not worth a word. */
  sentence: string;
  /** In the list of moves. */
  row?: string;
  /** Over the board. An event that has one waits for Continue, or for its pause to pass. */
  headline?: string;
  /** How long it stays on screen after its animation, in milliseconds at pace 1. */
  pauseMs?: number;
  /** It is still told while the next role thinks. */
  lingers?: boolean;
  sound?: 'knock' | 'rattle' | 'call' | 'fanfare';
}

/** One row of a hint. */
export interface Line {
  label: string;
  value: number;
  /** Against the best line. */
  loss: number;
  /** One standard error of `value`. */
  error?: number;
  /** Without one, the line cannot be chosen. */
  action?: string;
}

/** What a game says of a hint, beyond its best actions. */
export interface Advice {
  /** In place of the best actions. */
  lines?: Line[];
  verdict?: string;
  /** All that the verdict could have been, each with the action that it calls for. */
  verdicts?: { id: string; label: string; action: string }[];
  note?(judgement: Judgement): string;
  /** For a table of actions. */
  columns?: { heading: string; cell(judgement: Judgement): string }[];
}

/** What the element does for its view. */
export interface ViewHost {
  readonly root: ShadowRoot;
  readonly text: Text;
  /** Draws again, and resolves when that is done. */
  redraw(): Promise<unknown>;
  /** Adds to the view's styles. */
  adopt(styles: CSSResult): void;
  /** Tells a screen reader. */
  announce(message: string): void;
  /** The address of the picture that a theme gives a piece, such as `piece-1` or `white-king`. */
  picture(name: string): string | undefined;
  /** The computer's best action for a role, in the position on screen. */
  advise(role: string): Promise<string>;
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
  /** A key that was pressed anywhere in the element, and not yet used. True: it is used now. */
  key?(event: KeyboardEvent): boolean;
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
  look?(event: MatchEvent, nameOf: Frame['nameOf']): Partial<EventLook> | undefined;
  actionName?(action: string): string | undefined;
  /** Loads the words that only a panel needs. */
  panelWords?(): Promise<unknown>;
  advice?(judgements: Judgement[], state: State): Promise<Advice>;
  /** An editor that starts from the position on screen. */
  editor?(frame: Frame<State>): Promise<PositionEditor>;
}

/** The default export of a view's module. */
export type ViewFactory<State = unknown> = (host: ViewHost) => View<State>;
