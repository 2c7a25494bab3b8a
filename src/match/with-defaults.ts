import type { GameInfo, GameOptions, OptionSpec } from './game.js';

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
