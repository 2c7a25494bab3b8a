import { messageOf } from '../match/errors.js';
import { standingEvents } from '../match/events.js';
import { FileError } from './format.js';
import type { Game } from '../match/game.js';
import { Match } from '../match/match.js';
import type { RecordOptions } from '../match/record.js';

export interface WrittenMove {
  text: string;
  line: number;
  comment?: string;
}

/** Plays a game in which roles take turns. Lists of moves may leave out the forced passes. */
export function playMoves(
  game: Game,
  options: RecordOptions,
  moves: readonly WrittenMove[],
): Match {
  const match = new Match(game, options);
  for (const { text, line, comment } of moves) {
    try {
      const [first] = match.toAct;
      if (first && !/^p[as]/.test(text) && match.legal(first).join() === 'pass')
        match.act(first, 'pass');
      match.apply({ role: match.toAct[0] ?? game.roles[0], action: text, comment });
    } catch (error) {
      throw new FileError(line, `${text}: ${messageOf(error)}`);
    }
  }
  return match;
}

export function movesOf(match: Match) {
  return standingEvents(match.events).filter((event) => event.type === 'move');
}

/** The position that a match began from, unless that is the game's usual one. */
export function setupOf(match: Match): string | undefined {
  const { position } = match.at(0);
  return position === new Match(match.game).position ? undefined : position;
}
