// A variation is played as a match of its own, which begins where it leaves its line.
import type { MatchOptions } from './options.js';
import type { LogEntry, RecordOptions } from './record.js';
import type { MatchSnapshot } from './snapshot.js';
import type { Step } from './step.js';

/** Variations within variations. More than this are no annotator's work. */
export const DEEPEST_VARIATION = 100;

export function variationOptions(
  options: RecordOptions,
  startState: unknown,
  comment?: string,
): MatchOptions {
  const without = { position: undefined, clock: undefined, notices: undefined, automove: false };
  return { ...options, ...without, startState, comment, dice: 'manual' };
}

/** The last entry of each step that stands. */
export function entriesByStep<State>(match: {
  now: MatchSnapshot<State>;
  log: readonly LogEntry[];
}): Map<Step<State>, LogEntry> {
  const entries = new Map<Step<State>, LogEntry>();
  for (let { link } = match.now; link.step; link = link.previous!)
    entries.set(link.step, match.log[link.entry!]);
  return entries;
}
