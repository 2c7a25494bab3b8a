import type { Judgement } from './analyst.js';

/** How a game's players measure a performance. A review of such a game measures luck too. */
export interface Rating {
  /** A performance rating, or PR, is this times the mean loss. */
  scale: number;
  /** Whether a decision counts towards that mean. */
  counts(action: string, judgements: readonly Judgement[]): boolean;
  /** The kinds of decision that are rated apart as well, and the kind that an action answers. */
  kinds?: readonly string[];
  kindOf?(action: string): string;
}

declare module '../match/game.js' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface Game<State> {
    rating?(): Promise<Rating>;
  }
}
