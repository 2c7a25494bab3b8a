import { freshSeed, type Dice } from './dice.js';
import { quote } from './errors.js';
import type { GameInfo, GameOptions, OptionSpec } from './game.js';
import type { RecordOptions } from './record.js';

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

/** Fills in each option that the game declares, and throws at a value outside its range. */
export function withDefaults(game: GameInfo, options: GameOptions): GameOptions {
  const declared = Object.entries(game.options ?? {}).map(([name, spec]) => {
    const value = options[name] ?? spec.default;
    const range = rangeMissed(spec, value);
    if (!range) return [name, value];
    throw new RangeError(`The option ${name} of ${game.id} must be ${range}, not ${show(value)}.`);
  });
  return { ...options, ...Object.fromEntries(declared) };
}

const show = (value: unknown) => String(JSON.stringify(value)).slice(0, 60);

function rangeMissed({ default: usual, values, min, max }: OptionSpec, value: unknown) {
  if (values) {
    const listed = values.some((one) => JSON.stringify(one) === JSON.stringify(value));
    return !listed && `one of ${values.map(show).join(', ')}`;
  }
  if (typeof usual === 'number') {
    const fits = Number.isFinite(value) && !(Number(value) < min! || Number(value) > max!);
    const bounds = [min !== undefined && `from ${min}`, max !== undefined && `up to ${max}`];
    return !fits && ['a number', ...bounds.filter(Boolean)].join(' ');
  }
  const kind = { boolean: 'true or false', string: 'text' }[typeof usual as string];
  return typeof value !== typeof usual && kind;
}
