import { FileError, type Format } from './format.js';
import { quote } from '../match/errors.js';
import { movesOf, playMoves, setupOf } from './move-text.js';

/** What a list may hold beside its moves: their numbers, and marks between them. */
const FILLING = /(?<![\w.])\d{1,2}[.)](?!\d\.|\s*$)|[\s,;.-]/g;
const MAX_LENGTH = 20_000;

/**
 * A game written as nothing but its moves, `f5d6c3` or `4 4 5 3`. Lines above the first line of
 * moves are a title.
 */
function moveList(game: string, move: RegExp): Format {
  const bare = (line: string) => line.toLowerCase().replace(FILLING, '');
  const isMoves = (line: string) => bare(line) !== '' && bare(line).replace(move, '') === '';
  // A line with one slip in it must be refused, and not passed over as a title.
  const isDamaged = (line: string) =>
    !isMoves(line) && bare(line).search(move) === 0 && slips(line) < bare(line).length / 4;
  const slips = (line: string) => bare(line).replace(move, '').length;
  const begins = (line: string) => isMoves(line) || isDamaged(line);
  return {
    name: 'moves',
    game,
    recognises: (text) => text.length < MAX_LENGTH && text.split('\n').some(begins),
    read(text, rules) {
      const lines = text.split('\n');
      const first = lines.findIndex(begins);
      const moves = lines.slice(first).flatMap((written, index) => {
        const line = first + index + 1;
        if (bare(written) && !isMoves(written))
          throw new FileError(line, `${quote(written.trim())} is not a list of moves.`);
        return (bare(written).match(move) ?? []).map((text) => ({ text, line }));
      });
      return { options: {}, log: [...playMoves(rules, {}, moves).log] };
    },
    write(match) {
      if (setupOf(match))
        throw new Error('A list of moves cannot start from a set position; save the record.');
      const actions = movesOf(match).map(({ action }) => action);
      if (actions.length === 0) throw new Error('There are no moves to list yet.');
      // Only a move that follows it implies a pass.
      const listed = actions.filter((action, at) => action !== 'pass' || at === actions.length - 1);
      return `${listed.join('')}\n`;
    },
  };
}

export const MOVE_LISTS = [
  moveList('reversi', /[a-h][1-8]|pass|p[as]/g),
  moveList('four-in-a-row', /[1-7]/g),
];
