/** One paragraph of how to play a game, and the diagram that goes with it. */
export interface HelpSection {
  /** In English, or by language. */
  text: string | Record<string, string>;
  position?: string;
  /** Actions to draw on the position, split at commas. */
  arrows?: string;
}
