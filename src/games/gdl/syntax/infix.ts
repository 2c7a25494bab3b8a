import { GdlError } from '../problem.js';
import { argumentsOf, isVariable, type Sentence, type Term } from './term.js';
import { checkNesting, tokenize, type Token } from './tokens.js';

/** Heads the term for `[a,b]`. */
export const LIST = '[]';
/** Heads the term for `action :: conditions ==> effects`, which has those three arguments. */
export const OPERATION = '::';

const TOKEN = /%.*|(:-|::|==>|"[^"]*"|-?[\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*|\S)/gu;
const WORD = /^(-?[\p{L}\p{N}_]|".*")/u;

class InfixReader {
  private at = 0;
  private depth = 0;
  private blanks = 0;

  constructor(private readonly tokens: Token[]) {}

  sentences(): Sentence[] {
    const sentences: Sentence[] = [];
    while (this.at < this.tokens.length) {
      const { line, column } = this.tokens[this.at];
      sentences.push({ term: this.rule(), place: { line, column } });
      this.take('.');
    }
    return sentences;
  }

  private rule(): Term {
    const head = this.joined('|', 'or');
    if (this.take(':-')) {
      const body = this.joined('|', 'or');
      return ['<=', head, ...(body[0] === 'and' ? argumentsOf(body) : [body])];
    }
    if (!this.take('::')) return head;
    const first = this.joined('|', 'or');
    if (!this.take('==>')) return [OPERATION, head, ['and'], first];
    return [OPERATION, head, first, this.joined('&', 'and')];
  }

  private joined(operator: '|' | '&', name: string): Term {
    const parts: Term[] = [];
    do parts.push(operator === '|' ? this.joined('&', 'and') : this.unary());
    while (this.take(operator));
    return parts.length === 1 ? parts[0] : [name, ...parts];
  }

  private unary(): Term {
    checkNesting(++this.depth, this.tokens[this.at - 1]);
    const term = this.take('~') ? ['not', this.unary()] : this.primary();
    this.depth--;
    return term;
  }

  private primary(): Term {
    if (this.take('[')) return [LIST, ...this.list(']')];
    if (this.take('(')) {
      const inner = this.rule();
      if (!this.take(')')) this.fail('")"');
      return inner;
    }
    const word = this.tokens[this.at]?.text ?? '';
    if (!WORD.test(word)) this.fail('a name');
    this.at++;
    if (this.take('(')) return [word, ...this.list(')')];
    if (word === '_') return `?_${++this.blanks}`;
    return /^[\p{Lu}_]/u.test(word) ? `?${word}` : word;
  }

  private list(close: string): Term[] {
    const items: Term[] = [];
    if (this.take(close)) return items;
    do items.push(this.rule());
    while (this.take(','));
    if (!this.take(close)) this.fail(`"," or "${close}"`);
    return items;
  }

  private take(text: string): boolean {
    const found = this.tokens[this.at]?.text === text;
    if (found) this.at++;
    return found;
  }

  private fail(expected: string): never {
    const token = this.tokens[this.at];
    const found = token ? `found "${token.text}"` : 'the text ends';
    throw new GdlError(token ?? this.tokens[this.at - 1], `expected ${expected}, but ${found}.`);
  }
}

/** Reads every term of a text in the infix spelling, `mark(1,Y)`, into the same terms as KIF. */
export function parseInfix(text: string): Sentence[] {
  return new InfixReader(tokenize(text, TOKEN)).sentences();
}

function printOperand(term: Term): string {
  const loose = term[0] === 'or' || term[0] === 'and';
  return loose ? `(${printInfix(term)})` : printInfix(term);
}

export function printInfix(term: Term): string {
  if (isVariable(term)) return /^\?[\p{Lu}_]/u.test(term) ? term.slice(1) : `V_${term.slice(1)}`;
  if (typeof term === 'string') return term;
  const [head, ...parts] = term;
  if (head === '<=') {
    const body = parts.slice(1).map(printOperand).join(' & ');
    return body ? `${printInfix(parts[0])} :- ${body}` : printInfix(parts[0]);
  }
  if (head === OPERATION) {
    const [action, conditions, effects] = parts.map(printInfix);
    return `${action} :: ${conditions && `${conditions} ==> `}${effects}`;
  }
  if (head === 'not') return `~${printOperand(parts[0])}`;
  if (head === 'and') return parts.map(printOperand).join(' & ');
  if (head === 'or') return parts.map(printOperand).join(' | ');
  const inside = parts.map(printInfix).join(',');
  return head === LIST ? `[${inside}]` : `${printInfix(head)}(${inside})`;
}
