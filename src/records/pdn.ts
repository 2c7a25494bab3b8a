// Portable Draughts Notation, for English draughts. Of a file with several games, the first is read.
import { messageOf, quote } from '../match/errors.js';
import { FileError, lineCounter, type Format, type Transcript } from './format.js';
import type { Game } from '../match/game.js';
import type { Match } from '../match/match.js';
import { movesOf, playMoves, setupOf, type WrittenMove } from './move-text.js';

const ENGLISH_DRAUGHTS = '21';

/** In English draughts the side that moves first, black, is named first in the result. */
const LOSERS = new Map([
  ['1-0', 'white'],
  ['2-0', 'white'],
  ['0-1', 'black'],
  ['0-2', 'black'],
]);

const TAG = String.raw`\[\s{0,9}(?<key>\w{1,40})\s{1,9}"(?<value>(?:[^"\\\n]|\\.){0,2000})"\s{0,9}\]`;
const MOVE = String.raw`\d{1,2}(?: ?[-–x×:] ?\d{1,2}){1,12}`;
const TOKEN = [
  TAG,
  String.raw`\{(?<comment>[^}]*)(?<closed>\}?)`,
  String.raw`(?<result>1/2-1/2|½-½|(?:1-0|0-1|2-0|0-2|1-1|0-0)(?!\d)|\*)`,
  String.raw`(?<skipped>\d{1,4}\.+|\.+|\$\d+|[!?]+|%.*)`,
  `(?<move>${MOVE})\\*?`,
  String.raw`(?<other>[()]|[^\s()]+)`,
].join('|');
const START = new RegExp(
  String.raw`^[^\S\n]{0,80}(?:${TAG}|(?:\{[^}\n]{0,999}\}\s)?1\.+\s{0,9}${MOVE}|${MOVE}\s{1,9}${MOVE})`,
  'im',
);

interface Scoresheet {
  tags: Map<string, string>;
  moves: WrittenMove[];
  result?: string;
}

function parsePdn(text: string): Scoresheet {
  const lineAt = lineCounter(text);
  const tokens = new RegExp(TOKEN, 'gi');
  const sheet: Scoresheet = { tags: new Map(), moves: [] };
  /** The lines on which the open variations begin. */
  const variations: number[] = [];
  tokens.lastIndex = text.search(START);
  for (let found = tokens.exec(text); found && !sheet.result; found = tokens.exec(text)) {
    const { key, value, comment, closed, result, move, other } = found.groups!;
    const line = lineAt(found.index);
    const last = sheet.moves.at(-1);
    if (comment !== undefined && !closed) throw new FileError(line, 'a "{" is never closed.');
    if (other === '(') variations.push(line);
    else if (other === ')' && variations.length > 0) variations.pop();
    else if (variations.length > 0) continue;
    else if (other) throw new FileError(line, `${quote(other)} is not a move.`);
    else if (key && last) break;
    else if (key) sheet.tags.set(key.toLowerCase(), value.replace(/\\(.)/g, '$1'));
    else if (move) sheet.moves.push({ text: move, line });
    else if (comment && last)
      last.comment = [last.comment, comment.trim()].filter(Boolean).join(' ');
    else if (result) sheet.result = result;
  }
  if (variations.length > 0) throw new FileError(variations[0], 'a "(" is never closed.');
  return sheet;
}

function read(text: string, game: Game): Transcript {
  const { tags, moves, result = tags.get('result') } = parsePdn(text);
  const lineOf = (key: string) => lineCounter(text)(text.search(new RegExp(`\\[\\s*${key}`, 'i')));
  const type = tags.get('gametype')?.split(',')[0].trim() ?? ENGLISH_DRAUGHTS;
  if (type !== ENGLISH_DRAUGHTS) {
    throw new FileError(
      lineOf('gametype'),
      `game type ${type} is not English draughts, which is 21.`,
    );
  }
  const names = {
    black: tags.get('black') ?? tags.get('red') ?? '',
    white: tags.get('white') ?? '',
  };
  const options = { names, position: tags.get('fen') };
  try {
    game.initial(options);
  } catch (error) {
    throw new FileError(lineOf('fen'), messageOf(error));
  }
  const match = playMoves(game, options, moves);
  // A problem's result is its task, and no resignation.
  const loser = !options.position && LOSERS.get(result ?? '');
  if (loser && !match.outcome && moves.length > 0) match.act(loser, 'resign');
  return { options, log: [...match.log] };
}

function write(match: Match): string {
  const { names, outcome } = match;
  const decided = outcome?.winners[0] === 'black' ? '1-0' : '0-1';
  const result = !outcome ? '*' : outcome.winners.length > 0 ? decided : '1/2-1/2';
  const tags = {
    Black: names.black,
    White: names.white,
    Result: result,
    GameType: ENGLISH_DRAUGHTS,
    FEN: setupOf(match),
  };
  const heading = Object.entries(tags).flatMap(([key, value]) =>
    value ? `[${key} "${value.replace(/[\\"]/g, '\\$&').replace(/\s/g, ' ')}"]` : [],
  );
  const rows: string[] = [];
  for (const { role, action, comment } of movesOf(match)) {
    const move = comment ? `${action} {${comment.replace(/\}/g, ')')}}` : action;
    if (role === 'black' || rows.length === 0)
      rows.push(`${rows.length + 1}${role === 'black' ? '.' : '...'} ${move}`);
    else rows.push(`${rows.pop()} ${move}`);
  }
  return `${[...heading, '', ...rows, result].join('\n')}\n`;
}

export const PDN: Format = {
  name: 'pdn',
  game: 'checkers',
  recognises: (text) => START.test(text),
  read,
  write,
};
