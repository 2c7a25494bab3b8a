// The values of a command's options, read and checked.
import { checkGivenOptions } from '../games/options.js';
import { messageOf } from '../match/errors.js';
import type { GameInfo, GameOptions } from '../match/game.js';
import { withDefaults } from '../match/with-defaults.js';
import { UsageError, type OptionValues } from './command.js';

/** A thread needs about half of this for itself and the rules. */
const LEAST_MEGABYTES = 64;

export function numberOption(options: OptionValues, name: string): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  const number = String(text).trim() === '' ? NaN : Number(text);
  if (number >= 0 && number < Infinity) return number;
  throw new UsageError(`--${name} takes a number from 0 up, not "${text}".`);
}

export function countOption(options: OptionValues, name: string): number | undefined {
  const count = numberOption(options, name);
  if (count === undefined || (Number.isInteger(count) && count >= 1)) return count;
  throw new UsageError(`--${name} takes a whole number from 1 up.`);
}

export function portOption(options: OptionValues): number | undefined {
  const port = numberOption(options, 'port');
  if (port === undefined || (Number.isInteger(port) && port < 2 ** 16)) return port;
  throw new UsageError('--port takes a whole number up to 65535.');
}

export function memoryOption(options: OptionValues): number | undefined {
  const megabytes = numberOption(options, 'memory');
  if (megabytes === undefined || megabytes >= LEAST_MEGABYTES) return megabytes;
  throw new UsageError(`--memory takes megabytes, from ${LEAST_MEGABYTES} up.`);
}

/** Reads the values of `--option NAME=VALUE` for a game. A value is JSON, or else plain text. */
export function readOptionFlags(game: GameInfo, flags: readonly string[] = []): GameOptions {
  const entries = flags.map((flag) => {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(flag) ?? [];
    if (!name) throw new UsageError(`--option takes NAME=VALUE, not "${flag}".`);
    const isText = name === 'position' || typeof game.options?.[name]?.default === 'string';
    return [name, isText ? text : valueOf(text)];
  });
  const options = Object.fromEntries(entries);
  try {
    checkGivenOptions(game, options);
    withDefaults(game, options);
  } catch (cause) {
    throw new UsageError(messageOf(cause), { cause });
  }
  return options;
}

function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
