import type { Table } from '../../../match/table.js';
import { linksSince, wordsIn, type Notebook, type Noted } from './notebook.js';
import type { Stop, Timeline } from './timeline.js';

/** The marks that are printed for PGN's glyphs. */
const MARKS: Record<string, string> = {
  ...{ $1: '!', $2: '?', $3: '!!', $4: '??', $5: '!?', $6: '?!', $10: '=', $13: '∞' },
  ...{ $14: '⩲', $15: '⩱', $16: '±', $17: '∓', $18: '+−', $19: '−+' },
};

/** The steps whose notes are shown at a stop. With `toEnd`, also those after it, such as a stated result. */
export function notedAt(table: Table, timeline: Timeline, stop: Stop, toEnd?: number) {
  const { event, step } = stop;
  if (!step) return { links: [] };
  const links = linksSince(table.at(toEnd ?? event.index), timeline.stepBefore(stop));
  const own: Noted | undefined = links.find((link) => link.step === step);
  // A later game's start belongs to the last step of the game before.
  return event.type === 'start' ? undefined : { links, own };
}

/** Its marks, then `¶` for a comment and `↳` for a variation. */
export function signsAt(
  table: Table,
  notebook: Notebook,
  { event, step }: Stop,
  before?: Stop,
): string {
  const links = step === before?.step ? [] : linksSince(table.at(event.index), before?.step);
  const has = (read: (link: Noted) => { length: number }) =>
    links.some((link) => read(link).length > 0);
  const comment = has((link) => wordsIn(notebook.commentOn(link)));
  const marks = links.flatMap((link) => notebook.glyphsOf(link).flatMap((it) => MARKS[it] ?? []));
  return (
    marks.join(' ') +
    (comment ? ' ¶' : '') +
    (has((link) => notebook.variationsOf(link)) ? ' ↳' : '')
  );
}
