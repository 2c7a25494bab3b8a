import { quote } from '../match/errors.js';
import { PGN_TAG_LINE } from './syntax/pgn.js';
import { sgfGameOf } from './syntax/sgf.js';
import { NOT_TEXT } from './text.js';

/** Says what was seen in a file that no format is sure of. */
export function whyUnknown(content: string | Uint8Array): string {
  if (typeof content !== 'string') return NOT_TEXT;
  const start = content.search(/\S/);
  if (start < 0) return 'The file is empty.';
  return `The file is in no known format: ${whatIsSeen(content.slice(start))}`;
}

function whatIsSeen(text: string): string {
  const game = sgfGameOf(text);
  if (game) return `it is an SGF of game ${quote(game)}, which is not played here.`;
  if (game === '') return 'it is an SGF that does not say its game with GM.';
  if (PGN_TAG_LINE.test(text)) {
    const moves = /(?<![\w.])1\.\s{0,9}[a-z\d]+(?![\w."]).{0,40}/i.exec(text)?.[0];
    return moves
      ? `it has PGN tags, but ${quote(moves)} begins no game that is played here.`
      : 'it has PGN tags, but no move or position that tells its game.';
  }
  const begins = `it begins ${quote(text.slice(0, 80).split('\n')[0])}.`;
  if (/^(\d+\.\s*)?[a-z]\d\d?[\s,;-]*[a-z]\d/i.test(text.slice(0, 80)))
    return `${begins} If these are moves, put the name of their game on a line above them.`;
  return `${begins} Known are a saved record, .mat, .xg, SGF, XGID, GNU ID, PDN, PGN, GGF, WTHOR, positions and lists of moves.`;
}
