import type { GameOptions } from '../../match/game.js';
import type { Judgement, Level } from '../../search/analyst.js';
import type { Decision, Review } from '../../search/review/review.js';
import type { FileContent } from './attributes.js';
import type { Branch } from './mode.js';

/** What a visitor has chosen for the next matches, over the author's attributes. */
export interface Choices {
  level?: Level;
  /** Every player sits so many roles further on. */
  shift?: number;
  options?: GameOptions;
  /** Empty for none. */
  clock?: string;
}

/** The games of one file, and the one on screen. */
export interface Collection {
  titles: readonly string[];
  index: number;
}

/** All that can be done to the match on screen: by a tool, a menu, a key or a method alike. */
export interface Commands {
  act(action: string, role?: string): void;
  undo(): void;
  resign(): void;
  offerDraw(): void;
  hint(): Judgement[];
  /** Opens or closes a panel. */
  toggleHint(): void;
  toggleMoves(): void;
  toggleMenu(): void;
  toggleNewGame(): void;
  toggleHelp(): void;
  seek(step: number | string): void;
  /** Shows the match just after the event with this index. */
  show(index: number): void;
  playOn(): void;
  review(): Review;
  retry(mistakes: readonly Decision[]): void;
  explore(branch: Branch): void;
  edit(): void;
  /** These replace the match, and ask first if that would lose one. */
  usePosition(): void;
  rematch(change?: Choices): void;
  varyRematch(change: Choices): void;
  open(file: FileContent): void;
  /** As `open`, for the site's own controls. */
  load(file: FileContent): void;
  pick(gameOfCollection: number): void;
  /** Joins the room again, after it was lost for good. */
  rejoin(): void;
  save(format?: string): string;
  picture(format: string): Blob;
  speak(): void;
}

export type CommandName = keyof Commands;

export type RunCommand = <Name extends CommandName>(
  name: Name,
  ...values: Parameters<Commands[Name]>
) => Promise<ReturnType<Commands[Name]>>;
