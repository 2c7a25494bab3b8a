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

export interface Question<Answer> {
  text: string;
  answers: readonly { label: string; value?: Answer; disabled?: boolean }[];
}

/**
 * Opens the one question, in place of any other. It is worded anew for each drawing, and lapses
 * when `word` gives nothing. The answer is undefined if it lapsed or was cancelled.
 */
export type Ask = <Answer>(word: () => Question<Answer> | undefined) => Promise<Answer | undefined>;
