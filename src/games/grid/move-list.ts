import { quote } from '../../match/errors.js';
import { FileError, titleOf, type Format, type Listing } from '../../records/format.js';
import { playSheet, sheetOf, type WrittenMove } from '../../records/scoresheet.js';
import { PGN_TAG_LINE } from '../../records/syntax/pgn.js';
import { sgfStart } from '../../records/syntax/sgf.js';

/** What a list may hold beside its moves: their numbers, and marks between them. */
const FILLING = /(?<![\w.])\d{1,3}(?:\)|\.(?!\d\.|\s{0,99}$))|[\s,;.-]/g;
const MAX_LINE_LENGTH = 20_000;
const MOST_TITLE_LINES = 20;
/** A line with this many moves may be a game of its own, and so may one that opens as the first does. */
const MOVES_IN_A_GAME = 20;

export interface ListStyle {
  game: string;
  /** One move, in lower case. */
  move: RegExp;
  /** The game's names. A title that has one settles whose list it is. */
  named: RegExp;
  /** The names of a game whose moves look the same. */
  rival?: RegExp;
  /** Without such a title: whether these could be the moves of no other game. */
  isOwn(moves: readonly string[]): boolean;
  separator: string;
  doubt?: number;
}

/**
 * A game written as nothing but its moves, `f5d6c3` or `4 4 5 3`. Lines above the first line of
 * moves are a title.
 */
export function moveList(style: ListStyle): Format {
  const { game, move, named, isOwn, separator } = style;
  const bare = (line: string) => line.slice(0, MAX_LINE_LENGTH).toLowerCase().replace(FILLING, '');
  const movesIn = (line: string): string[] => bare(line).match(move) ?? [];
  const slips = (line: string) => bare(line).replace(move, '').length;
  // A line with one slip in it must be refused, and not passed over as a title.
  const begins = (line: string) =>
    bare(line).search(move) === 0 && slips(line) < bare(line).length / 4;

  function readLine({ text, line }: WrittenMove): WrittenMove[] {
    if (slips(text) > 0 || text.length > MAX_LINE_LENGTH)
      throw new FileError(line, `${quote(text.trim())} is not a list of moves.`);
    return movesIn(text).map((written) => ({ text: written, line }));
  }

  return {
    name: 'moves',
    label: '.txt',
    extension: 'txt',
    doubt: style.doubt ?? 1,
    game,
    recognises(text) {
      if (PGN_TAG_LINE.test(text) || sgfStart(text) >= 0) return false;
      const lines = text.split('\n');
      const first = lines.findIndex(begins);
      const above = lines.slice(0, first).filter((line) => line.trim());
      if (first < 0 || above.length > MOST_TITLE_LINES) return false;
      const title = above.join('\n');
      if (named.test(title)) return true;
      return !style.rival?.test(title) && isOwn(lines.slice(first, first + 500).flatMap(movesIn));
    },
    async read(text, rules) {
      const all = text.split('\n').map((written, index) => ({ text: written, line: index + 1 }));
      const lines = all
        .slice(all.findIndex(({ text }) => begins(text)))
        .filter(({ text }) => bare(text));
      const listing = (own: WrittenMove[], title: string): Listing => ({
        title,
        read: () => playSheet(rules, { moves: own.flatMap(readLine) }),
      });
      const whole = listing(lines, '');
      const [opening] = movesIn(lines[0].text);
      const isGame = (moves: string[]) =>
        moves.length >= MOVES_IN_A_GAME || (moves.length > 1 && moves[0] === opening);
      const mayBeGames = lines.length > 1 && lines.every(({ text }) => isGame(movesIn(text)));
      // They may yet be one game that was wrapped.
      if (!mayBeGames || (await isReadable(whole))) return [whole];
      const each = lines.map((line) => listing([line], titleOf([], line.text)));
      return (await isReadable(each[1])) ? each : [whole];
    },
    write(match) {
      const { setup, moves } = sheetOf(match);
      if (setup)
        throw new Error('A list of moves cannot start from a set position; save the record.');
      if (moves.length === 0) throw new Error('There are no moves to list yet.');
      const listed = withoutImpliedPasses(moves.map(({ text, line }) => ({ text, line }))).map(
        ({ text }) => text,
      );
      return `${isOwn(listed) ? '' : `${game}\n`}${listed.join(separator)}\n`;
    },
  };
}

async function isReadable(listing: Listing): Promise<boolean> {
  try {
    return Boolean(await listing.read());
  } catch {
    return false;
  }
}

/** Only a move that follows it implies a pass. */
export const withoutImpliedPasses = (moves: readonly WrittenMove[]): WrittenMove[] =>
  moves.filter(
    ({ text, comment, variations }, at) =>
      text !== 'pass' || comment || variations || at === moves.length - 1,
  );
