import { GAME_IDS, loadGame } from '../games/registry.js';
import { quote } from '../match/errors.js';
import type { Game } from '../match/game.js';
import { Match } from '../match/match.js';
import { parseRecord } from '../match/parse-record.js';
import type { GameName } from '../match/record.js';

/** Replays what `Match.save` wrote. A game that is neither built in nor GDL must be given. */
export async function loadRecord(text: string, given?: Game, dice?: 'manual'): Promise<Match> {
  const { game: name, options, log } = parseRecord(text);
  return Match.replay(await findGame(name, given), { ...options, dice }, log);
}

async function findGame(name: GameName, given?: Game): Promise<Game> {
  if ('gdl' in name) return given?.gdl === name.gdl ? given : loadGame({ gdl: name.gdl });
  if (given?.id !== name.id && !GAME_IDS.includes(name.id)) {
    const instead = given ? `, not of ${quote(given.id)}` : '';
    throw new Error(`This is a record of ${quote(name.id)}${instead}: pass that game as { game }.`);
  }
  const game = given?.id === name.id ? given : await loadGame(name.id);
  if ((game.version ?? 1) !== (name.version ?? 1)) {
    throw new Error(
      `The record needs version ${name.version ?? 1} of ${quote(name.id)}, ` +
        `and this is version ${game.version ?? 1}.`,
    );
  }
  return game;
}
