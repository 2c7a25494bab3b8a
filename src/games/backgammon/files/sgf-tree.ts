import { quote } from '../../../match/errors.js';
import { FileError, lineCounter } from '../../../records/format.js';

export interface SgfNode {
  line: number;
  properties: Map<string, string[]>;
}

export const SGF_START = /\(\s{0,99};\s{0,99}[A-Za-z]{1,20}\s{0,9}\[/;

/** The main line of each game tree. Text before, between and after the trees is passed over. */
export function parseSgfTrees(text: string): SgfNode[][] {
  const lineAt = lineCounter(text);
  const trees: SgfNode[][] = [];
  const start = new RegExp(SGF_START, 'g');
  for (let found = start.exec(text); found; found = start.exec(text)) {
    const nodes: SgfNode[] = [];
    start.lastIndex = readTree(text, found.index, nodes, lineAt);
    trees.push(nodes);
  }
  return trees;
}

function readTree(
  text: string,
  from: number,
  nodes: SgfNode[],
  lineAt: (offset: number) => number,
) {
  const token = /\s*(?:([();[])|([A-Za-z]+)|(\S))/y;
  let depth = 0;
  let onMainLine = true;
  let values: string[] | undefined;
  token.lastIndex = from;
  for (let found = token.exec(text); found; found = token.exec(text)) {
    const [, mark, name, stray] = found;
    const line = lineAt(token.lastIndex);
    if (stray || (mark === '[' && !values)) {
      throw new FileError(line, `${quote(stray ?? mark)} does not belong here.`);
    } else if (name) {
      const properties = onMainLine ? nodes.at(-1)?.properties : undefined;
      values = properties?.get(name.toUpperCase()) ?? [];
      properties?.set(name.toUpperCase(), values);
    } else if (mark === '[') {
      const end = closingBracket(text, token.lastIndex);
      if (end < 0) throw new FileError(line, 'a "[" is never closed.');
      values!.push(text.slice(token.lastIndex, end).replace(/\\(?:\n|(.))/gs, '$1'));
      token.lastIndex = end + 1;
    } else {
      values = undefined;
      if (mark === ';' && onMainLine) nodes.push({ line, properties: new Map() });
      if (mark === '(') depth++;
      if (mark === ')') onMainLine = false;
      if (mark === ')' && --depth === 0) return token.lastIndex;
    }
  }
  throw new FileError(
    lineAt(text.trimEnd().length),
    'it ends in the middle of a game: a ")" is missing.',
  );
}

function closingBracket(text: string, from: number): number {
  for (let at = from; at < text.length; at += text[at] === '\\' ? 2 : 1) {
    if (text[at] === ']') return at;
  }
  return -1;
}

export function sgfProperty(name: string, ...values: (string | number)[]): string {
  return name + values.map((value) => `[${String(value).replace(/[\\\]]/g, '\\$&')}]`).join('');
}
