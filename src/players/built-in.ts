import { LEVELS, readLevel } from '../search/analyst.js';
import { quote } from '../match/errors.js';
import { computerPlayer, type ComputerOptions } from './computer.js';
import type { Player } from './player.js';
import { legalPlayer, randomPlayer } from './simple.js';

/** `legal`, `random`, `computer` or `computer:LEVEL`. */
export function builtInPlayer(word: string, options: Omit<ComputerOptions, 'level'> = {}): Player {
  const [, name, level] = /^([^:]*)(?::(.*))?$/s.exec(word.toLowerCase())!;
  if (name === 'computer')
    return computerPlayer({ ...options, level: readLevel(level ?? 'expert') });
  if (word.toLowerCase() === 'legal') return legalPlayer();
  if (word.toLowerCase() === 'random') return randomPlayer({ seed: options.seed });
  throw new Error(
    `There is no player ${quote(word)}; the built-in ones are legal, random, computer ` +
      `and computer:LEVEL (${LEVELS.join(', ')}).`,
  );
}
