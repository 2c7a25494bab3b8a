import { GAME_IDS, loadGame } from './registry.js';
import { messageOf } from '../match/errors.js';
import type { Game } from '../match/game.js';

/** A game, named in a way that can cross to a worker. `module` is an absolute URL. */
export type GameSource = { id: string } | { gdl: string } | { module: string };

export async function loadSource(source: GameSource): Promise<Game> {
  if ('module' in source) return importGame(source.module);
  return loadGame('id' in source ? source.id : source);
}

/** None for a game that was passed as an object, which cannot cross. */
export async function sourceOf(game: Game): Promise<GameSource | undefined> {
  const { id, gdl } = game;
  if (gdl !== undefined) return { gdl };
  return GAME_IDS.includes(id) && game === (await loadGame(id)) ? { id } : undefined;
}

async function importGame(url: string): Promise<Game> {
  try {
    const { default: game } = await import(/* @vite-ignore */ /* webpackIgnore: true */ url);
    if (typeof game !== 'object') throw new Error('its default export is not a Game.');
    return await loadGame(game as Game);
  } catch (cause) {
    throw new Error(`The module ${url} failed: ${messageOf(cause)}`, { cause });
  }
}
