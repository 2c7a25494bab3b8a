import type { PgnMove } from '../../records/syntax/pgn.js';

/** The numbers of the glyphs that are also written as marks. */
const GLYPHS: Record<string, number> = {
  '!': 1,
  '?': 2,
  '!!': 3,
  '??': 4,
  '!?': 5,
  '?!': 6,
  '=': 10,
  '∞': 13,
  '+=': 14,
  '+/=': 14,
  '⩲': 14,
  '=+': 15,
  '=/+': 15,
  '⩱': 15,
  '+/-': 16,
  '±': 16,
  '-/+': 17,
  '∓': 17,
  '+-': 18,
  '+−': 18,
  '-+': 19,
  '−+': 19,
};

function glyphOf(text: string): string | undefined {
  const mark = text.replace(/[()]/g, '');
  return Object.hasOwn(GLYPHS, mark) ? `$${GLYPHS[mark]}` : /^\$\d+$/.exec(mark)?.[0];
}

/**
 * Takes out of the moves what only looks like one: a number without its dot, or a verdict's mark. Every
 * glyph becomes its number.
 */
export function withoutMarks(moves: readonly PgnMove[]): PgnMove[] {
  const kept: PgnMove[] = [];
  for (const move of moves) {
    const last = kept.at(-1);
    const isNumber = /^\d{1,3}$/.test(move.text);
    if (!move.stray || !(isNumber || (last && glyphOf(move.text)))) kept.push(move);
    else if (last) {
      kept[kept.length - 1] = {
        ...last,
        glyphs: [...last.glyphs, move.text, ...move.glyphs],
        comments: [...last.comments, ...move.comments],
        variations: [...last.variations, ...move.variations],
      };
    }
  }
  return kept.map((move) => ({ ...move, glyphs: move.glyphs.flatMap((it) => glyphOf(it) ?? []) }));
}
