import type { Place } from '../problem.js';

/** A symbol, a variable (`?x`, whatever the spelling), or a list such as `['mark', '1', '2']`. */
export type Term = string | readonly Term[];

/** A term at the top level of a text. */
export interface Sentence {
  term: Term;
  place: Place;
}

export const isVariable = (term: Term): term is `?${string}` =>
  typeof term === 'string' && term.startsWith('?');

export const isInteger = (term: Term) => typeof term === 'string' && /^-?\d+$/.test(term);

export const headOf = (term: Term): Term => (typeof term === 'string' ? term : term[0]);

export const argumentsOf = (term: Term): Term[] => (typeof term === 'string' ? [] : term.slice(1));

export function variablesOf(term: Term, found = new Set<string>()): Set<string> {
  if (typeof term !== 'string') for (const part of term) variablesOf(part, found);
  else if (isVariable(term)) found.add(term);
  return found;
}

export const symbolsOf = (term: Term): string[] =>
  typeof term === 'string' ? [term] : term.flatMap(symbolsOf);
