import { GAME_IDS, loadGame } from '../games/registry.js';
import type { Format } from './format.js';
import type { Game } from '../match/game.js';
import { MOVE_LISTS } from './move-list.js';
import { PDN } from './pdn.js';

/** Formats that need nothing of a game but its actions. */
const PLAIN_FORMATS = [PDN, ...MOVE_LISTS];

export async function formatsOf(game: Game): Promise<Format[]> {
  const own = (await game.formats?.()) ?? [];
  return [...own, ...PLAIN_FORMATS.filter((format) => format.game === game.id)];
}

/** Tries the given game first, and loads a built-in one only when its turn comes. */
export async function recognise(text: string, given?: Game): Promise<[Format, Game] | undefined> {
  const structuredFirst = GAME_IDS.toSorted((a, b) => rank(a) - rank(b));
  for (const source of given ? [given, ...structuredFirst] : structuredFirst) {
    const game = await loadGame(source);
    const format = (await formatsOf(game)).find((known) => known.recognises(text));
    if (format) return [format, game];
  }
  return undefined;
}

/** A bare list of moves is the easiest to see where there is none, so it is tried last. */
function rank(id: string): number {
  return PLAIN_FORMATS.findIndex((format) => format.game === id);
}
