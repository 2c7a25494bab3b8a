import type { Format } from '../../records/format.js';
import { moveList } from '../grid/move-list.js';
import { sgfFormat, type Stones } from '../grid/sgf.js';

/** A position is a list of moves, so the stones are put down by turns. */
function positionOf({ black, white, mover }: Stones): string {
  const lead = black.length - white.length;
  const next = ['black', 'white'][lead];
  if (!next || (mover ?? next) !== next) {
    const turn = mover ? `, with ${mover} to move,` : '';
    throw new Error(
      `${black.length} black and ${white.length} white stones${turn} cannot come from taking turns.`,
    );
  }
  return black.flatMap((field, turn) => [field, white[turn] ?? []].flat()).join(' ');
}

function stonesOf(position: string): Stones {
  const fields = position.split(' ');
  const [black, white] = [0, 1].map((seat) => fields.filter((_, turn) => turn % 2 === seat));
  return { black, white, mover: black.length > white.length ? 'white' : 'black' };
}

/** A game starts at the centre, or soon leaves the corner that a board of 8 by 8 would cover. */
function isOwn(moves: readonly string[]): boolean {
  return moves[0] === 'h8' || moves.some((move) => !/^[a-h][1-8]$/.test(move));
}

export const FORMATS: Format[] = [
  sgfFormat({
    game: 'gomoku',
    number: 4,
    size: 15,
    rules: /^(free|gomoku$)/i,
    positionOf,
    stonesOf,
  }),
  moveList({
    game: 'gomoku',
    move: /[a-o](?:1[0-5]|[1-9])/g,
    named: /\b(gomoku|renju|five in a row)\b/i,
    rival: /\b(othello|reversi)\b/i,
    isOwn,
    separator: ' ',
  }),
];
