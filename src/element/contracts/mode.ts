import type { RecordOptions, Variation } from '../../match/record.js';
import type { Decision } from '../../search/review/review.js';

/** The mistakes of a review that are being tried again, and the one on screen. */
export interface Drill {
  mistakes: readonly Decision[];
  index: number;
  /** Where to go back to. */
  from: Mode;
}

/** A variation, and the way to change it in its record. */
export interface Branch {
  variation: Variation;
  /** The state in which it leaves its line. */
  start: unknown;
  /** Those of the match. */
  options: RecordOptions;
  /** Absent for a reader. Without a variation, it removes this one. */
  write?(changed: Variation | undefined): Promise<void>;
}

/** What the element is doing. With `at`, the event of that index stays on screen, and new ones wait. */
export type Mode =
  | { kind: 'playing'; at?: undefined }
  | { kind: 'diagram'; at?: undefined }
  | { kind: 'replaying'; at: number }
  | { kind: 'quiz'; at?: number; drill?: Drill }
  | { kind: 'editing' | 'exploring'; at: number; from: Mode; position(): string };

export type ModeKind = Mode['kind'];

/** The board shows a position that is not the match's: one that is being set up, or a variation. */
export const isAside = (mode: Mode): mode is Extract<Mode, { from: Mode }> => 'from' in mode;
