import { quote } from '../match/errors.js';
import type { Game } from '../match/game.js';

export function checkShape(source: unknown): Game {
  if (typeof source !== 'object' || source === null) {
    throw new Error(`A game is a built-in id, { gdl: text } or a Game, not ${quote(source)}.`);
  }
  const game = source as Game;
  if (typeof game.id !== 'string') throw new Error('The game has no "id".');
  const { roles } = game;
  if (!Array.isArray(roles) || roles.length === 0 || roles.some((r) => typeof r !== 'string')) {
    throw new Error(`The game ${quote(game.id)} needs "roles": a list of names.`);
  }
  if (new Set(roles).size < roles.length) {
    throw new Error(`The game ${quote(game.id)} lists a role twice.`);
  }
  for (const member of ['initial', 'legal', 'next', 'scores'] as const) {
    if (typeof game[member] !== 'function') {
      throw new Error(`The game ${quote(game.id)} has no function "${member}".`);
    }
  }
  return game;
}
