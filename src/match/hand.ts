/** A playing card such as `QS` or `10H`, any other short text, or null for a card that lies face down. */
export type Face = string | null;

export interface Card {
  face: Face;
  /** What a click plays. Default: the one legal action that is the face, or has it as a word. */
  action?: string;
  /** Who played it, for a card on the table. */
  role?: string;
}

/** A row of cards: a role's hand, or cards on the table. */
export interface Hand {
  /** Its holder. Without one, it lies in the middle. */
  role?: string;
  /** A caption. The game's word for `hand.NAME` takes its place, if there is one. */
  name?: string;
  cards: readonly (Face | Card)[];
  /** The cards lie on one another, and only the last shows. */
  stacked?: boolean;
}
