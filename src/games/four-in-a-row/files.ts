import type { Format } from '../../records/format.js';
import { moveList } from '../grid/move-list.js';

export const FORMATS: Format[] = [
  moveList({
    game: 'four-in-a-row',
    move: /[1-7]/g,
    named: /\b(four.in.a.row|connect.?(four|4))\b/i,
    isOwn: () => true,
    separator: '',
    // A date above another game's list looks like these moves.
    doubt: 2,
  }),
];
