import { GAME_IDS, loadGame } from '../../games/registry.js';
import { loadSource, type GameSource } from '../../games/source.js';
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
export async function sourceOf(game: Game): Promise<GameSource> {
  const { id, gdl } = game;
  if (modules.has(game)) return { module: modules.get(game)! };
  if (gdl !== undefined) return { gdl };
  if (GAME_IDS.includes(id) && (await loadGame(id)) === game) return { id };
  throw new Error(`A strategy's process cannot load ${quote(id)}; open that game with importGame.`);
}
