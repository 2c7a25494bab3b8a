// The syntax of the Smart Game Format: trees of nodes, each a list of properties such as `B[hh]`.
import { quote } from '../../match/errors.js';
import { DEEPEST_VARIATION } from '../../match/variation.js';
import { FileError, lineCounter } from '../format.js';
import { escapeText, unescapeText } from './escape.js';
import { isInComment } from './pgn.js';

export interface SgfNode {
  line: number;
  /** By their names in upper case. */
  properties: Map<string, string[]>;
  /** On a move: the lines that the file gives in its place. */
  variations?: SgfNode[][];
}

/** A sequence of nodes, and the ways in which it goes on. The first of them is the main line. */
interface SgfTree {
  line: number;
  nodes: SgfNode[];
  branches: SgfTree[];
}

export interface SgfGame {
  root: SgfNode;
  /** The main line, from the root on. */
  nodes: SgfNode[];
  /** The lines of the variations that replace no move, or lie too deep. */
  lost: number[];
  /** It spoils this game alone. */
  fault?: FileError;
}

const START = /\(\s{0,99};\s{0,99}[A-Za-z]{1,20}\s{0,9}\[/g;

/** Where an SGF begins. One that is quoted in a tag or a comment of another format does not count. */
export function sgfStart(text: string): number {
  const start = text.search(START);
  const before = text.slice(0, Math.max(start, 0));
  const quoted = /^\s*[;[%]/.test(before.slice(before.lastIndexOf('\n') + 1));
  return quoted || isInComment(text, start) ? -1 : start;
}

/** The first game's `GM` in lower case; empty if it has none, and undefined for what is no SGF. */
export function sgfGameOf(text: string): string | undefined {
  if (sgfStart(text) < 0) return undefined;
  const [{ root }] = parseSgf(text);
  return wordOf(root, 'GM');
}

/** Text before, between and after the games is passed over. */
export function* parseSgf(text: string): Generator<SgfGame> {
  const lineAt = lineCounter(text);
  const start = new RegExp(START);
  for (let found = start.exec(text); found; found = start.exec(text)) {
    const top: SgfTree = { line: 0, nodes: [], branches: [] };
    const { end, fault } = readTree(text, found.index, top, lineAt);
    start.lastIndex = end;
    const lost: number[] = [];
    const nodes = lineOf(top, 0, lost);
    yield { root: nodes[0], nodes, lost, fault };
  }
}

function lineOf(start: SgfTree, depth: number, lost: number[]): SgfNode[] {
  const nodes: SgfNode[] = [];
  let waiting: SgfTree[] = [];
  for (let tree = start; tree; tree = tree.branches[0]) {
    for (const node of tree.nodes) {
      nodes.push(node);
      const isMove = node.properties.has('B') || node.properties.has('W');
      if (!isMove || waiting.length === 0 || depth === DEEPEST_VARIATION) continue;
      const lines = waiting.map((branch) => lineOf(branch, depth + 1, lost));
      node.variations = lines.filter((line) => line.length > 0);
      waiting = [];
    }
    for (const branch of tree.branches.slice(1)) waiting.push(branch);
  }
  for (const { line } of waiting) lost.push(line);
  return nodes;
}

function readTree(text: string, from: number, top: SgfTree, lineAt: (offset: number) => number) {
  const token = /\s*(?:([();[])|([A-Za-z]+)|(\S))/y;
  const open = [top];
  let values: string[] | undefined;
  let fault: FileError | undefined;
  token.lastIndex = from;
  for (let found = token.exec(text); found; found = token.exec(text)) {
    const [, mark, name, stray] = found;
    const line = lineAt(token.lastIndex);
    const tree = open.at(-1)!;
    if (stray || (mark === '[' && !values)) {
      fault ??= new FileError(line, `${quote(stray ?? mark)} does not belong here.`);
    } else if (name) {
      const properties = tree.nodes.at(-1)?.properties;
      values = properties?.get(name.toUpperCase()) ?? [];
      properties?.set(name.toUpperCase(), values);
    } else if (mark === '[') {
      const end = closingBracket(text, token.lastIndex);
      if (end < 0)
        return { end: text.length, fault: new FileError(line, 'a "[" is never closed.') };
      values!.push(text.slice(token.lastIndex, end).replace(/\\(?:\n|(.))/gs, '$1'));
      token.lastIndex = end + 1;
    } else {
      values = undefined;
      if (mark === ';') tree.nodes.push({ line, properties: new Map() });
      if (mark === '(') {
        open.push({ line, nodes: [], branches: [] });
        tree.branches.push(open.at(-1)!);
      }
      if (mark === ')') open.pop();
      if (open.length === 1) return { end: token.lastIndex, fault };
    }
  }
  const cause = 'it ends in the middle of a game: a ")" is missing.';
  return { end: text.length, fault: fault ?? new FileError(lineAt(text.trimEnd().length), cause) };
}

function closingBracket(text: string, from: number): number {
  for (let at = from; at < text.length; at += text[at] === '\\' ? 2 : 1) {
    if (text[at] === ']') return at;
  }
  return -1;
}

/** A property that holds a name or a comment; empty when the node has none. */
export const textIn = (node: SgfNode, name: string): string =>
  unescapeText(node.properties.get(name)?.[0] ?? '');

/** A property whose letter case means nothing. */
export const wordOf = (node: SgfNode, name: string): string => textIn(node, name).toLowerCase();

export const commentsIn = (node: SgfNode): string[] =>
  ['GC', 'N', 'C'].map((name) => textIn(node, name)).filter(Boolean);

/** Empty when there is no value to write. */
export function sgfProperty(name: string, ...values: (string | number | undefined)[]): string {
  const written = values
    .filter((value) => value !== undefined)
    .map((value) => `[${escapeText(String(value)).replace(/[\\\]]/g, '\\$&')}]`);
  return written.length > 0 ? name + written.join('') : '';
}

/** A node's properties, and the lines that are given in its place. */
export type WrittenNode = string | { text: string; variations: WrittenNode[][] };

/** A variation's comment is a node of its own, before its first move. */
export const withComment = (comment: string | undefined, nodes: WrittenNode[]): WrittenNode[] =>
  comment ? [sgfProperty('C', comment), ...nodes] : nodes;

/** A tree cannot branch before its first node, so such branches become its neighbours. */
function treesOf(nodes: readonly WrittenNode[]): string {
  const parts: string[] = [];
  const endings: string[] = [];
  for (const [at, node] of nodes.entries()) {
    const { text, variations } = typeof node === 'string' ? { text: node, variations: [] } : node;
    const others = variations.map(treesOf).filter(Boolean);
    const opens = at === 0 || others.length > 0;
    parts.push(`${opens ? '(' : ''};${text}`);
    if (opens) endings.push([')', ...others].join('\n'));
  }
  return parts.join('\n') + endings.reverse().join('');
}

export const makeSgfTree = (nodes: readonly WrittenNode[]): string => `${treesOf(nodes)}\n`;
