import type { Program } from '../rules/program.js';
import type { Rule } from '../rules/rule.js';
import { isInteger, symbolsOf } from '../syntax/term.js';

/** Puts the symbols of an axis in order, and fills the gaps that a sample left. */
export function orderOn(program: Program, symbols: Set<string>): string[] {
  const values = withUnseen(program, [...symbols]);
  if (values.every(isInteger)) {
    const numbers = values.map(Number).sort((a, b) => a - b);
    const span = numbers[numbers.length - 1] - numbers[0] + 1;
    if (span > 2 * numbers.length) return values.sort((a, b) => Number(a) - Number(b));
    return Array.from({ length: span }, (_, at) => String(numbers[0] + at));
  }
  for (const chain of chainsOf(program)) {
    const places = values.map((value) => chain.indexOf(value));
    if (!places.includes(-1)) return chain.slice(Math.min(...places), Math.max(...places) + 1);
  }
  const written = program.rules.flatMap(({ head }) => symbolsOf(head));
  return [...new Set([...written, ...values])].filter((symbol) => values.includes(symbol));
}

/** A short sample may miss the rim of a board; a list such as `(index 1) … (index 8)` has it. */
function withUnseen({ relations }: Program, seen: string[]): string[] {
  const lists = [...relations.values()]
    .filter(({ rules }) => rules.every(({ head, body }) => head.length === 2 && body.length === 0))
    .map(({ rules }) => rules.map(({ head }) => String(head[1])))
    .filter(
      (list) => list.length <= seen.length + 2 && seen.every((symbol) => list.includes(symbol)),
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
