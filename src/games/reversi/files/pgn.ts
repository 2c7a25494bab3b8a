// Othello's games in the syntax of PGN. The result is the discs, black's first.
import type { Match } from '../../../match/match.js';
import { inSlices, type Format } from '../../../records/format.js';
import { pgnOfSheet, sheetOfPgn } from '../../../records/pgn-sheet.js';
import { playSheet, sheetOf } from '../../../records/scoresheet.js';
import { firstGames, listPgn, pgnTitle, tagOf, type PgnGame } from '../../../records/syntax/pgn.js';
import { withoutImpliedPasses } from '../../grid/move-list.js';
import { resultOf } from './result.js';

export const FIRST_MOVE = /^(d3|c4|f5|e6)$/i;

const DIALECT = {
  move: String.raw`[a-h][1-8]|pass|p[as]\b|--`,
  result: String.raw`1/2-1/2|½-½|\d\d?-\d\d?`,
};

function readResult(text: string) {
  if (/^(1\/2|½)-\1$/.test(text)) return {};
  const [, black, white] = (/^(\d\d?)\s?-\s?(\d\d?)$/.exec(text) ?? []).map(Number);
  return black + white > 0 && black + white <= 64 ? resultOf(black, white) : undefined;
}

function namesOthello(pgn: PgnGame): boolean {
  const named = ['game', 'variant', 'gametype'].map((name) => tagOf(pgn, name)).join();
  return /othello|reversi/i.test(named) || /^([-.XO*]{8}[\s/]?){8}/i.test(tagOf(pgn, 'fen') ?? '');
}

/** Chess may open with d3 or c4 too, but it soon moves a piece or takes one, or ends without a count of discs. */
function looksLikeChess(pgn: PgnGame): boolean {
  const { moves, tags, result = tagOf(pgn, 'result') } = pgn;
  const movesPiece = moves.some(({ text }) =>
    /^([NBRQK][a-h1-8x]{0,3}|[a-h]x)[a-h][1-8]|^O-O/.test(text),
  );
  const endsAsChess = /^(1-0|0-1|1\/2-1\/2)$/.test(result ?? '') || tags.has('eco');
  return movesPiece || tags.has('fen') || (endsAsChess && moves.length <= 2);
}

/** One short game does not speak for a file of many. */
function isOthello(games: readonly PgnGame[]): boolean {
  return games.some(namesOthello) || (!games.some(looksLikeChess) && games.some(opensAsOthello));
}

function opensAsOthello(pgn: PgnGame): boolean {
  const { moves } = pgn;
  const opening = moves
    .slice(0, 2)
    .map(({ text }) => text.toLowerCase())
    .join('');
  const opens = /^(f5([df]6|f4)?|e6(f[46]|d6)?|d3(c[35]|e3)?|c4([ce]3|c5)?)$/.test(opening);
  // Without tags or comments it is a plain list of moves.
  return (
    opens && (pgn.tags.size > 0 || [pgn, ...moves].some(({ comments }) => comments.length > 0))
  );
}

function write(match: Match): string {
  const sheet = sheetOf(match);
  const moves = withoutImpliedPasses(sheet.moves);
  const tags = { Game: 'Othello', Black: sheet.names?.black, White: sheet.names?.white };
  return pgnOfSheet({ ...sheet, moves }, 'black', sheet.result?.text ?? '*', tags);
}

export const PGN: Format = {
  name: 'pgn',
  game: 'reversi',
  recognises: (text) => isOthello(firstGames(text, DIALECT)),
  read: (text, game) =>
    inSlices(listPgn(text, DIALECT), ({ heading, read }) => {
      const names = { black: tagOf(heading, 'black'), white: tagOf(heading, 'white') };
      return {
        title: pgnTitle(heading, ['black', 'white']),
        read: () => playSheet(game, { ...sheetOfPgn(read(), readResult), names }),
      };
    }),
  write,
};
