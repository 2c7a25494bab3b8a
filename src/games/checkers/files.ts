// Portable Draughts Notation for English draughts, and its FEN by itself.
import type { Game } from '../../match/game.js';
import type { Match } from '../../match/match.js';
import { atLine, FileError, inSlices, type Format, type Transcript } from '../../records/format.js';
import { pgnOfSheet, sheetOfPgn } from '../../records/pgn-sheet.js';
import { playSheet, sheetOf, type Scoresheet } from '../../records/scoresheet.js';
import { firstGames, listPgn, pgnTitle, tagOf, type PgnGame } from '../../records/syntax/pgn.js';
import { sgfStart } from '../../records/syntax/sgf.js';
import { positionLines } from '../grid/position-lines.js';
import { makeMove, movesFitting } from './notation.js';
import { afterMove, isDrawn, SQUARES, type CheckersState } from './rules.js';

const ENGLISH_DRAUGHTS = '21';

const MOST_READINGS = 16;

const DIALECT = {
  move: String.raw`\d{1,2}(?: ?[-–x×:] ?\d{1,2}){1,12}(?![\d/-])`,
  result: '1/2-1/2|½-½|1-0|0-1|2-0|0-2|1-1|0-0',
};

const FEN = String.raw`[BW?]\s?:\s?[BW][\dK,\s-]{0,200}:\s?[BW][\dK,\s-]{0,200}`;

/** In English draughts the side that moves first, black, is named first in the result. */
function readResult(text: string) {
  if (/^[12]\s?-\s?0$/.test(text)) return { winner: 'black' };
  if (/^0\s?-\s?[12]$/.test(text)) return { winner: 'white' };
  return /^(1\/2|½|1)\s?-\s?\1$|^draw/i.test(text) ? {} : undefined;
}

function isPdn(text: string): boolean {
  const hasSign = (pdn: PgnGame) =>
    pdn.moves.some(({ stray }, at) => !stray && at < 2) ||
    /^\d/.test(tagOf(pdn, 'gametype') ?? '') ||
    new RegExp(`^${FEN}`, 'i').test(tagOf(pdn, 'fen') ?? '');
  const games = firstGames(text, DIALECT);
  // A title above an SGF may look like moves, such as a score or a date.
  return games.some(hasSign) && (sgfStart(text) < 0 || games[0].tags.size > 0);
}

function checkGameType({ tags, moves }: PgnGame): void {
  const tag = tags.get('gametype');
  const type = tag?.value.split(',')[0].trim() || ENGLISH_DRAUGHTS;
  if (type !== ENGLISH_DRAUGHTS)
    throw new FileError(tag!.line, `game type ${type} is not English draughts, which is 21.`);
  const isBeyond = (square: string) => Number(square) > SQUARES;
  const beyond = moves.filter(({ text, stray }) => !stray && text.split(/\D+/).some(isBeyond));
  if (beyond.length > 1)
    throw new FileError(
      beyond[0].line,
      `${beyond[0].text} is on a larger board than that of English draughts.`,
    );
}

async function readGame(pdn: PgnGame, game: Game<CheckersState>): Promise<Transcript> {
  checkGameType(pdn);
  const names = { black: tagOf(pdn, 'black') ?? tagOf(pdn, 'red'), white: tagOf(pdn, 'white') };
  const sheet = withResultWeighed({ ...sheetOfPgn(pdn, readResult), names });
  try {
    return await playSheet(game, sheet);
  } catch (fault) {
    const mended = mend(game, sheet);
    if (!mended) throw fault;
    return playSheet(game, { ...sheet, moves: mended.moves }, mended.rules);
  }
}

/**
 * Over the board a draw must be claimed, so play may go past one. And old books leave out the
 * squares of a jump even when two jumps fit, so the later moves must tell which it was.
 */
function mend(game: Game<CheckersState>, { setup, moves }: Scoresheet) {
  const start = atLine(setup?.line ?? 1, () => game.initial({ position: setup?.position }));
  let readings = [{ state: start, spelled: new Map<number, string>(), wentOn: false }];
  for (const [at, { text }] of moves.entries()) {
    const further = readings.flatMap(({ state, spelled, wentOn }) =>
      movesFitting(state, text).map((move, _, all) => ({
        state: afterMove(wentOn ? { ...state, playsOn: true } : state, move),
        spelled: all.length > 1 ? new Map(spelled).set(at, makeMove(move)) : spelled,
        wentOn: wentOn || isDrawn(state),
      })),
    );
    if (further.length === 0 || further.length > MOST_READINGS) break;
    readings = further;
  }
  const [{ spelled, wentOn }, rival] = readings;
  if (rival) return undefined;
  const mended = moves.map((move, at) => ({ ...move, text: spelled.get(at) ?? move.text }));
  return { moves: mended, rules: wentOn ? { autoDraw: false } : {} };
}

/** Between two named players a result is what happened. In a problem it is the task. */
function withResultWeighed(sheet: Scoresheet): Scoresheet {
  const { result, setup, moves, names = {}, notices = [] } = sheet;
  const named = Object.values(names).every((name) => name && !/^(black|white|red|-)$/i.test(name));
  if (!result || result.reason || (moves.length > 0 && (named || !setup))) return sheet;
  if (named && !setup)
    return { ...sheet, result: { ...result, reason: result.winner && 'forfeit' } };
  const notice = `The result ${result.text} is taken as the task of a problem, so play is open.`;
  return { ...sheet, result: undefined, notices: [...notices, notice] };
}

function write(match: Match): string {
  const sheet = sheetOf(match);
  const { result, names } = sheet;
  const decided = result?.winner === 'black' ? '1-0' : '0-1';
  const tags = { Black: names?.black, White: names?.white, GameType: ENGLISH_DRAUGHTS };
  return pgnOfSheet(sheet, 'black', !result ? '*' : result.winner ? decided : '1/2-1/2', tags);
}

export const FORMATS: Format<CheckersState>[] = [
  {
    name: 'pdn',
    game: 'checkers',
    recognises: isPdn,
    read: (text, game) =>
      inSlices(listPgn(text, DIALECT), ({ heading, read }) => ({
        title: pgnTitle(heading, ['black', 'red', 'white']),
        read: () => readGame(read(), game),
      })),
    write,
  },
  positionLines('checkers', new RegExp(`^(?:FEN:?\\s*)?"?(${FEN})`, 'i')),
];
