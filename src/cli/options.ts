import { checkGivenOptions } from '../games/options.js';
import { messageOf } from '../match/errors.js';
import type { GameInfo, GameOptions } from '../match/game.js';
import { withDefaults } from '../match/with-defaults.js';
import { UsageError } from './command.js';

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
