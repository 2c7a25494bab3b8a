import type { Dice } from './dice.js';
import { quote } from './errors.js';
import type { GameInfo, GameOptions } from './game.js';
import type { RecordOptions } from './record.js';
import { freshSeed } from './seed.js';

export interface MatchOptions extends GameOptions {
  /** Decides the dice. Default: 128 bits from `crypto`. */
  seed?: number | string;
  /** The players' names, in role order or by role. */
  names?: readonly string[] | Readonly<Record<string, string>>;
  /** Plays a role's only legal action for it. */
  automove?: boolean;
  /** Like `5+3` or `10 delay 12`. It runs while `playMatch` waits for a player. */
  clock?: string;
  /** The host's own dice; with `manual`, the match waits for `roll(outcome)` or `startDice()`. */
  dice?: Dice | 'manual';
}

/** The options as a record keeps them: plain data, with the seed and the names filled in. */
export function settleOptions(
  game: GameInfo,
  options: MatchOptions,
): RecordOptions & { seed: string; names: Record<string, string> } {
  const { seed = freshSeed(), names = [], ...rest } = options;
  delete rest.dice;
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new Error(`A seed is a number or a string, not ${quote(seed)}.`);
  }
  const given = new Map<string, unknown>(Object.entries(names ?? []));
  const named = game.roles
    .map((role, index) => [role, given.get(Array.isArray(names) ? String(index) : role)])
    .filter(([, name]) => typeof name === 'string' && name !== '');
  return { ...rest, seed: String(seed), names: Object.freeze(Object.fromEntries(named)) };
}
