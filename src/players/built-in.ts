import { LEVELS, readLevel } from '../search/analyst.js';
import { quote } from '../match/errors.js';
import { computerPlayer, type ComputerOptions } from './computer.js';
import { readPlayerWord } from './player-word.js';
import type { Player } from './player.js';
import { legalPlayer, randomPlayer } from './simple.js';

/** `legal`, `random`, `computer` or `computer:LEVEL`. */
export function builtInPlayer(word: string, options: Omit<ComputerOptions, 'level'> = {}): Player {
  const { name, argument } = readPlayerWord(word);
  if (name === 'computer')
    return computerPlayer({ ...options, level: readLevel(argument ?? 'expert') });
  if (name === 'legal' && argument === undefined) return legalPlayer();
  if (name === 'random' && argument === undefined) return randomPlayer({ seed: options.seed });
  throw new Error(
    `There is no player ${quote(word)}; the built-in ones are legal, random, computer ` +
      `and computer:LEVEL (${LEVELS.join(', ')}).`,
  );
}
