import { LIMITS } from '../limits.js';
import { GdlError, TOP, type Place } from '../problem.js';

export interface Token extends Place {
  text: string;
}

/** Cuts text into tokens. `pattern` is global, and its first group holds what is not a comment. */
export function tokenize(text: string, pattern: RegExp): Token[] {
  if (text.length > LIMITS.characters) {
    throw new GdlError(
      TOP,
      `the text is longer than the limit of ${LIMITS.characters} characters.`,
    );
  }
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const tokens: Token[] = [];
  lines.forEach((line, index) => {
    pattern.lastIndex = 0;
    for (let found = pattern.exec(line); found; found = pattern.exec(line)) {
      if (found[1]) tokens.push({ text: found[1], line: index + 1, column: found.index + 1 });
    }
  });
  return tokens;
}

export function checkNesting(depth: number, place: Place): void {
  if (depth <= LIMITS.nesting) return;
  throw new GdlError(place, `terms are nested deeper than the limit of ${LIMITS.nesting}.`);
}
