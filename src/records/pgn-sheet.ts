// Between a scoresheet and the syntax of PGN.
import { quote } from '../match/errors.js';
import { FileError, leftOut } from './format.js';
import { joined, type Scoresheet, type StatedResult } from './scoresheet.js';
import { makePgn, tagOf, type PgnGame, type PgnMove } from './syntax/pgn.js';

/** The reasons for an end, by what a `Termination` tag says. */
const REASONS = Object.entries({
  timeout: /time/i,
  forfeit: /forfeit|default/i,
  abandoned: /abandon/i,
  resign: /resign/i,
  agreement: /agree/i,
});

/** The main line, `FEN` and result. `readResult` gives nothing for a text that it does not know. */
export function sheetOfPgn(
  pgn: PgnGame,
  readResult: (text: string) => Omit<StatedResult, 'text'> | undefined,
): Scoresheet {
  if (pgn.fault) throw pgn.fault;
  const moves = withClosingWords(pgn.moves);
  const stray = moves.find((move) => move.stray);
  if (stray) throw new FileError(stray.line, `${quote(stray.text)} is not a move.`);
  const variations = pgn.moves.flatMap((move) => move.variations.map(({ line }) => line));
  const glyphs = pgn.moves.flatMap((move) => move.glyphs.map(() => move.line));
  const notices = [...leftOut('variation', variations), ...leftOut('annotation mark', glyphs)];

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
  const reason = REASONS.find(([, sign]) => sign.test(tagOf(pgn, 'termination') ?? ''))?.[0];
  const fen = pgn.tags.get('fen');
  return {
    setup: fen?.value ? { position: fen.value, line: fen.line } : undefined,
    comment: joined(pgn.comments),
    moves: moves.map(({ text, line, comments }) => ({ text, line, comment: joined(comments) })),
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
export function pgnOfSheet(
  { setup, comment, moves, result: stated }: Scoresheet,
  first: string,
  result: string,
  tags: Record<string, string | undefined>,
): string {
  return makePgn({
    tags: { ...tags, Result: result, Termination: stated?.reason, FEN: setup?.position },
    comment,
    moves: moves.map((move) => ({ ...move, second: move.role !== first })),
    result,
  });
}
