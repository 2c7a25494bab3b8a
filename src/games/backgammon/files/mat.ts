// Jellyfish's .mat, and the text files that other programs and sites derive from it.
import { messageOf, quote } from '../../../match/errors.js';
import { FileError } from '../../../records/format.js';
import { CENTRED_CUBE } from '../rules.js';
import { opponent, type Side } from '../state.js';
import { parseXgidBoard } from '../xgid.js';
import { readCell, splitRow, type Row } from './mat-row.js';
import type { Setup, Sheet, SheetGame } from './sheet.js';

const MAX_LINE_LENGTH = 2000;

const GAME = /^game\s*#?\s*\d+\s*:?$/i;
const LENGTH = /^(\d+)[\s-]*(?:points?|pts?)[\s-]*match\b|^match to (\d+)\b/i;
const TAG = /^[;#]?\s*\[([^"\]]+)"(.*)"\s*\]$/;
const SCORES = /^(.*?):\s*(\d+)\s(.*):\s*(\d+)$/;
const SET_POSITION = /^;\s*set pos\s*=\s*(\S{26})\/(-?\d+)/i;

export function isMat(text: string): boolean {
  const game = text.search(/^[^\S\n]{0,80}game[^\S\n]{0,9}#?\d{1,6}[^\S\n]{0,200}:?$/im);
  // "Game 1" alone may be the title of another game's moves: a score or a roll must follow.
  const played = game >= 0 && /:[^\S\n]{0,80}(\d|bar)/i.test(text.slice(game));
  return played || /^[^\S\n]{0,80}\d{1,6} point match/im.test(text);
}

/** A name as a score line can hold it: a colon would end it, and a comma begins a rating. */
export function plainName(name: string): string {
  const plain = name.replace(/[\p{C}\s:,]+/gu, ' ').trim();
  return [...plain].slice(0, 28).join('').trim().replace(/^[;#]/, '_') || '_';
}

export function parseMat(text: string): Sheet {
  const reader = new MatReader();
  text.split('\n').forEach((line, index) => {
    try {
      reader.read(line, index + 1);
    } catch (error) {
      throw error instanceof FileError ? error : new FileError(index + 1, messageOf(error));
    }
  });
  return reader.finish(text.trimEnd().split('\n').length);
}

function expandTabs(line: string): string {
  return line
    .split('\t')
    .reduce((left, part) => left.padEnd(left.length + 8 - (left.length % 8)) + part);
}

/** Our own files escape their tags as JSON does; other programs do not escape at all. */
function unescaped(value: string): string {
  try {
    return JSON.parse(`"${value}"`);
  } catch {
    return value;
  }
}

class MatReader {
  readonly #tags = new Map<string, string>();
  readonly #games: SheetGame[] = [];
  #names?: [string, string];
  #matchLength?: number;
  #indent = 0;
  #row = 0;
  #setup?: Setup;
  /** Text inside a game. After the last row it is a footer, and before another it is damage. */
  #stray?: FileError;

  read(raw: string, number: number): void {
    const game = this.#games.at(-1);
    if (raw.length > MAX_LINE_LENGTH) {
      if (game) throw new Error(`it is longer than ${MAX_LINE_LENGTH} characters.`);
      return;
    }
    const line = expandTabs(raw);
    const text = line.trim().replace(/\s+/g, ' ');
    if (!text) return;
    if (GAME.test(text)) return this.#beginGame(line, number);
    if (!game) return this.#readHeading(text, number);

    const position = SET_POSITION.exec(text);
    const scores = !game.score && game.entries.length === 0 && SCORES.exec(text);
    if (position) this.#setup = game.setup = readSetup(position[1], Number(position[2]));
    else if (scores && !/^\d+\)/.test(text)) this.#readScores(game, scores);
    else if (/^[;#]/.test(text)) this.#readComment(game, text);
    else if (LENGTH.test(text)) throw new Error('a second match begins; a file may hold only one.');
    else
      this.#readRow(
        game,
        splitRow(line.slice(Math.min(this.#indent, line.search(/\S/)))),
        text,
        number,
      );
  }

  finish(lastLine: number): Sheet {
    const games = this.#games;
    const tag = (name: string) => this.#tags.get(name)?.toLowerCase();
    if (games.length === 0) throw new FileError(lastLine, 'it has no line such as "Game 1".');
    games.forEach((game, index) => {
      game.comment ??= this.#tags.get(`comment ${index + 1}.0`);
      game.entries.forEach(
        (entry, at) => (entry.comment ??= this.#tags.get(`comment ${index + 1}.${at + 1}`)),
      );
    });
    const tagged = ['player 1', 'player 2'].map((key) => this.#tags.get(key) ?? '');
    const [left, right] = (this.#names ?? tagged).map(
      (name, side) =>
        [tagged[side], tagged[1 - side]].find((whole) => plainName(whole) === name) ?? name,
    );
    return {
      names: [left, right],
      matchLength: this.#matchLength ?? (Number(tag('match length') ?? tag('length')) || 0),
      jacoby: tag('jacoby') === 'on',
      crawfordRule: tag('crawford') !== 'off',
      games,
    };
  }

  #readHeading(text: string, number: number): void {
    const tag = TAG.exec(text);
    const length = LENGTH.exec(text);
    if (length) this.#matchLength = Number(length[1] ?? length[2]);
    if (/^\d+\) ?[1-6]{2}:/.test(text))
      throw new FileError(number, 'there is a move before "Game 1".');
    if (!tag) return;
    const key = tag[1].trim().toLowerCase();
    const value = unescaped(tag[2]);
    if (key === 'variation' && !/^(backgammon|standard|)$/i.test(value)) {
      throw new Error(`the match is ${quote(value)}, and only backgammon itself is played here.`);
    }
    // A long comment comes as several tags of one name.
    this.#tags.set(key, (key.startsWith('comment') ? (this.#tags.get(key) ?? '') : '') + value);
  }

  #beginGame(line: string, number: number): void {
    this.#games.push({ line: number, entries: [] });
    // A file inside a page's markup is indented as a whole.
    this.#indent = Math.max(line.search(/\S/) - 1, 0);
    this.#row = 0;
    this.#setup = this.#stray = undefined;
  }

  #readScores(game: SheetGame, [, left, leftScore, right, rightScore]: string[]): void {
    const unrated = (name: string) => name.trim().replace(/,\s*[\d.]+(\/\d+)?$/, '');
    game.score = [Number(leftScore), Number(rightScore)];
    this.#names ??= [unrated(left), unrated(right)];
  }

  #readComment(game: SheetGame, text: string): void {
    if (TAG.test(text)) return;
    const about = game.entries.at(-1) ?? game;
    const line = text.slice(1).trim();
    about.comment = about.comment ? `${about.comment}\n${line}` : line;
  }

  #readRow(game: SheetGame, row: Row | undefined, text: string, number: number): void {
    if (!row) {
      this.#stray ??= new FileError(number, `${quote(text)} is not a row of moves.`);
      if (/\b[1-6]{2}: ?\w+\/\w/.test(text)) throw this.#stray;
      return;
    }
    if (this.#stray && !game.result) throw this.#stray;
    if (row.number !== undefined) {
      if (this.#row > 0 && row.number > this.#row + 1)
        throw new Error(`row ${this.#row + 1} is missing.`);
      // Only the right-hand player can have a first row alone, however it is spaced.
      const [first] = game.entries;
      if (game.entries.length === 1 && row.cells[0]?.side === 0 && !first.setup) first.side = 1;
      this.#row = row.number;
    }
    for (const cell of row.cells) {
      const entry = readCell(game, cell.text, cell.side, number);
      if (!entry) continue;
      const last = game.entries.at(-1);
      const answers = last?.kind === 'double' && entry.kind !== 'play' && entry.kind !== 'double';
      const side: Side = answers ? opponent(last.side) : entry.side;
      game.entries.push({ ...entry, side, setup: this.#setup });
      this.#setup = game.setup = undefined;
    }
  }
}

/** eXtreme Gammon's line: the left player's checkers in capitals, and the cube's signed power. */
function readSetup(board: string, power: number): Setup {
  const checkers = parseXgidBoard(board);
  return {
    checkers,
    cube: power ? { value: 2 ** Math.abs(power), owner: power < 0 ? 0 : 1 } : CENTRED_CUBE,
  };
}
