import { quote } from '../match/errors.js';
import type { Match } from '../match/match.js';
import { formatsOf } from './formats.js';

/** Writes a match as `json`, which is its own record, or in one of its game's other formats. */
export async function exportMatch<State>(match: Match<State>, format: string): Promise<string> {
  const name = String(format).trim().toLowerCase();
  if (name === 'json') return match.save();
  const formats = await formatsOf(match.game);
  const found = formats.find((known) => known.name === name);
  if (found) return found.write(match);
  const names = ['json', ...formats.map((known) => known.name)].join(', ');
  throw new Error(
    `A match of ${match.game.id} cannot be written as ${quote(format)}; its formats are ${names}.`,
  );
}
