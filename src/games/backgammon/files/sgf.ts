// GNU Backgammon's SGF: one tree for each game. The letters a to x are white's points 1 to 24 and
// black's 24 to 1, y is the bar and z is off. IL is our own: the board after an illegal play.
import { quote } from '../../../match/errors.js';
import { atLine, FileError, inSlices, leftOut, titleOf } from '../../../records/format.js';
import {
  commentsIn,
  makeSgfTree,
  parseSgf,
  sgfGameOf,
  sgfProperty,
  textIn,
  withComment,
  wordOf as word,
} from '../../../records/syntax/sgf.js';
import type { SgfGame, SgfNode, WrittenNode } from '../../../records/syntax/sgf.js';
import { checkersOn, mirror } from '../checkers.js';
import { CENTRED_CUBE } from '../rules.js';
import { BAR, OFF, type Side } from '../state.js';
import { makeXgidBoard, parseXgidBoard } from '../xgid.js';
import {
  addComment,
  variantRules,
  type Entry,
  type Setup,
  type Sheet,
  type SheetGame,
} from './sheet.js';

const COLOURS = ['W', 'B'] as const;

function pointOf(letter: string, side: Side): number {
  if (!/^[a-z]$/.test(letter)) throw new Error(`${quote(letter)} is not a point.`);
  const point = parseInt(letter, 36) - 9;
  if (point >= BAR) return point === BAR ? BAR : OFF;
  return side === 0 ? point : mirror(point);
}

function letterOf(point: number, side: Side): string {
  if (point === BAR || point === OFF) return point === BAR ? 'y' : 'z';
  return ((side === 0 ? point : mirror(point)) + 9).toString(36);
}

function matchInfo(root: SgfNode, key: string): number | undefined {
  const values = (root.properties.get('MI') ?? []).map((value) => value.toLowerCase().split(':'));
  const text = values.find(([name]) => name.trim() === key)?.[1];
  if (text === undefined || /^\s*\d{1,9}\s*$/.test(text)) return text ? Number(text) : undefined;
  throw new FileError(root.line, `its ${key} ${quote(text)} is not a number.`);
}

const namesIn = (root: SgfNode) => [textIn(root, 'PW'), textIn(root, 'PB')] as const;

/** Without `GM`, only a roll or match information tells that it is backgammon. */
export function isSgf(text: string): boolean {
  const game = sgfGameOf(text);
  return (
    game === '6' || (game === '' && /\bMI\s?\[|\b([WB]|DI)\s?\[[1-6]{2}|AE\s?\[a:y/i.test(text))
  );
}

/** The trees of each match in a file. Another begins with other players, or at game 0 again. */
export async function splitSgf(text: string): Promise<{ title: string; trees: SgfGame[] }[]> {
  const matches: { title: string; trees: SgfGame[] }[] = [];
  for (const tree of await inSlices(parseSgf(text), (tree) => tree)) {
    const { root } = tree;
    const names = namesIn(root);
    const last = matches.at(-1)?.trees;
    const strangers = last && names.some((name) => name && !namesIn(last[0].root).includes(name));
    const restarts = root.properties.get('MI')?.some((value) => /^game:0$/i.test(value));
    if (last && !strangers && !restarts) last.push(tree);
    else
      matches.push({
        title: titleOf(names, textIn(root, 'EV'), textIn(root, 'DT')),
        trees: [tree],
      });
  }
  return matches;
}

export async function readSgf(trees: SgfGame[]): Promise<Sheet> {
  const lost = trees.flatMap((tree) => tree.lost);
  const games = await inSlices(trees, (tree) => readGame(tree, lost));
  const [{ root }] = trees;
  const rules = word(root, 'RU').split(':');
  const variant = rules.find((rule) => /^(nack|hyper)/.test(rule)) ?? '';
  return {
    names: namesIn(root),
    matchLength: matchInfo(root, 'length') ?? 0,
    jacoby: rules.includes('jacoby'),
    crawfordRule: rules.includes('crawford') || !root.properties.has('RU'),
    games,
    rules: {
      ...atLine(root.line, () => variantRules(variant)),
      beavers: rules.includes('beavers'),
      cubeless: rules.includes('nocube'),
    },
    notices: leftOut('variation', lost),
  };
}

/** `lost` gathers the lines of the variations that cannot be read. */
function readGame({ root, nodes, fault }: SgfGame, lost: number[]): SheetGame {
  if (fault) throw fault;
  const { line } = root;
  if (!['', '6'].includes(word(root, 'GM')))
    throw new FileError(line, 'this is another game than backgammon, which is GM[6].');
  const [white, black] = [matchInfo(root, 'ws'), matchInfo(root, 'bs')];
  const game = readLine(nodes, lost);
  if (white !== undefined && black !== undefined) game.score = [white, black];
  if (word(root, 'RU').includes('crawfordgame')) game.crawford = true;
  else if (/^(gnu|board-game)/.test(word(root, 'AP'))) game.crawford = false;
  const result = /^([wb])\+(\d+)/.exec(word(root, 'RE'));
  if (result) game.result = { winner: result[1] === 'w' ? 0 : 1, points: Number(result[2]), line };
  return game;
}

function readVariation(nodes: SgfNode[], lost: number[]): SheetGame[] {
  try {
    return [readLine(nodes, lost)];
  } catch {
    lost.push(nodes[0].line);
    return [];
  }
}

function readLine(nodes: SgfNode[], lost: number[]): SheetGame {
  const game: SheetGame = { line: nodes[0].line, entries: [] };
  let rolled: Entry | undefined;
  for (const node of nodes) {
    atLine(node.line, () => {
      game.setup = readSetup(node, game.setup);
      const side = COLOURS.findIndex((colour) => node.properties.has(colour)) as Side | -1;
      if (side !== -1) {
        game.entries.push({
          ...readMove(word(node, COLOURS[side]), side, node.line),
          ...(node.properties.has('IL') && { result: parseXgidBoard(textIn(node, 'IL')) }),
          setup: game.setup,
          variations: node.variations?.flatMap((it) => readVariation(it, lost)),
        });
        game.setup = rolled = undefined;
      } else if (node.properties.has('DI')) {
        rolled = readMove(word(node, 'DI'), game.setup?.onRoll ?? 0, node.line);
      }
    });
    for (const comment of commentsIn(node)) addComment(game.entries.at(-1) ?? game, comment);
  }
  if (!rolled) return game;
  return {
    ...game,
    entries: [...game.entries, { ...rolled, setup: game.setup }],
    setup: undefined,
  };
}

function readMove(text: string, side: Side, line: number): Entry {
  if (text === 'double' || text === 'take' || text === 'drop') return { kind: text, side, line };
  if (text === 'beaver' || text === 'raccoon') return { kind: text, side, line };
  if (!/^[1-6]{2}([a-z]{2}){0,8}$/.test(text))
    throw new Error(`${quote(text)} is not a roll and its play.`);
  const hops = (text.slice(2).match(/../g) ?? []).map(([from, to]) => {
    return { from: pointOf(from, side), to: pointOf(to, side), hit: false };
  });
  return { kind: 'play', side, line, dice: [Number(text[0]), Number(text[1])], hops };
}

function readSetup(node: SgfNode, before: Setup | undefined): Setup | undefined {
  const has = (name: string) => node.properties.has(name);
  if (!['AW', 'AB', 'CV', 'CP', 'PL'].some(has)) return before;
  const setup = { ...before };
  const cube = setup.cube ?? CENTRED_CUBE;
  const sideIn = (name: string) =>
    word(node, name) === 'w' ? 0 : word(node, name) === 'b' ? 1 : null;
  if (has('PL')) setup.onRoll = sideIn('PL') ?? undefined;
  if (has('CV') || has('CP')) {
    const value = has('CV') ? Number(word(node, 'CV')) : cube.value;
    if (!(value >= 1 && Number.isInteger(Math.log2(value))))
      throw new Error('the cube is no power of two.');
    setup.cube = { value, owner: has('CP') ? sideIn('CP') : cube.owner };
  }
  if (has('AW') || has('AB')) {
    const checkersOf = (side: Side) => {
      const counts: Record<number, number> = {};
      for (const letter of node.properties.get(`A${COLOURS[side]}`) ?? []) {
        const point = pointOf(letter.toLowerCase(), side);
        counts[point] = (counts[point] ?? 0) + 1;
      }
      return checkersOn(counts);
    };
    setup.checkers = [checkersOf(0), checkersOf(1)];
  }
  return setup;
}

export function makeSgf(sheet: Sheet): string {
  const trees = sheet.games.map((game, index) => {
    const nodes = [
      rootNode(sheet, game, index),
      ...game.entries.flatMap(nodesOf),
      ...setupNodes(game.setup),
    ];
    return makeSgfTree(nodes);
  });
  return trees.join('');
}

function rootNode(
  { names, matchLength, jacoby, rules }: Sheet,
  game: SheetGame,
  index: number,
): string {
  const { score = [0, 0], result, comment } = game;
  const rule = Object.entries({
    NoCube: rules.cubeless,
    Crawford: matchLength > 0,
    CrawfordGame: game.crawford,
    Jacoby: jacoby,
    Nackgammon: rules.nackgammon,
    Beavers: rules.beavers,
  })
    .flatMap(([name, holds]) => (holds ? name : []))
    .join(':');
  return [
    'FF[4]GM[6]CA[UTF-8]AP[board-game-element:1]',
    sgfProperty('MI', `length:${matchLength}`, `game:${index}`, `ws:${score[0]}`, `bs:${score[1]}`),
    ...names.map((name, side) => sgfProperty(`P${COLOURS[side]}`, name)),
    rule && sgfProperty('RU', rule),
    result &&
      sgfProperty('RE', `${COLOURS[result.winner]}+${result.points}${result.resigned ? 'R' : ''}`),
    comment && sgfProperty('GC', comment),
  ]
    .filter(Boolean)
    .join('');
}

function nodesOf(entry: Entry): WrittenNode[] {
  const variations = (entry.variations ?? []).map(({ comment, entries }) =>
    withComment(comment, entries.flatMap(nodesOf)),
  );
  return [...setupNodes(entry.setup), { text: moveNode(entry), variations }];
}

function moveNode(entry: Entry): string {
  const { side, comment } = entry;
  if (entry.kind === 'play' && entry.pending)
    return (
      sgfProperty('PL', COLOURS[side]) +
      sgfProperty('DI', entry.dice.join('')) +
      sgfProperty('C', comment)
    );
  const move =
    entry.kind === 'play'
      ? entry.dice.join('') +
        entry.hops.map(({ from, to }) => letterOf(from, side) + letterOf(to, side)).join('')
      : entry.kind.replace(/beaver|raccoon/, 'double');
  const result = entry.kind === 'play' && entry.result;
  return [
    sgfProperty(COLOURS[side], move),
    result ? sgfProperty('IL', makeXgidBoard(result)) : '',
    sgfProperty('C', comment),
  ].join('');
}

function setupNodes(setup: Setup | undefined): string[] {
  if (!setup?.checkers) return [];
  const { checkers, cube = CENTRED_CUBE, onRoll = 0 } = setup;
  const stones = ([0, 1] as const).map((side) => {
    const letters = checkers[side].flatMap((count, point) =>
      point === OFF ? [] : Array(count).fill(letterOf(point, side)),
    );
    return sgfProperty(`A${COLOURS[side]}`, ...letters);
  });
  return [
    sgfProperty('CP', cube.owner === null ? 'c' : COLOURS[cube.owner].toLowerCase()),
    sgfProperty('CV', cube.value),
    `${sgfProperty('PL', COLOURS[onRoll])}AE[a:y]${stones.join('')}`,
  ];
}
