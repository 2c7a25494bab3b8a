// Between a scoresheet and the syntax of PGN.
import { quote } from '../match/errors.js';
import { DEEPEST_VARIATION } from '../match/variation.js';
import { FileError, leftOut } from './format.js';
import { joined, type Scoresheet, type StatedResult, type WrittenLine } from './scoresheet.js';
import { makePgn, tagOf } from './syntax/pgn.js';
import type { NumberedLine, PgnGame, PgnLine, PgnMove } from './syntax/pgn.js';

/** The reasons for an end, by what a `Termination` tag says. */
const REASONS = Object.entries({
  timeout: /time/i,
  forfeit: /forfeit|default/i,
  abandoned: /abandon/i,
  resign: /resign/i,
  agreement: /agree/i,
});

/**
 * The moves, `FEN` and result. `readResult` gives nothing for a text that it does not know. Glyphs are
 * kept only by a game that has `tidy` to put them right in each line.
 */
export function sheetOfPgn(
  pgn: PgnGame,
  readResult: (text: string) => Omit<StatedResult, 'text'> | undefined,
  tidy?: (moves: readonly PgnMove[]) => PgnMove[],
): Scoresheet {
  if (pgn.fault) throw pgn.fault;
  const moves = withClosingWords(tidy?.(pgn.moves) ?? pgn.moves);
  const stray = moves.find((move) => move.stray);
  if (stray) throw new FileError(stray.line, `${quote(stray.text)} is not a move.`);
  const tooDeep: number[] = [];
  const marked: number[] = [];

  function lineOf(given: PgnLine, depth: number): WrittenLine {
    const start = { comments: [...given.comments] };
    const kept: PgnMove[] = [];
    // In a variation, words that lack their braces are a comment.
    for (const move of depth === 0 ? moves : (tidy?.(given.moves) ?? given.moves)) {
      if (!move.stray || move.variations.length > 0)
        kept.push({ ...move, comments: [...move.comments] });
      else (kept.at(-1) ?? start).comments.push(move.text, ...move.comments);
    }
    const written = kept.map(({ text, line, comments, glyphs, variations }) => {
      const isDeep = depth === DEEPEST_VARIATION;
      if (isDeep && variations.length > 0) tooDeep.push(variations[0].line);
      if (!tidy && glyphs.length > 0) marked.push(line);
      return {
        text,
        line,
        comment: joined(comments),
        glyphs: tidy && glyphs.length > 0 ? glyphs : undefined,
        variations:
          isDeep || variations.length === 0
            ? undefined
            : variations.map((it) => lineOf(it, depth + 1)),
      };
    });
    return { comment: joined(start.comments), moves: written };
  }

  const main = lineOf(pgn, 0);
  const notices = [...leftOut('variation', tooDeep), ...leftOut('annotation mark', marked)];

  const texts = [pgn.result, tagOf(pgn, 'result')].filter((text) => text && text !== '*');
  const [text, tagged] = texts as string[];
  const stated = text === undefined ? undefined : readResult(text);
  const contradicted = stated && tagged && (readResult(tagged) ?? stated).winner !== stated.winner;
  if (contradicted) {
    notices.push(
      `The Result tag says ${quote(tagged)} and the moves end with ${quote(text)}, so neither counts.`,
    );
  } else if (text && !stated) {
    notices.push(`The result ${quote(text)} is neither a win nor a draw, and is left out.`);
  }
  // Some sites begin it with the winner's name, which may hold any word.
  const termination = (tagOf(pgn, 'termination') ?? '').split(' won ').at(-1)!;
  const reason = REASONS.find(([, sign]) => sign.test(termination))?.[0];
  const fen = pgn.tags.get('fen');
  return {
    setup: fen?.value ? { position: fen.value, line: fen.line } : undefined,
    ...main,
    result: stated && !contradicted ? { ...stated, text, reason } : undefined,
    notices,
  };
}

/** Words after the last move, such as "White resigns", are a comment that lacks its braces. */
function withClosingWords(moves: readonly PgnMove[]): readonly PgnMove[] {
  const last = moves.findLastIndex(({ stray, text }) => !stray || /\d/.test(text));
  if (last < 0) return moves;
  const words = moves.slice(last + 1).flatMap(({ text, comments }) => [text, ...comments]);
  return [
    ...moves.slice(0, last),
    { ...moves[last], comments: [...moves[last].comments, ...words] },
  ];
}

/** `first` is the role that has the first half of a numbered row. */
export function numbered({ comment, moves }: WrittenLine, first: string): NumberedLine {
  return {
    comment,
    moves: moves.map((move) => ({
      ...move,
      second: move.role !== first,
      variations: move.variations?.map((line) => numbered(line, first)),
    })),
  };
}

export function pgnOfSheet(
  { setup, comment, moves, result: stated }: Scoresheet,
  first: string,
  result: string,
  tags: Record<string, string | undefined>,
): string {
  return makePgn({
    tags: { ...tags, Result: result, Termination: stated?.reason, FEN: setup?.position },
    ...numbered({ comment, moves }, first),
    result,
  });
}
