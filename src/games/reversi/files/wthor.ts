// The French Othello federation's database. A header of 16 bytes has the file's date (century,
// year, month, day), the number of games, at byte 10 their year, and at 12 the board's size. A game
// has three 16-bit numbers (tournament, black, white), black's discs, its discs with a perfect
// ending, and 60 moves, each ten times the row plus the column, or zero after the last.
import type { Game } from '../../../match/game.js';
import { FileError, type BinaryFormat, type Listing } from '../../../records/format.js';
import { playSheet } from '../../../records/scoresheet.js';
import { resultOf } from './result.js';

const HEADER_BYTES = 16;
const GAME_BYTES = 68;
const NAMELESS = 'A WTHOR file gives its players as numbers; their names are in WTHOR.JOU.';

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function isWthor(bytes: Uint8Array): boolean {
  if (bytes.length <= HEADER_BYTES) return false;
  const [century, year, month, day] = bytes;
  const dated = century >= 19 && century <= 21 && year < 100 && month <= 12 && day <= 31;
  // The lists of names have the same header, with no games.
  const hasGames = viewOf(bytes).getUint32(4, true) > 0;
  return dated && hasGames && (bytes[12] === 0 || bytes[12] === 8) && bytes[13] === 0;
}

function listingOf(record: Uint8Array, number: number, year: number, game: Game): Listing {
  const [black, white] = [2, 4].map((at) => `Player ${viewOf(record).getUint16(at, true)}`);
  const discs = record[6];
  const text = `${discs}-${64 - discs}`;
  const read = async () => {
    const moves = [...record.subarray(8)].filter(Boolean).map((square) => ({
      text: String.fromCharCode(96 + (square % 10)) + Math.floor(square / 10),
      line: number,
    }));
    const result = discs <= 64 ? { ...resultOf(discs, 64 - discs), text } : undefined;
    try {
      return await playSheet(game, { names: { black, white }, moves, result, notices: [NAMELESS] });
    } catch (error) {
      throw error instanceof FileError ? new FileError(number, error.fault, 'game') : error;
    }
  };
  return { title: `${black} – ${white}, ${year}, ${text}`, read };
}

export const WTHOR: BinaryFormat = {
  name: 'wthor',
  binary: true,
  recognises: isWthor,
  async read(bytes, game) {
    const count = viewOf(bytes).getUint32(4, true);
    const whole = Math.floor((bytes.length - HEADER_BYTES) / GAME_BYTES);
    if (whole < count)
      throw new FileError(
        whole + 1,
        `it is cut short, for its header promises ${count} games.`,
        'game',
      );
    const year = viewOf(bytes).getUint16(10, true);
    return Array.from({ length: count }, (_, index) => {
      const from = HEADER_BYTES + index * GAME_BYTES;
      return listingOf(bytes.subarray(from, from + GAME_BYTES), index + 1, year, game);
    });
  },
};
