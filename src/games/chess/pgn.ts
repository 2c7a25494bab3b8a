// Portable Game Notation. It is read as programs and people write it, and written in the export form.
import { messageOf } from '../../match/errors.js';
import type { Game } from '../../match/game.js';
import type { Match } from '../../match/match.js';
import { atLine, FileError, inSlices, type Format, type Transcript } from '../../records/format.js';
import { numbered, sheetOfPgn } from '../../records/pgn-sheet.js';
import { playSheet, sheetOf, type Scoresheet } from '../../records/scoresheet.js';
import {
  firstGames,
  makePgn,
  listPgn,
  pgnTitle,
  tagOf,
  wordsOf,
  type PgnGame,
} from '../../records/syntax/pgn.js';
import { sgfStart } from '../../records/syntax/sgf.js';
import { parseFen, PLACEMENT, START } from './fen.js';
import { withoutMarks } from './glyphs.js';
import { WHITE } from './pieces.js';
import { afterMove, endingOf, positionOf, type ChessState } from './rules.js';
import { parseSan } from './san.js';

const DIALECT = {
  move: String.raw`(?:[o0][-–]?[o0](?:[-–]?[o0])?|--|Z0|[pnbrqk♔-♟]?[a-h]?[1-8]?[-–x:×]?[a-h][1-8](?:[=/]?[nbrq♕-♘♛-♞]|\([nbrq]\))?(?: ?e\.p\.|ep)?)(?:#|\+(?![-=/−])\+?)?(?!\w)`,
  result: '1/2[-–]1/2|½[-–]½|1[-–]0|0[-–]1',
};

const VARIANTS =
  /^(|standard|normal|chess|from position|chess ?960|fischer ?random.*|fischerandom)$/i;
/** Another game's first moves may happen to be legal here, but not this many. */
const TELLING_MOVES = 6;
const LINE_LENGTH = 79;
const ROSTER = { event: '?', site: '?', date: '????.??.??', round: '?' };
/** The tags whose names have more than one capital. The syntax keeps only their lower case. */
const TAG_NAMES =
  `ECO WhiteElo BlackElo WhiteTitle BlackTitle WhiteFideId BlackFideId WhiteTeam BlackTeam TimeControl
  WhiteRatingDiff BlackRatingDiff UTCDate UTCTime EventDate EventType EventRounds EventCountry
  SourceDate StudyName ChapterName GameId StartTime EndDate EndTime ECOUrl SubVariation`.split(
    /\s+/,
  );
/** These describe the moves, so the file's own may no longer hold. */
const DERIVED_TAGS = 'white black result fen setup variant termination plycount currentposition';

function readResult(text: string) {
  if (/^1\s?[-–]\s?0$/.test(text)) return { winner: 'white' };
  if (/^0\s?[-–]\s?1$/.test(text)) return { winner: 'black' };
  return /^(1\/2|½)\s?[-–]\s?\1$|^draw/i.test(text) ? {} : undefined;
}

function isChess(pgn: PgnGame, isNumbered: boolean): boolean {
  const fen = tagOf(pgn, 'fen');
  if (fen) return new RegExp(`^\\s*${PLACEMENT}`).test(fen);
  const moves = withoutMarks(pgn.moves).slice(0, TELLING_MOVES);
  const hasPieceMove = moves.some(({ text }) => /^([NBRQK♔-♟][a-hx]{1,3}[1-8]|O-O)/.test(text));
  const position = parseFen(START);
  for (const { text } of moves) {
    try {
      position.make(parseSan(position, text));
    } catch {
      return hasPieceMove;
    }
  }
  if (moves.length === 0) return pgn.tags.has('white') && pgn.tags.has('round');
  // A few bare squares could be the moves of any game.
  return hasPieceMove || pgn.tags.size > 0 || isNumbered;
}

function isPgn(text: string): boolean {
  const games = firstGames(text, DIALECT);
  return (
    games.some((game) => isChess(game, /\b1\./.test(text.slice(0, 2000)))) &&
    (sgfStart(text) < 0 || games[0].tags.size > 0)
  );
}

/** Throws at an illegal move, with its number. Gives whether play went on past a draw by the rules. */
async function checkMoves(game: Game<ChessState>, { setup, moves }: Scoresheet): Promise<boolean> {
  let state = atLine(setup?.line ?? 1, () => game.initial({ position: setup?.position }));
  let wentOn = false;
  await inSlices(moves, ({ text, line }) => {
    const position = positionOf(state);
    const number = `${position.fullmove}${position.turn === WHITE ? '.' : '...'}`;
    const ending = endingOf(state);
    if (ending === 'checkmate' || ending === 'stalemate') {
      throw new FileError(line, `move ${number} ${text} comes after ${ending}.`);
    }
    wentOn ||= ending !== undefined;
    try {
      state = afterMove(state, parseSan(position, text));
    } catch (error) {
      throw new FileError(line, `move ${number} ${messageOf(error)}`);
    }
  });
  return wentOn;
}

async function readGame(pgn: PgnGame, game: Game<ChessState>): Promise<Transcript> {
  const variant = pgn.tags.get('variant');
  if (variant && !VARIANTS.test(variant.value)) {
    throw new FileError(
      variant.line,
      `the variant ${variant.value} is neither chess nor Chess960.`,
    );
  }
  const names = { white: tagOf(pgn, 'white'), black: tagOf(pgn, 'black') };
  const sheet = { ...sheetOfPgn(pgn, readResult, withoutMarks), names };
  const is960 = /960|fischer/i.test(variant?.value ?? '') && sheet.setup;
  const rules = {
    ...(is960 && { variant: 'chess960' }),
    ...((await checkMoves(game, sheet)) && { autoDraw: false }),
  };
  const { options, log } = await playSheet(game, sheet, rules);
  const tags = [...pgn.tags].flatMap(([name, { value }]) => (value ? [[name, value]] : []));
  return { options: { ...options, tags: Object.fromEntries(tags) }, log };
}

function wrapped(words: readonly string[]): string {
  const lines = [''];
  for (const word of words) {
    const last = lines.pop()!;
    if (last && last.length + word.length >= LINE_LENGTH) lines.push(last, word);
    else lines.push(last ? `${last} ${word}` : word);
  }
  return lines.join('\n');
}

/** `tags` are by their names in lower case. */
function keptTags(tags: Record<string, string>): [name: string, value: string][] {
  const kept = Object.entries(tags).filter(([name]) => !DERIVED_TAGS.split(' ').includes(name));
  return kept.map(([name, value]) => [
    TAG_NAMES.find((known) => known.toLowerCase() === name) ??
      name[0].toUpperCase() + name.slice(1),
    value,
  ]);
}

function write(match: Match<ChessState>): string {
  const sheet = sheetOf(match as Match);
  const tags = (match.options.tags ?? {}) as Record<string, string>;
  // In Chess960 the first step may be chance's, which draws the position.
  const played = sheet.moves.filter(({ role }) => role);
  const fen = match.steps.find(({ actions }) => actions[0]?.role)?.before.fen ?? match.position;
  const { result: stated, names, comment } = sheet;
  const result = !stated
    ? '*'
    : ({ white: '1-0', black: '0-1' }[stated.winner as string] ?? '1/2-1/2');
  const is960 = match.options.variant === 'chess960';
  const isSetUp = is960 || fen !== START;
  const roster = Object.fromEntries(keptTags({ ...ROSTER, ...tags }).slice(0, 4));
  const heading = {
    ...roster,
    White: names?.white || '?',
    Black: names?.black || '?',
    Result: result,
    ...Object.fromEntries(keptTags(tags)),
    Variant: is960 ? 'Chess960' : undefined,
    SetUp: isSetUp ? '1' : undefined,
    FEN: isSetUp ? fen : undefined,
    Termination: { timeout: 'time forfeit', abandoned: 'abandoned' }[stated?.reason as string],
  };
  const words = wordsOf(numbered({ comment, moves: played }, 'white'), parseFen(fen).fullmove);
  // The shared writer takes "?" for a name that must not be lost. Here it does mean unknown.
  return makePgn({ tags: heading, moves: [], result: wrapped([...words, result]) }).replace(
    /^(\[\w+ )"&#63;"\]$/gm,
    '$1"?"]',
  );
}

export const PGN: Format<ChessState> = {
  name: 'pgn',
  game: 'chess',
  recognises: isPgn,
  read: (text, game) =>
    inSlices(listPgn(text, DIALECT), ({ heading, read }) => ({
      title: pgnTitle(heading, ['white', 'black']),
      read: () => readGame(read(), game),
    })),
  write,
};
