import type { Format } from '../../../records/format.js';
import { positionLines } from '../../grid/position-lines.js';

const ROW = '[-._XO*BW]{8}';
const MOVER = String.raw`(?:black|white|[XO*BW])(?!\w)`;

const ONE_LINE = positionLines(
  'reversi',
  new RegExp(
    String.raw`^(?=[-._\s/]*[XO*BW].*[OW])((?:${ROW}[\s/]?){8}(?:[\s;]*${MOVER})?)(?![-._XO*BW])`,
    'i',
  ),
);

const GRID = new RegExp(
  String.raw`^((?:[^\S\n]{0,80}${ROW}[^\S\n]{0,80}\n){7}[^\S\n]{0,80}${ROW})(\s{0,80}${MOVER})?`,
  'gim',
);

/** Puts a board of eight rows on its first line, and keeps the numbers of the lines below. */
const flattened = (text: string) =>
  text.replace(GRID, (grid) => grid.replace(/\s/g, '') + grid.replace(/[^\n]/g, ''));

/** 64 squares and the side to move, as engines and their sets of problems have them. */
export const BOARD_STRING: Format = {
  ...ONE_LINE,
  recognises: (text) => ONE_LINE.recognises(flattened(text)),
  read: (text, game) => ONE_LINE.read(flattened(text), game),
};
