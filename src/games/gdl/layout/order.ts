import type { Program } from '../rules/program.js';
import type { Rule } from '../rules/rule.js';
import { isInteger, symbolsOf } from '../syntax/term.js';

/** Puts the symbols of an axis in order, and fills the gaps that a sample left. */
export function orderOn(program: Program, symbols: Iterable<string>): string[] {
  const values = [...symbols];
  if (values.every(isInteger)) {
    const numbers = values.map(Number).sort((a, b) => a - b);
    const span = numbers[numbers.length - 1] - numbers[0] + 1;
    const isPadded = values.some((value) => String(Number(value)) !== value);
    if (isPadded || span > 2 * numbers.length) return values.sort((a, b) => Number(a) - Number(b));
    return Array.from({ length: span }, (_, at) => String(numbers[0] + at));
  }
  return chainThrough(program, values) ?? alongForks(program, values) ?? asWritten(program, values);
}

/** The part of a successor relation that reaches from the first of the symbols to the last. */
export function chainThrough(program: Program, symbols: string[]): string[] | undefined {
  for (const chain of chainsOf(program)) {
    const places = symbols.map((symbol) => chain.indexOf(symbol));
    if (!places.includes(-1)) return chain.slice(Math.min(...places), Math.max(...places) + 1);
  }
  return undefined;
}

/** An order that agrees with a relation in which a symbol may have two successors. */
function alongForks({ relations }: Program, symbols: string[]): string[] | undefined {
  for (const rules of successorCandidates(relations)) {
    const pairs = rules.map(({ head }) => head.slice(-2).map(String));
    const order: string[] = [];
    const met = new Set<string>();
    const visit = (symbol: string) => {
      if (met.has(symbol) || !symbols.includes(symbol)) return;
      met.add(symbol);
      for (const [from, to] of pairs) if (from === symbol) visit(to);
      order.unshift(symbol);
    };
    visit(pairs[0][0]);
    if (order.length === symbols.length) return order;
  }
  return undefined;
}

/** In the order in which the sheet first names them. */
export function asWritten({ rules }: Program, symbols: string[]): string[] {
  const written = rules.flatMap(({ head }) => symbolsOf(head));
  return [...new Set([...written, ...symbols])].filter((symbol) => symbols.includes(symbol));
}

/** A short sample may miss a part of a board; a list such as `(index 1) … (index 8)` has it. */
export function withUnseen({ relations }: Program, seen: string[], mostUnseen: number): string[] {
  const lists = [...relations.values()]
    .filter(({ rules }) => rules.every(({ head, body }) => head.length === 2 && body.length === 0))
    .map(({ rules }) => rules.map(({ head }) => String(head[1])))
    .filter(
      (list) =>
        list.length <= seen.length + mostUnseen && seen.every((symbol) => list.includes(symbol)),
    );
  return lists.sort((a, b) => a.length - b.length)[0] ?? seen;
}

/** The rows of symbols that successor relations spell out, such as `(after a b) (after b c)`. */
function* chainsOf({ relations }: Program): Generator<string[]> {
  for (const rules of successorCandidates(relations)) {
    const successors = new Map(rules.map(({ head }) => [String(head.at(-2)), String(head.at(-1))]));
    const followers = new Set(successors.values());
    if (successors.size < rules.length || followers.size < rules.length) continue;
    const starts = [...successors.keys()].filter((symbol) => !followers.has(symbol));
    // A board that wraps around starts where the sheet does.
    for (const first of starts.length > 0 ? starts : [...successors.keys()].slice(0, 1)) {
      const chain = [first];
      for (let next = successors.get(first); next && next !== first; next = successors.get(next))
        chain.push(next);
      yield chain;
    }
  }
}

/** The facts of each relation, in groups that differ only in their last two arguments. */
function successorCandidates(relations: Program['relations']): Iterable<Rule[]> {
  const groups = new Map<string, Rule[]>();
  for (const rule of [...relations.values()].flatMap(({ rules }) => rules)) {
    if (rule.head.length < 3 || rule.body.length > 0) continue;
    const key = rule.head.slice(0, -2).join(' ');
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(rule);
  }
  return groups.values();
}
