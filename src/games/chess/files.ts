import type { Format } from '../../records/format.js';
import { positionLines } from '../grid/position-lines.js';
import { PLACEMENT } from './fen.js';
import { PGN } from './pgn.js';
import type { ChessState } from './rules.js';

export const FORMATS: Format<ChessState>[] = [
  PGN,
  {
    ...positionLines('chess', new RegExp(`^(?:FEN:?\\s*)?"?(${PLACEMENT}[^"]*)`, 'i')),
    name: 'fen',
    holds: 'position',
    write: ({ position }) => `${position}\n`,
  },
];
