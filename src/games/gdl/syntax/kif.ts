import { GdlError, type Place } from '../problem.js';
import type { Sentence, Term } from './term.js';
import { checkNesting, tokenize } from './tokens.js';

const TOKEN = /;.*|([()]|[^\s();]+)/g;

/** Reads every term of a text in the prefix spelling: `(mark 1 ?y)`. */
export function parseKif(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  const open: { parts: Term[]; place: Place }[] = [];
  const add = (term: Term, place: Place) => {
    if (open.length > 0) open[open.length - 1].parts.push(term);
    else sentences.push({ term, place });
  };
  for (const { text: token, ...place } of tokenize(text, TOKEN)) {
    if (token === '(') {
      open.push({ parts: [], place });
      checkNesting(open.length, open[0].place);
    } else if (token === ')') {
      const list = open.pop();
      if (!list) throw new GdlError(place, 'this ")" closes nothing.');
      add(list.parts, list.place);
    } else add(token, place);
  }
  if (open.length > 0) throw new GdlError(open[0].place, 'this "(" is never closed.');
  return sentences;
}

export const printKif = (term: Term): string =>
  typeof term === 'string' ? term : `(${term.map(printKif).join(' ')})`;
