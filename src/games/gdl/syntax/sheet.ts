import { OPERATION, parseInfix, printInfix } from './infix.js';
import { parseKif, printKif } from './kif.js';
import type { Sentence, Term } from './term.js';

export type Dialect = 'kif' | 'infix' | 'operations';

/** A rulesheet as it was written. */
export interface Sheet {
  dialect: Dialect;
  sentences: Sentence[];
}

export interface Spelling {
  parse(text: string): Sentence[];
  print(term: Term): string;
}

export const spellingOf = (dialect: Dialect): Spelling =>
  dialect === 'kif'
    ? { parse: parseKif, print: printKif }
    : { parse: parseInfix, print: printInfix };

const MARKDOWN_FENCE = /^```.*/gm;

/** Blanks a title above the rules: lines of prose, which can be neither a fact nor a comment. */
function withoutTitle(text: string): string {
  const firstRule = text.search(/^[ \t]*(\(|[a-z]\w*(\(|[ \t]*(:[-:]|$))|(ROLE|Role)\()/m);
  if (firstRule <= 0) return text;
  const title = text.slice(0, firstRule);
  if (/^[^;%\r\n]*(:-|::|\(<=|\(role )/m.test(title)) return text;
  return title.replace(/[^\r\n]+/g, '') + text.slice(firstRule);
}

/** Where a role is `random`, that word is a keyword, and so may have any letter case. */
function withPlainChance(sentences: Sentence[]): Sentence[] {
  if (!sentences.some(({ term }) => /^role,random$/i.test(String(term)))) return sentences;
  const plain = (term: Term): Term =>
    typeof term === 'string' ? term.replace(/^random$/i, 'random') : term.map(plain);
  return sentences.map(({ term, place }) => ({ term: plain(term), place }));
}

/** Reads a rulesheet in any of the three spellings, which it tells apart by content. */
export function parseSheet(source: string): Sheet {
  const text = withoutTitle(source.replace(/^\uFEFF/, '').replace(MARKDOWN_FENCE, ''));
  const code = text.replace(/[;%].*/g, '');
  if (code.trimStart().startsWith('(') || /\(\s*<=/.test(code)) {
    return { dialect: 'kif', sentences: withPlainChance(parseKif(text)) };
  }
  const sentences = parseInfix(text);
  const hasOperations = sentences.some(({ term }) => term[0] === OPERATION);
  return { dialect: hasOperations ? 'operations' : 'infix', sentences };
}
