import { FileError, type Format } from '../match/format.js';
import { quote } from '../match/errors.js';
import { logOfMoves, movesOf, setupOf } from './move-text.js';

/** What a list may hold beside its moves: their numbers, and marks between them. */
const FILLING = /(?<!\w)\d{1,3}[.)](?!\d)|[\s,;.-]/g;

/**
 * A game written as nothing but its moves, `f5d6c3` or `4 4 5 3`. Lines above the first line of
 * moves are a title.
 */
function moveList(game: string, move: RegExp): Format {
  const bare = (line: string) => line.toLowerCase().replace(FILLING, '');
  const isMoves = (line: string) => bare(line) !== '' && bare(line).replace(move, '') === '';
  return {
    name: 'moves',
    game,
    recognises: (text) => text.length < 20_000 && text.split('\n').some(isMoves),
    read(text, rules) {
      const lines = text.split('\n');
      const first = lines.findIndex(isMoves);
      const moves = lines.slice(first).flatMap((written, index) => {
        const line = first + index + 1;
        if (bare(written) && !isMoves(written))
          throw new FileError(line, `${quote(written.trim())} is not a list of moves.`);
        return (bare(written).match(move) ?? []).map((text) => ({ text, line }));
      });
      return { options: {}, log: logOfMoves(rules, {}, moves) };
    },
    write(match) {
      if (setupOf(match))
        throw new Error('A list of moves cannot start from a set position; save the record.');
      const actions = movesOf(match).map(({ action }) => action);
      return `${actions.filter((action) => action !== 'pass').join('')}\n`;
    },
  };
}

export const MOVE_LISTS = [
  moveList('reversi', /[a-h][1-8]|pass/g),
  moveList('four-in-a-row', /[1-7]/g),
];
