// What `match` and `tournament` share: their operands, their clocks and their log.
import { existsSync } from 'node:fs';
import { GAME_IDS, loadGame } from '../games/registry.js';
import { messageOf } from '../match/errors.js';
import type { Game, GameOptions } from '../match/game.js';
import { importGame } from '../net/ggp/game-source.js';
import type { Entrant, ManagerOptions } from '../net/ggp/manager.js';
import { checkStrategy } from '../net/ggp/strategy/file.js';
import { scriptAt } from '../net/ggp/strategy/load.js';
import { UsageError, type OptionValues, type Output } from './command.js';
import { moduleOf } from './files.js';
import { memoryOption, numberOption, readOptionFlags } from './options.js';
import { readRulesheet, sampleNamed, SAMPLES_USAGE } from './samples.js';
import { oneLine } from './terminal.js';

export const CONTEST_USAGE = `RULES is a GDL rulesheet, a game's .js module, a built-in game's id, or a sample:
${SAMPLES_USAGE}.
A PLAYER is a GGP player's URL, legal, random, computer, computer:LEVEL, or a .js strategy: a
script for Stanford's course, or a module that exports a Player. NAME=PLAYER gives it a name.
An illegal, late or missing move is replaced by a random one, and recorded.

  --start-clock N   seconds to get ready (default 10)
  --play-clock N    seconds for a move (default 5)
  --grace N         seconds past a clock for which an answer still counts (default 0)
  --option K=V      one of the game's options, such as size=9; may be repeated
  --memory MB       the memory of each strategy file (default 1024)
  --seed N          for the dice and the built-in players
  --verbose         log every message to a URL, and its reply`;

export const CONTEST_OPTIONS = {
  'start-clock': { type: 'string' },
  'play-clock': { type: 'string' },
  grace: { type: 'string' },
  option: { type: 'string', multiple: true },
  memory: { type: 'string' },
  seed: { type: 'string' },
  verbose: { type: 'boolean' },
} as const;

/** Where a built-in game and a sample have one name, the sample is for those who need its rules. */
export async function openRules(operand: string, entrants: readonly Entrant[]): Promise<Game> {
  const module = moduleOf(operand);
  if (module) return importGame(module);
  if (GAME_IDS.includes(operand) && !existsSync(operand)) {
    const needs = await Promise.all(entrants.map(needsRulesheet));
    if (!(needs.includes(true) && sampleNamed(operand))) return loadGame(operand);
  }
  return loadGame({ gdl: await readRulesheet(operand) }).catch((cause) => {
    throw new Error(`${operand}: ${messageOf(cause)}`, { cause });
  });
}

const needsRulesheet = async ({ player }: Entrant) =>
  player instanceof URL
    ? (await scriptAt(player.href)) !== undefined
    : /^https?:/i.test(`${player}`);

/** Each option must suit every game. */
export const gameOptionsFor = (games: readonly Game[], { option }: OptionValues): GameOptions =>
  games.map((game) => readOptionFlags(game, option as string[] | undefined))[0];

export async function readEntrants(operands: string[], { strategyMegabytes }: ManagerOptions) {
  const entrants: Entrant[] = [];
  for (const operand of operands) {
    const [, name, word] = /^(?:([^=:/]+)=)?(.*)$/s.exec(operand)!;
    const module = moduleOf(word);
    if (module) await checkStrategy(module, strategyMegabytes);
    const isAddress = /^[\w.-]+:\d+$/.test(word) && !/^computer:/i.test(word);
    entrants.push({
      name: oneLine(name ?? word),
      player: module ?? (isAddress ? `http://${word}` : word),
    });
  }
  return entrants;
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
    strategyMegabytes: memoryOption(options),
    seed: numberOption(options, 'seed'),
    onMessage(role, direction, text) {
      if (options.verbose)
        output.error(oneLine(`${direction === 'sent' ? 'to' : 'from'} ${role}: ${text}`));
    },
  };
}
