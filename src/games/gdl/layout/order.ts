import type { Program } from '../rules/program.js';
import { isInteger, symbolsOf } from '../syntax/term.js';

/** Puts the symbols of an axis in order, and fills the gaps that a sample left. */
export function orderOn(program: Program, symbols: Set<string>): string[] {
  const values = [...symbols];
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
  return [...new Set([...written, ...values])].filter((symbol) => symbols.has(symbol));
}

/** The rows of symbols that successor relations spell out, such as `(after a b) (after b c)`. */
function* chainsOf({ relations }: Program): Generator<string[]> {
  for (const [key, { rules }] of relations) {
    if (!key.endsWith('/2') || rules.some(({ body }) => body.length > 0)) continue;
    const successors = new Map(rules.map(({ head }) => [String(head[1]), String(head[2])]));
    const followers = new Set(successors.values());
    if (successors.size < rules.length || followers.size < rules.length) continue;
    for (const first of successors.keys()) {
      if (followers.has(first)) continue;
      const chain = [first];
      for (let next; (next = successors.get(chain[chain.length - 1]));) chain.push(next);
      yield chain;
    }
  }
}
