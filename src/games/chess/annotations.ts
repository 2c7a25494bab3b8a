// What a PGN holds beside its main line. A match keeps it among its options, so that it can be
// written out again.
import type { PgnGame, PgnLine, PgnMove } from '../../records/syntax/pgn.js';

/** Deeper variations than this are no annotator's work. */
const DEEPEST = 100;

export interface AnnotatedMove {
  text: string;
  /** Such as `$1`. */
  glyphs?: string[];
  comment?: string;
  variations?: Variation[];
}

export interface Variation {
  comment?: string;
  moves: AnnotatedMove[];
}

export interface Annotations {
  /** By their names in lower case. */
  tags: Record<string, string>;
  /** The main line in SAN. Its comments are the match's own. */
  moves: AnnotatedMove[];
}

/** The numbers of the glyphs that are also written as marks. */
const GLYPHS: Record<string, number> = {
  ...{ '!': 1, '?': 2, '!!': 3, '??': 4, '!?': 5, '?!': 6, '=': 10, '∞': 13 },
  ...{ '+=': 14, '+/=': 14, '⩲': 14, '=+': 15, '=/+': 15, '⩱': 15 },
  ...{ '+/-': 16, '±': 16, '-/+': 17, '∓': 17, '+-': 18, '+−': 18, '-+': 19, '−+': 19 },
};

function glyphOf(text: string): string | undefined {
  const mark = text.replace(/[()]/g, '');
  return Object.hasOwn(GLYPHS, mark) ? `$${GLYPHS[mark]}` : /^\$\d+$/.exec(mark)?.[0];
}

/** Takes out of the moves what only looks like one: a number without its dot, or a verdict's mark. */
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
  return kept;
}

function annotated(move: PgnMove, depth: number): AnnotatedMove {
  const glyphs = move.glyphs.flatMap((glyph) => glyphOf(glyph) ?? []);
  const variations =
    depth < DEEPEST ? move.variations.map((line) => variationOf(line, depth + 1)) : [];
  return {
    text: move.text,
    ...(glyphs.length > 0 && { glyphs }),
    ...(depth > 0 && move.comments.length > 0 && { comment: move.comments.join(' ') }),
    ...(variations.length > 0 && { variations }),
  };
}

const variationOf = ({ comments, moves }: PgnLine, depth: number): Variation => ({
  ...(comments.length > 0 && { comment: comments.join(' ') }),
  moves: withoutMarks(moves).map((move) => annotated(move, depth)),
});

/** `actions` are the main line as it was played. */
export function annotationsOf({ tags, moves }: PgnGame, actions: readonly string[]): Annotations {
  const line = actions.map((text, ply) => ({ ...annotated(moves[ply], 0), text }));
  const last = line.findLastIndex(({ glyphs, variations }) => glyphs ?? variations);
  const given = [...tags].flatMap(([name, { value }]) => (value ? [[name, value]] : []));
  return { tags: Object.fromEntries(given), moves: line.slice(0, last + 1) };
}
