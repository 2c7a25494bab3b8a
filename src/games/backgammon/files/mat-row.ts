import { quote } from '../../../match/errors.js';
import { parsePlay } from '../notation.js';
import { opponent, type Side } from '../state.js';
import type { Entry, SheetGame } from './sheet.js';
import { parseSnowie } from './snowie.js';

const CELL_START =
  /(?<![^\s)])(?:[0-6]-?[0-6] ?:|(?:re)?doubles?\b|(?:takes?|accepts?|drops?|pass(?:es)?|rejects?|beavers?|raccoons?|wins?|loss?es|resign(?:s|ed)?)\b)/gi;
const ROW_NUMBER = /^\s*(\d+)[).]/;

/** No left cell starts this far in, and no right cell starts sooner. */
const RIGHT_COLUMN = 14;

/** What is left when a play is not known, or not there. */
const UNWRITTEN = /^(\?+|illegal play|-+)?$/i;

export interface Row {
  number?: number;
  cells: { text: string; side: Side }[];
}

/** Backgammon Galaxy may begin its last row again on the same line, after the left player's move. */
export const rowsIn = (line: string): string[] =>
  line.split(/(?<=[\w:*]\s{1,99})(?=\d+\)\s{1,9}los)/i);

/**
 * Cuts a line into its cells by their first words, since no two programs space them alike.
 * Undefined when the line is no row of moves.
 */
export function splitRow(line: string): Row | undefined {
  const numbered = ROW_NUMBER.exec(line);
  const from = numbered?.[0].length ?? 0;
  // Names may stand in the brackets of an illegal play, and must not be taken for cells.
  const masked = line.replace(/\([^()]*;[^()]*\)/g, (dump) => '_'.repeat(dump.length));
  const starts = [...masked.matchAll(CELL_START)]
    .filter(
      (found) =>
        !/^pass/i.test(found[0]) || !/\d: ?$/.test(masked.slice(found.index - 3, found.index)),
    )
    .map((found) => found.index);
  const stray = line.slice(from, starts[0]).trim();
  if (!numbered && (stray || starts.length === 0)) return undefined;
  if (stray && !UNWRITTEN.test(stray))
    throw new Error(`${quote(stray)} is no roll and no cube action.`);

  const cells = starts.map((start, index) => ({
    text: line
      .slice(start, starts[index + 1])
      .trim()
      .replace(/\s+/g, ' '),
    side: (index > 0 || (starts.length === 1 && start >= RIGHT_COLUMN) ? 1 : 0) as Side,
    start,
  }));
  // In `Resigns  Wins 1 point`, both may stand in the right column.
  if (cells.length > 1 && cells[0].start >= 2 * RIGHT_COLUMN) cells[0].side = 1;
  return { number: numbered ? Number(numbered[1]) : undefined, cells };
}

/**
 * Adds what a cell says to its game, and gives the entry if it is one. A cell that is `wrapped`
 * begins a line of its own, as when it did not fit its row, so its column may mean nothing.
 */
export function readCell(
  game: SheetGame,
  text: string,
  side: Side,
  line: number,
  wrapped: boolean,
): Entry | undefined {
  const word = text.toLowerCase();
  const number = Number(/\d+/.exec(word)?.[0]);
  if (/^(beaver|raccoon)/.test(word)) return { kind: 'beaver', side, line };
  if (/^(win|los)/.test(word)) {
    const wins = word.startsWith('win');
    if (wins && !(number >= 0)) throw new Error(`${quote(text)} does not say how many points.`);
    const loser = game.result && !game.result.unsure ? opponent(game.result.winner) : undefined;
    const winner = opponent(wins ? (loser ?? opponent(side)) : side);
    const points = number || (game.result?.points ?? 1);
    game.result = {
      winner,
      points,
      line,
      endsMatch: word.includes('match'),
      unsure: !wins && wrapped,
    };
    return undefined;
  }
  if (word.startsWith('resign') || /^0-?0/.test(word)) return undefined;
  if (/^(re)?double/.test(word)) return { kind: 'double', side, line, cube: number || undefined };
  if (/^[a-z]/.test(word))
    return { kind: /^(take|accept)/.test(word) ? 'take' : 'drop', side, line };
  return readRoll(text, side, line);
}

function readRoll(text: string, side: Side, line: number): Entry {
  const [, first, second, play] = /^(\d)-?(\d) ?: ?(.*)$/.exec(text)!;
  const dice = [Number(first), Number(second)] as const;
  if (dice.includes(0)) throw new Error(`${first}${second} is not a roll of two dice.`);
  const roll = { kind: 'play', side, line, dice } as const;
  const dump = /^illegal play ?\((.*)\)$/i.exec(play);
  if (dump) return { ...roll, hops: [], result: parseSnowie(dump[1], opponent(side)) };
  const hops = UNWRITTEN.test(play) ? [] : parsePlay(play);
  if (!hops) throw new Error(`${quote(play)} is not a play.`);
  // Some programs write `0/0` for a die that had nothing left to move.
  return { ...roll, hops: hops.filter(({ from, to }) => from !== to) };
}
