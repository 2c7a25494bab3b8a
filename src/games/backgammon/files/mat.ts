// Jellyfish's .mat, and the text files that other programs and sites derive from it.
import { quote } from '../../../match/errors.js';
import { atLine, FileError, inSlices, titleOf } from '../../../records/format.js';
import { isInComment, PGN_SIGN } from '../../../records/syntax/pgn.js';
import { sgfStart } from '../../../records/syntax/sgf.js';
import { CENTRED_CUBE, MAX_CUBE } from '../rules.js';
import { opponent, type HouseRules, type Side } from '../state.js';
import { parseXgidBoard } from '../xgid.js';
import { readCell, rowsIn, splitRow, type Row } from './mat-row.js';
import {
  addComment,
  cubeLimitNotices,
  variantRules,
  type Setup,
  type Sheet,
  type SheetGame,
} from './sheet.js';

const MAX_LINE_LENGTH = 2000;

const GAME = /^game\s*#?\s*\d+\s*:?$/i;
const LENGTH = /^(\d+)[\s-]*(?:points?|pts?)[\s-]*match\b|^match to (\d+)\b/i;
const TAG = /^[;#]?\s*\[([^"\]]+)"(.*)"\s*\]$/;
const SCORES = /^(.*?):\s*(\d+)\s(.*):\s*(\d+)$/;
const SET_POSITION = /^;\s*set pos\s*=\s*(\S{26})\/(-?\d+)/i;

const LENGTH_LINE = /^[^\S\n]{0,80}\d{1,6} point match/im;
/** "Game 1" alone may be the title of another game's moves: a score or a roll must follow. */
const GAME_LINE = new RegExp(
  String.raw`^[^\S\n]{0,80}game[^\S\n]{0,9}#?\d{1,6}[^\S\n]{0,200}:?\n(?:\s{0,400};.{0,400}\n){0,9}\s{0,400}` +
    String.raw`(?:[^\n[{]{0,200}:\s{0,9}\d+\s.{0,200}:\s{0,9}\d|(?:\d+[).])?\s{0,80}[1-6]-?[1-6] ?:)`,
  'im',
);

/** A comment in another format may quote a .mat, so what comes first decides. */
export function isMat(text: string): boolean {
  const starts = [LENGTH_LINE, GAME_LINE].map((line) => text.search(line)).filter((at) => at >= 0);
  if (starts.length === 0) return false;
  const start = Math.min(...starts);
  const before = text.slice(0, start).replace(/^[^\S\n]{0,80};\s?\[.*/gm, '');
  const isQuoted = isInComment(before + text.slice(start), before.length);
  return sgfStart(before) < 0 && !PGN_SIGN.test(before) && !isQuoted;
}

/** One match's lines, the first of which has the number `line`. */
export interface MatText {
  title: string;
  line: number;
  lines: string[];
}

/** A further match begins with its length, or with the tags above that. */
export function splitMatches(text: string): MatText[] {
  const lines = text.trimEnd().split('\n');
  const starts = [0];
  let inGame = false;
  let header: number | undefined;
  lines.forEach((whole, index) => {
    const line = whole.length > MAX_LINE_LENGTH ? '' : whole.trim();
    if (inGame && LENGTH.test(line) && !SCORES.test(line)) {
      starts.push(header ?? index);
      inGame = false;
    }
    inGame ||= GAME.test(line);
    if (line) header = TAG.test(line) ? (header ?? index) : undefined;
  });
  return starts.map((start, index) => {
    const own = lines.slice(start, starts[index + 1]);
    const opening = own.slice(0, 60).map((line) => line.slice(0, MAX_LINE_LENGTH).trim());
    const [, left, , right] =
      SCORES.exec(opening.find((line) => !TAG.test(line) && SCORES.test(line)) ?? '') ?? [];
    const title = titleOf(
      [left, right],
      opening.find((line) => LENGTH.test(line)),
    );
    return { title, line: start + 1, lines: own };
  });
}

/** A name as a score line can hold it: a colon would end it, and a comma begins a rating. */
export function plainName(name: string): string {
  const plain = name.replace(/[\p{C}\s:,]+/gu, ' ').trim();
  return (
    [...plain]
      .slice(0, 28)
      .join('')
      .trim()
      .replace(/^[;#{]|(?<=^\d+)[).]/, '_') || '_'
  );
}

export async function parseMat({ line, lines }: MatText): Promise<Sheet> {
  const reader = new MatReader();
  await inSlices(lines.entries(), ([index, text]) =>
    atLine(line + index, () => reader.read(text, line + index)),
  );
  return reader.finish(line + lines.length - 1);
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
  /** The comments above the first game. */
  readonly #opening: { comment?: string } = {};
  #variant: HouseRules = {};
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
    if (!game) return this.#readHeader(text, number);

    const position = SET_POSITION.exec(text);
    const scores = !game.score && game.entries.length === 0 && SCORES.exec(text);
    if (position) this.#setup = game.setup = readSetup(position[1], Number(position[2]));
    else if (scores && !/^\d+\)/.test(text)) this.#readScores(game, scores);
    else if (/^[;#]/.test(text)) this.#readComment(game, text);
    else {
      const rows = rowsIn(line.slice(Math.min(this.#indent, line.search(/\S/))));
      for (const row of rows) this.#readRow(game, splitRow(row), text, number);
    }
  }

  finish(lastLine: number): Sheet {
    const games = this.#games;
    const tag = (name: string) => this.#tags.get(name)?.toLowerCase();
    if (games.length === 0) throw new FileError(lastLine, 'it has no line such as "Game 1".');
    const postCrawford = new Set(tag('post-crawford')?.split(' '));
    games.forEach((game, index) => {
      game.comment ??= this.#tags.get(`comment ${index + 1}.0`);
      if (postCrawford.has(String(index + 1))) game.crawford = false;
      game.entries.forEach(
        (entry, at) => (entry.comment ??= this.#tags.get(`comment ${index + 1}.${at + 1}`)),
      );
    });
    addComment(this.#opening, games[0].comment);
    games[0].comment = this.#opening.comment;
    const limit = Number(tag('cubelimit')) || MAX_CUBE;
    const tagged = ['player 1', 'player 2'].map((key) => this.#tags.get(key) ?? '');
    const [left, right] = (this.#names ?? tagged).map(
      (name, side) =>
        [tagged[side], tagged[1 - side]].find((whole) => whole && plainName(whole) === name) ??
        name,
    );
    return {
      names: [left, right],
      matchLength: this.#matchLength ?? (Number(tag('match length') ?? tag('length')) || 0),
      jacoby: tag('jacoby') === 'on',
      crawfordRule: tag('crawford') !== 'off',
      games,
      rules: { ...this.#variant, beavers: tag('beaver') === 'on', cubeless: limit === 1 },
      notices: cubeLimitNotices(limit),
    };
  }

  #readHeader(text: string, number: number): void {
    const tag = TAG.exec(text);
    const length = LENGTH.exec(text);
    if (length) this.#matchLength = Number(length[1] ?? length[2]);
    if (/^\d+\) ?[1-6]{2}:/.test(text))
      throw new FileError(number, 'there is a move before "Game 1".');
    if (!tag) return addComment(this.#opening, /^;(.*)/.exec(text)?.[1].trim());
    const key = tag[1].trim().toLowerCase();
    const value = unescaped(tag[2]);
    if (key === 'variation') this.#variant = variantRules(value);
    // A long comment or name goes on in further tags.
    const whole = key.replace(/ more$/, '');
    const goesOn = whole !== key || key.startsWith('comment');
    this.#tags.set(whole, (goesOn ? (this.#tags.get(whole) ?? '') : '') + value);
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
    if (!TAG.test(text)) addComment(game.entries.at(-1) ?? game, text.slice(1).trim());
  }

  #readRow(game: SheetGame, row: Row | undefined, text: string, number: number): void {
    if (!row) {
      this.#stray ??= new FileError(number, `${quote(text)} is not a row of moves.`);
      // A footer may repeat the result, but must not be the only sure word of it.
      const isNeeded = game.result?.unsure && /wins \d/i.test(text);
      if (isNeeded || /\b[1-6]{2}: ?\w+\/\w/.test(text)) throw this.#stray;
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
    const wrapped = row.number === undefined && row.cells.length === 1 && row.cells[0].side === 0;
    for (const cell of row.cells) {
      const entry = readCell(game, cell.text, cell.side, number, wrapped);
      if (!entry) continue;
      const last = game.entries.at(-1);
      const answers =
        (last?.kind === 'double' || last?.kind === 'beaver') &&
        entry.kind !== 'play' &&
        entry.kind !== 'double';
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
