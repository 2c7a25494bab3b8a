import { loadSource, sourceOf, type GameSource } from '../../games/source.js';
import { quote } from '../../match/errors.js';
import type { Game } from '../../match/game.js';

const modules = new WeakMap<Game, string>();

/** Imports a game's module, and remembers where it came from. */
export async function importGame(url: URL): Promise<Game> {
  const game = await loadSource({ module: url.href });
  modules.set(game, url.href);
  return game;
}

export const moduleOfGame = (game: Game): string | undefined => modules.get(game);

/** How another thread can load the same game. */
export async function requireSource(game: Game): Promise<GameSource> {
  const module = modules.get(game);
  const source = module ? { module } : await sourceOf(game);
  if (source) return source;
  throw new Error(
    `A strategy's process cannot load ${quote(game.id)}; open that game with importGame.`,
  );
}
