// The syntax of chess's PGN, which draughts and Othello have borrowed: tags, then numbered moves
// with comments and variations, then a result. What a move looks like is the game's business.
import { FileError, lineCounter, titleOf } from '../format.js';
import { escapeText, unescapeText } from './escape.js';

/** The sources of regular expressions, without groups that capture. They match in either case. */
export interface PgnDialect {
  move: string;
  /** The results that end a game, beside `*`. */
  result: string;
}

/** A sequence of moves: a game's main line, or a variation. */
export interface PgnLine {
  line: number;
  /** Before the first move. */
  comments: string[];
  moves: PgnMove[];
}

export interface PgnMove {
  text: string;
  line: number;
  /** It stands where a move should, but the dialect does not know it. */
  stray: boolean;
  /** Such as `!?`, `$2`, and the `*` of a forced move in draughts. */
  glyphs: string[];
  comments: string[];
  /** What might have been played in its place. */
  variations: PgnLine[];
}

export interface PgnGame extends PgnLine {
  /** By their names in lower case. */
  tags: Map<string, { value: string; line: number }>;
  /** The result that follows the moves. */
  result?: string;
  /** A bracket that does not close. It spoils this game alone. */
  fault?: FileError;
}

const TAG = String.raw`\[\s{0,9}(?<key>\w{1,40})\s{0,9}"(?<value>(?:[^"\\\n]|\\.|"(?!\s{0,9}\])){0,20000})"\s{0,9}\]`;
const INDENT = String.raw`^[^\S\n]{0,80}`;

export const PGN_TAG_LINE = new RegExp(String.raw`${INDENT}\[\s{0,9}\w{1,40}\s{0,9}"`, 'm');

/** Finds tags or moves that only a game in this syntax would have. */
export const PGN_SIGN = new RegExp(
  String.raw`${INDENT}\[\s{0,9}(?:Black|White|Red|FEN|Game|GameType)\s{0,9}"|(?:${INDENT}|[}\]]\s{0,9})1\.{1,3}\s{0,9}(?:\d\d?[-x]\d\d?(?![\d:])|[a-z]{1,2}[1-8]\b)`,
  'im',
);

/** Whether this place is between the braces of a comment. */
export function isInComment(text: string, at: number): boolean {
  return text.lastIndexOf('{', at) > text.lastIndexOf('}', at) && text.includes('}', at);
}

/** One of a file's games. Its moves are read only when they are asked for. */
export interface ListedPgn {
  /** Its tags, and its result if no tag gives it. */
  heading: PgnGame;
  read(): PgnGame;
}

/** Text before, between and after the games is passed over. */
export function* listPgn(text: string, dialect: PgnDialect): Generator<ListedPgn> {
  const { move } = dialect;
  const firstMoves = String.raw`1\.{1,3}[\s.]{0,9}(?:${move})|(?:${move})\s{1,9}(?:${move})`;
  const start = new RegExp(
    String.raw`${INDENT}(?:${TAG}|${firstMoves})|(?<=\})\s{0,9}(?:${firstMoves})`,
    'gim',
  );
  const reader = new PgnReader(text, dialect);
  for (let from = 0; ; from = reader.at) {
    start.lastIndex = from;
    const found = start.exec(text);
    if (!found && !reader.tagFollows) return;
    if (!reader.tagFollows) reader.at = from + withOpeningComment(text.slice(from, found!.index));
    yield reader.skimGame();
  }
}

/** Where a game starts, given all the text before its tags or moves: it may open with a comment. */
function withOpeningComment(before: string): number {
  const open = before.lastIndexOf('{');
  return open >= 0 && before.indexOf('}', open) === before.trimEnd().length - 1
    ? open
    : before.length;
}

class PgnReader {
  at = 0;
  readonly #token: RegExp;
  readonly #tag = new RegExp(String.raw`\s*${TAG}`, 'y');
  /** A comment that runs into the next game was never closed. */
  readonly #commentEnd = /\}|\n[^\S\n]{0,80}\[Event "|$/gi;
  /** In moves: what may begin another game, or end one early. */
  readonly #mayPart: RegExp;
  /** Kept, so that a file with no such line is not searched to its end for every game. */
  #nextEvent = 0;
  readonly #lineAt: (offset: number) => number;

  constructor(
    private readonly text: string,
    private readonly dialect: PgnDialect,
    firstLine?: number,
  ) {
    const { move, result } = dialect;
    const tokens = [
      TAG,
      String.raw`(?<result>(?:${result})(?!\d)|\*)`,
      String.raw`(?<glyph>\$\d+|[!?]+|\([!?]+\))`,
      String.raw`(?<mark>[(){])|;(?<remark>.*)|%.*|\d{1,4}\.+|\.+|…`,
      String.raw`(?<move>${move})(?<star>\*)?|(?<stray>[^\s(){]+)`,
    ];
    this.#token = new RegExp(String.raw`(?<space>\s*)(?:${tokens.join('|')})`, 'iy');
    this.#mayPart = new RegExp(String.raw`\n[^\S\n]*\n|"|(?:${result}|\*)\s`);
    this.#lineAt = lineCounter(text, firstLine);
  }

  get tagFollows(): boolean {
    this.#tag.lastIndex = this.at;
    return this.at > 0 && this.#tag.test(this.text);
  }

  /** A game in the export form is passed over from its tags to the next game's, which is far quicker. */
  skimGame(): ListedPgn {
    const { text, dialect, at: start } = this;
    const line = this.#lineAt(start);
    const tags: PgnGame['tags'] = new Map();
    let movesAt = (this.#tag.lastIndex = start);
    for (let tag; (tag = this.#tag.exec(text)); movesAt = this.#tag.lastIndex) {
      const name = tag.groups!.key.toLowerCase();
      if (tags.has(name)) break;
      tags.set(name, { value: readTag(tag.groups!.value), line });
    }
    if (this.#nextEvent >= 0 && this.#nextEvent < movesAt)
      this.#nextEvent = text.indexOf('\n[Event "', movesAt);
    const end = tags.has('event') && tags.has('result') ? this.#nextEvent : -1;
    if (end < 0 || this.#mayPart.test(text.slice(movesAt, end).trim())) {
      const game = this.readGame();
      return { heading: game, read: () => game };
    }
    this.at = end;
    const read = () => new PgnReader(text.slice(start, end), dialect, line).readGame();
    return { heading: { line, tags, comments: [], moves: [] }, read };
  }

  readGame(): PgnGame {
    const game: PgnGame = { line: this.#lineAt(this.at), tags: new Map(), comments: [], moves: [] };
    /** The main line, then the variations that are open. */
    const open: PgnLine[] = [game];
    /** Variations before the first move count as its own. */
    const early: PgnLine[] = [];
    for (let token = this.#next(); token; token = this.#next()) {
      const { space, key, value, result, glyph, mark, remark, move, star, stray } = token.groups!;
      const followsBlankLine = /\n.*\n/s.test(space);
      // A game that lacks its result ends where the numbers begin again.
      const isFirstNumber = token[0].slice(space.length) === '1.' && open.length === 1;
      const isNextGame = key
        ? game.moves.length > 0 || (game.tags.has(key.toLowerCase()) && followsBlankLine)
        : isFirstNumber && followsBlankLine && game.moves.length > 1;
      // Only a comment on the same line still belongs to a game that has its result.
      if (isNextGame || (game.result && (mark !== '{' || space.includes('\n')))) {
        this.at = token.index;
        break;
      }
      const line = this.#lineAt(token.index + space.length);
      const sequence = open.at(-1)!;
      const last = sequence.moves.at(-1);
      const { comments } = last ?? sequence;
      if (key) {
        game.tags.set(key.toLowerCase(), { value: readTag(value), line });
      } else if (mark === '{') {
        const comment = this.#readComment();
        if (comment === undefined) game.fault ??= new FileError(line, 'a "{" is never closed.');
        else if (comment) comments.push(comment);
      } else if (mark === '(') {
        open.push({ line, comments: [], moves: [] });
        (last?.variations ?? (sequence === game ? early : [])).push(open.at(-1)!);
      } else if (mark === ')') {
        if (open.length > 1) open.pop();
        else game.fault ??= new FileError(line, 'a ")" closes nothing.');
      } else if (move ?? stray) {
        const text = move ?? stray;
        const variations = sequence === game ? early.splice(0) : [];
        sequence.moves.push({
          text,
          line,
          stray: !move,
          glyphs: star ? [star] : [],
          comments: [],
          variations,
        });
      } else if (glyph) last?.glyphs.push(glyph);
      else if (remark?.trim()) comments.push(remark.trim());
      else if (result && sequence === game) game.result = result;
    }
    if (open.length > 1) game.fault ??= new FileError(open[1].line, 'a "(" is never closed.');
    return game;
  }

  #next(): RegExpExecArray | null {
    this.#token.lastIndex = this.at;
    const token = this.#token.exec(this.text);
    this.at = token ? this.#token.lastIndex : this.text.length;
    return token;
  }

  #readComment(): string | undefined {
    const from = (this.#commentEnd.lastIndex = this.at);
    const { index, 0: end } = this.#commentEnd.exec(this.text)!;
    this.at = end === '}' ? index + 1 : index;
    return end === '}' ? unescapeText(this.text.slice(from, index)) : undefined;
  }
}

/** A lone question mark stands for what is not known. */
function readTag(value: string): string {
  return value === '?' ? '' : unescapeText(value.replace(/\\(["\\])/g, '$1'));
}

export const tagOf = (game: PgnGame, name: string): string | undefined =>
  game.tags.get(name)?.value || undefined;

/** A file's first games are enough to tell what it holds. */
export function firstGames(text: string, dialect: PgnDialect): PgnGame[] {
  const games: PgnGame[] = [];
  for (const { read } of listPgn(text, dialect)) if (games.push(read()) === 10) break;
  return games;
}

/** `players` are the tags that name them, the first to move first. */
export function pgnTitle(game: PgnGame, players: readonly string[]): string {
  const tag = (name: string) => tagOf(game, name);
  return titleOf(players.map(tag), tag('event'), tag('date'), tag('result') ?? game.result);
}

export interface NumberedLine {
  comment?: string;
  moves: {
    text: string;
    /** It is a move of the side that has the second half of a numbered row. */
    second: boolean;
    comment?: string;
    glyphs?: string[];
    variations?: NumberedLine[];
  }[];
}

export interface WrittenPgn extends NumberedLine {
  /** Those without a value are left out. */
  tags: Record<string, string | undefined>;
  result: string;
}

const braced = (text?: string) => (text ? [`{${escapeText(text, /\}|\[(?=Event )/gi)}}`] : []);

/** A line as words, between which it may be wrapped. `row` is the number of its first move. */
export function wordsOf({ comment, moves }: NumberedLine, row: number): string[] {
  let isBroken = true;
  const words = moves.flatMap((move, at) => {
    if (at > 0 && !move.second) row++;
    const number = !move.second ? `${row}. ` : isBroken ? `${row}... ` : '';
    isBroken = Boolean(move.comment || move.variations?.length);
    return [number + move.text, ...wordsAfter(move, row)];
  });
  return [...braced(comment), ...words];
}

function wordsAfter(move: NumberedLine['moves'][number], row: number): string[] {
  const bracketed = (words: string[]) =>
    words.map((word, at) => `${at === 0 ? '(' : ''}${word}${at === words.length - 1 ? ')' : ''}`);
  const variations = (move.variations ?? []).flatMap((line) => bracketed(wordsOf(line, row)));
  return [...(move.glyphs ?? []), ...braced(move.comment), ...variations];
}

export function makePgn({ tags, comment, moves, result }: WrittenPgn): string {
  const heading = Object.entries(tags).flatMap(([key, value]) =>
    value
      ? `[${key} "${escapeText(value, /[\t\n\u2028\u2029]|^\?$/g).replace(/[\\"]/g, '\\$&')}"]`
      : [],
  );
  const rows: string[] = [];
  for (const move of moves) {
    const { text, second } = move;
    const start = (second && rows.pop()) || `${rows.length + 1}${second ? '...' : '.'}`;
    rows.push([start, text, ...wordsAfter(move, rows.length + 1)].join(' '));
  }
  return `${[...heading, '', ...braced(comment), ...rows, result].join('\n')}\n`;
}
