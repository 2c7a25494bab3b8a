// What `match` and `tournament` share: their operands, their clocks and their log.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GAME_IDS, loadGame } from '../games/registry.js';
import { messageOf } from '../match/errors.js';
import type { Game } from '../match/game.js';
import type { Entrant, ManagerOptions } from '../net/ggp/manager.js';
import { importPlayer } from '../net/ggp/strategies.js';
import { numberOption, UsageError, type OptionValues, type Output } from './command.js';
import { readText } from './read-text.js';
import { oneLine } from './terminal.js';

export const CONTEST_USAGE = `RULES is a GDL rulesheet, or a built-in game's id. A PLAYER is a GGP player's URL, legal, random,
computer, computer:LEVEL, or a .js module that exports a Player; NAME=PLAYER gives it a name.
An illegal, late or missing move is replaced by a random one, and recorded.

  --start-clock N   seconds to get ready (default 10)
  --play-clock N    seconds for a move (default 5)
  --grace N         seconds past a clock for which an answer still counts (default 0)
  --seed N          for the dice and the built-in players
  --verbose         log every message to a URL, and its reply`;

export const CONTEST_OPTIONS = {
  'start-clock': { type: 'string' },
  'play-clock': { type: 'string' },
  grace: { type: 'string' },
  seed: { type: 'string' },
  verbose: { type: 'boolean' },
} as const;

export async function openRules(operand: string): Promise<Game> {
  if (GAME_IDS.includes(operand) && !existsSync(operand)) return loadGame(operand);
  return loadGame({ gdl: await readText(operand) }).catch((cause) => {
    throw new Error(`${operand}: ${messageOf(cause)}`, { cause });
  });
}

/** The URL of a player's module, if the word names one. */
export const moduleOf = (word: string) =>
  /\.[cm]?js$/i.test(word) && !/^https?:/i.test(word) ? pathToFileURL(resolve(word)) : undefined;

export async function readEntrant(operand: string): Promise<Entrant> {
  const [, name, word] = /^(?:([^=:/]+)=)?(.*)$/s.exec(operand)!;
  const module = moduleOf(word);
  const address = /^[\w.-]+:\d+$/.test(word) && !/^computer:/i.test(word) ? `http://${word}` : word;
  return {
    name: oneLine(name ?? word),
    player: module ? await importPlayer(module.href) : address,
  };
}

export function contestSettings(options: OptionValues, output: Output): ManagerOptions {
  const clock = (name: string) => {
    const seconds = numberOption(options, name);
    if (seconds === 0) throw new UsageError(`--${name} must be more than 0.`);
    return seconds;
  };
  return {
    startClock: clock('start-clock'),
    playClock: clock('play-clock'),
    grace: numberOption(options, 'grace'),
    seed: numberOption(options, 'seed'),
    onMessage(role, direction, text) {
      if (options.verbose)
        output.error(oneLine(`${direction === 'sent' ? 'to' : 'from'} ${role}: ${text}`));
    },
  };
}
