// Fields that hold a number of things, as the pits of mancala do.
import type { Evidence } from '../drawing.js';
import { indexOf, type Fields } from '../fields/fields.js';

/** Labels such as `s0`, `s1` and `s12`: many numbers, all after the same letters. */
export function isCount(labels: string[]): boolean {
  const kinds = [...new Set(labels)];
  const prefixes = new Set(kinds.map((label) => /^(\D*)(0|[1-9]\d*)$/.exec(label)?.[1]));
  const [prefix] = prefixes;
  const isFromZero = kinds.includes(`${prefix}0`) && kinds.includes(`${prefix}1`);
  return kinds.length > 5 && prefixes.size === 1 && prefix !== undefined && isFromZero;
}

/** By field, its owner, where fixed facts pair each with one role. */
export function findPitOwners(fields: Fields, { sample, fixed }: Evidence): Map<number, string> {
  const owners = new Map<number, string>();
  for (const { values } of fixed(2, 2).flat()) {
    const roleAt = values.findIndex((symbol) => sample.roles.includes(symbol));
    const spot = roleAt < 0 ? undefined : fields.spotAt(values, 1 - roleAt);
    if (!spot) continue;
    const field = indexOf(fields.frame, spot);
    if ((owners.get(field) ?? values[roleAt]) !== values[roleAt]) return new Map();
    owners.set(field, values[roleAt]);
  }
  return owners;
}
