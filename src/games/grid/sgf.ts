// SGF for the games in which black and white take turns to put a piece on a field. A point is two
// letters, the column and then the row from the top.
import { quote } from '../../match/errors.js';
import type { Match } from '../../match/match.js';
import {
  atLine,
  FileError,
  inSlices,
  leftOut,
  titleOf,
  type Format,
} from '../../records/format.js';
import { joined, playSheet, sheetOf } from '../../records/scoresheet.js';
import type {
  Scoresheet,
  StatedResult,
  WrittenLine,
  WrittenMove,
} from '../../records/scoresheet.js';
import {
  commentsIn,
  makeSgfTree,
  parseSgf,
  sgfGameOf,
  sgfProperty,
} from '../../records/syntax/sgf.js';
import { textIn, withComment, wordOf } from '../../records/syntax/sgf.js';
import type { SgfGame, SgfNode, WrittenNode } from '../../records/syntax/sgf.js';

/** The fields of each side's pieces before the first move. */
export interface Stones {
  black: string[];
  white: string[];
  /** The role to move, if the file says. */
  mover?: string;
}

export interface SgfStyle {
  game: string;
  /** SGF's number for the game. */
  number: number;
  size: number;
  /** What `RU` may say without a warning. */
  rules: RegExp;
  positionOf(stones: Stones): string;
  stonesOf(position: string): Stones;
}

const ROLES = { B: 'black', W: 'white' } as const;
const COLOURS = ['B', 'W'] as const;
const REASONS: Record<string, string> = { r: 'resign', t: 'timeout', f: 'forfeit' };

const colourOf = (role?: string) => (role === 'black' ? 'B' : 'W');

/** Some programs write the field's own name in place of SGF's two letters. */
function fieldOf(point: string): string {
  if (/^(|tt|pa|pass)$/.test(point)) return 'pass';
  return /^[a-z]{2}$/.test(point) ? `${point[0]}${parseInt(point[1], 36) - 9}` : point;
}

const pointOf = (field: string) =>
  field === 'pass' ? '' : field[0] + (Number(field.slice(1)) + 9).toString(36);

/** `aa:bc` is a rectangle of points. */
function fieldsOf(value: string): string[] {
  const corners = /^([a-z])([a-z])(?::([a-z])([a-z]))?$/.exec(value);
  if (!corners) return [value];
  const [, left, top, right = left, bottom = top] = corners;
  const span = (from: string, to: string) =>
    [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => letter >= from && letter <= to);
  return span(left, right).flatMap((x) => span(top, bottom).map((y) => fieldOf(x + y)));
}

function readResult(root: SgfNode): StatedResult | undefined {
  const text = textIn(root, 'RE');
  if (/^(0|draw|jigo)$/i.test(text)) return { text };
  const [, colour, how] = /^([bw])\+(.?)/.exec(text.toLowerCase()) ?? [];
  return colour
    ? { text, winner: colour === 'b' ? 'black' : 'white', reason: REASONS[how] }
    : undefined;
}

function checkHeading(root: SgfNode, { game, number, size }: SgfStyle): void {
  if (![String(number), ''].includes(wordOf(root, 'GM')))
    throw new FileError(root.line, `this is another game than ${game}, which is GM[${number}].`);
  const given = wordOf(root, 'SZ') || String(size);
  if (given !== String(size) && given !== `${size}:${size}`)
    throw new FileError(
      root.line,
      `its board has size ${quote(given)}, and ${game} is played here on ${size}.`,
    );
}

const setsUp = ({ properties }: SgfNode) => ['AB', 'AW', 'AE'].some((name) => properties.has(name));

const isMarked = ({ properties }: SgfNode) =>
  ['TR', 'SQ', 'CR', 'MA', 'LB', 'AR', 'LN'].some((name) => properties.has(name));

/** `lost` gathers the lines of the variations that set up pieces. */
function lineOf(nodes: readonly SgfNode[], lost: number[]): WrittenLine {
  const opening: string[] = [];
  const moves: (WrittenMove & { comments: string[] })[] = [];
  for (const node of nodes) {
    const { properties, line } = node;
    if (moves.length > 0 && setsUp(node))
      throw new FileError(line, 'pieces are set up in the middle of the game.');
    const lines = (node.variations ?? []).flatMap((it) =>
      it.some(setsUp) ? (lost.push(it[0].line), []) : lineOf(it, lost),
    );
    for (const colour of COLOURS.filter((it) => properties.has(it))) {
      const variations = lines.length > 0 ? lines.splice(0) : undefined;
      moves.push({
        text: fieldOf(wordOf(node, colour)),
        role: ROLES[colour],
        line,
        variations,
        comments: [],
      });
    }
    (moves.at(-1)?.comments ?? opening).push(...commentsIn(node));
  }
  return {
    comment: joined(opening),
    moves: moves.map((move) => ({ ...move, comment: joined(move.comments) })),
  };
}

function stonesIn(nodes: readonly SgfNode[], size: number): Stones {
  const stones: Stones = { black: [], white: [] };
  for (const node of nodes) {
    const { properties, line } = node;
    if (properties.has('PL')) stones.mover = /^[b1]/.test(wordOf(node, 'PL')) ? 'black' : 'white';
    for (const colour of COLOURS) {
      for (const value of properties.get(`A${colour}`) ?? []) {
        if (stones[ROLES[colour]].push(...fieldsOf(value.trim().toLowerCase())) > size ** 2)
          throw new FileError(line, 'it sets up more pieces than the board has fields.');
      }
    }
    if (COLOURS.some((colour) => properties.has(colour))) break;
  }
  return stones;
}

function sheetOfSgf({ root, nodes, lost: unread, fault }: SgfGame, style: SgfStyle): Scoresheet {
  if (fault) throw fault;
  checkHeading(root, style);
  const lost = [...unread];
  const stones = stonesIn(nodes, style.size);
  const main = lineOf(nodes, lost);
  stones.mover ??= main.moves[0]?.role;
  const isSetUp = stones.black.length + stones.white.length > 0;
  const rules = textIn(root, 'RU');
  const otherRules = rules && !style.rules.test(rules);
  return {
    names: { black: textIn(root, 'PB'), white: textIn(root, 'PW') },
    setup: isSetUp
      ? { position: atLine(root.line, () => style.positionOf(stones)), line: root.line }
      : undefined,
    ...main,
    result: readResult(root),
    notices: [
      ...leftOut('variation', lost),
      ...leftOut(
        'board mark',
        nodes.filter(isMarked).map(({ line }) => line),
      ),
      ...(otherRules
        ? [
            `The file names the rules ${quote(rules)}, and play here follows the plain rules of ${style.game}.`,
          ]
        : []),
    ],
  };
}

function resultText({ winner, reason, scores = {} }: StatedResult, showsMargin: boolean): string {
  if (!winner) return '0';
  const letter = Object.keys(REASONS)
    .find((key) => REASONS[key] === reason)
    ?.toUpperCase();
  const margin = showsMargin ? Math.abs(scores.black - scores.white) : '';
  return `${colourOf(winner)}+${letter ?? (reason === 'abandoned' ? 'F' : margin)}`;
}

function write(match: Match, style: SgfStyle): string {
  const { names, setup, comment, moves, result } = sheetOf(match);
  const stones = setup && style.stonesOf(setup.position);
  const root = [
    `FF[4]GM[${style.number}]CA[UTF-8]SZ[${style.size}]`,
    ...COLOURS.map((colour) => sgfProperty(`P${colour}`, names?.[ROLES[colour]])),
    sgfProperty('RE', result && resultText(result, match.game.topScore !== 1)),
    ...COLOURS.map((colour) =>
      sgfProperty(`A${colour}`, ...(stones?.[ROLES[colour]].map(pointOf) ?? [])),
    ),
    sgfProperty('PL', stones && colourOf(stones.mover)),
    sgfProperty('C', comment),
  ];
  return makeSgfTree([root.join(''), ...moves.map(nodeOf)]);
}

function nodeOf({ role, text, comment, variations = [] }: WrittenMove): WrittenNode {
  return {
    text: sgfProperty(colourOf(role), pointOf(text)) + sgfProperty('C', comment),
    variations: variations.map((line) => withComment(line.comment, line.moves.map(nodeOf))),
  };
}

export function sgfFormat(style: SgfStyle): Format {
  return {
    name: 'sgf',
    game: style.game,
    recognises: (text) => sgfGameOf(text) === String(style.number),
    read: (text, game) =>
      inSlices(parseSgf(text), (sgf) => {
        const [black, white, ...more] = ['PB', 'PW', 'GN', 'EV', 'DT', 'RE'].map((name) =>
          textIn(sgf.root, name),
        );
        return {
          title: titleOf([black, white], ...more),
          read: () => playSheet(game, sheetOfSgf(sgf, style)),
        };
      }),
    write: (match) => write(match, style),
  };
}
