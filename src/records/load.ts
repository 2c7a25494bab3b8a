import type { Game } from '../match/game.js';
import type { Match } from '../match/match.js';
import { loadRecord } from './own-record.js';

/** Opens a saved match. It never imports code: a game of your own is passed as `game`. */
export async function loadMatch(
  file: string | ArrayBuffer | Uint8Array,
  { game }: { game?: Game } = {},
): Promise<Match> {
  return loadRecord(typeof file === 'string' ? file : new TextDecoder().decode(file), game);
}
