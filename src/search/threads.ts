import type { Judgement, Question } from './analyst.js';
import type { Tally } from './model.js';

/** Another thread that has the same game. It answers in its own time, and never rejects. */
export interface SearchThread<State = unknown> {
  /** Resolves once the game's faster form is built there. */
  warmUp(): Promise<void>;
  /** A search of its own, which ends by `deadline` (in `Date.now()`'s time) or on an abort. */
  analyse(question: Question<State>, deadline: number): Promise<Judgement[] | undefined>;
  simulate(
    state: State,
    timeMs: number,
    seed: number,
    signal?: AbortSignal,
  ): Promise<Tally | undefined>;
}

declare module '../match/game.js' {
  interface Game<State> {
    /** Up to that many more threads for a search; none where threads cannot be had. */
    searchThreads?(count: number): Promise<SearchThread<State>[]>;
  }
}
