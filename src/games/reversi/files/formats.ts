import type { BinaryFormat, Format } from '../../../records/format.js';
import { moveList } from '../../grid/move-list.js';
import { sgfFormat, type Stones } from '../../grid/sgf.js';
import { BOARD_STRING } from './board-string.js';
import { GGF } from './ggf.js';
import { FIRST_MOVE, PGN } from './pgn.js';
import { WTHOR } from './wthor.js';

const FIELDS = [...'12345678'].flatMap((row) => [...'abcdefgh'].map((column) => column + row));
const CENTRE: Record<string, string> = { d4: 'O', e4: 'X', d5: 'X', e5: 'O' };

/** A file may take the four discs of the start for granted. */
function positionOf({ black, white, mover }: Stones): string {
  const stray = [...black, ...white].find((field) => !FIELDS.includes(field));
  if (stray) throw new Error(`${stray.slice(0, 20)} is not on the board.`);
  const discOn = (field: string) =>
    black.includes(field) ? 'X' : white.includes(field) ? 'O' : (CENTRE[field] ?? '-');
  return `${FIELDS.map(discOn).join('')} ${mover === 'white' ? 'O' : 'X'}`;
}

function stonesOf(position: string): Stones {
  const [black, white] = [...'XO'].map((disc) => FIELDS.filter((_, at) => position[at] === disc));
  return { black, white, mover: position.endsWith('O') ? 'white' : 'black' };
}

export const FORMATS: (Format | BinaryFormat)[] = [
  GGF,
  sgfFormat({
    game: 'reversi',
    number: 2,
    size: 8,
    rules: /othello|reversi/i,
    positionOf,
    stonesOf,
  }),
  PGN,
  BOARD_STRING,
  moveList({
    game: 'reversi',
    // Fields beyond the board are read too, so that a list for a larger one is not claimed.
    move: /p(?:ass|[as])|[a-o](?:1[0-5]|[1-9])/g,
    named: /\b(othello|reversi)\b/i,
    rival: /\b(gomoku|renju|five in a row)\b/i,
    isOwn: (moves) =>
      FIRST_MOVE.test(moves[0]) &&
      moves.filter((move) => /^[i-o]|9|\d\d/.test(move)).length <= moves.length / 10,
    separator: '',
  }),
  WTHOR,
];
