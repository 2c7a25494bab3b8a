import type { BareMatch } from '../match/bare-match.js';
import type { Match } from '../match/match.js';
import type { LogEntry } from '../match/record.js';
import type { Analyst, Judgement } from './analyst.js';

/** Another program's verdict on a decision, as its file has it. */
export interface StoredAnalysis {
  /** That program's name. */
  by: string;
  /** In its order. `level` is its own word for how hard it looked, such as `3-ply`. */
  judgements: (Judgement & { level: string })[];
}

/** An author's own answer to a position. */
export interface QuizKey {
  action: string;
  /** The `id` of the whole verdict, where a view asks for one. */
  verdict?: string;
}

declare module '../match/record.js' {
  interface Remarks {
    /** What the file's own program made of the decision that this action answered. */
    analysis?: StoredAnalysis;
  }
  interface RecordOptions {
    /** The same, for the decision at which the file stops. */
    analysis?: StoredAnalysis;
    quizKey?: QuizKey;
  }
}

/** Notes, and the offer of a draw or its refusal, are entries and no steps. */
const isStep = (entry: LogEntry) =>
  'action' in entry ? !/^(offer|decline) draw$/.test(entry.action) : !('note' in entry);

/**
 * A file's own analysis, by the number of the step that answered each decision. The place after the
 * last step is for the decision that waits, until somebody plays on.
 */
export function storedAnalyses({
  log,
  options,
}: Pick<Match, 'log' | 'options'>): (StoredAnalysis | undefined)[] {
  const analyses: (StoredAnalysis | undefined)[] = [];
  for (const entry of log) {
    if ('undo' in entry) analyses.length = entry.undo;
    else if (isStep(entry)) analyses.push('role' in entry ? entry.analysis : undefined);
  }
  return log.length === 0 ? [options.analysis] : analyses;
}

/** Answers a review from the file's own analysis where that has the action played. */
export function storedAnalyst(match: BareMatch, otherwise: Analyst): Analyst {
  const analyses = storedAnalyses(match);
  const byState = new Map(
    match.now.steps.map(({ before, index }) => [before, analyses[index]?.judgements]),
  );
  return {
    async analyse(question) {
      const stored = byState.get(question.state);
      return stored?.some(({ action }) => action === question.played)
        ? stored
        : otherwise.analyse(question);
    },
  };
}

/** The program, and each level at which it looked. */
export const creditFor = ({ by, judgements }: StoredAnalysis): string =>
  [...new Set([by, ...judgements.map(({ level }) => level)])].filter(Boolean).join(', ');
