import type { Decision } from '../../search/review/review.js';

/** The mistakes of a review that are being tried again, and the one on screen. */
export interface Drill {
  mistakes: readonly Decision[];
  index: number;
  /** Where to go back to. */
  from: Mode;
}

/** What the element is doing. With `at`, the event of that index stays on screen, and new ones wait. */
export type Mode =
  | { kind: 'playing'; at?: undefined }
  | { kind: 'diagram'; at?: undefined }
  | { kind: 'replaying'; at: number }
  | { kind: 'quiz'; at?: number; drill?: Drill }
  | { kind: 'editing'; at: number; from: Mode; position(): string };

export type ModeKind = Mode['kind'];
