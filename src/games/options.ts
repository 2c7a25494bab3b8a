import { quote } from '../match/errors.js';
import type { GameInfo } from '../match/game.js';
import { SHORT_FORMS } from './registry.js';

/** For options that someone wrote for this very game, where an unknown name is a slip. */
export function checkGivenOptions(game: GameInfo, options: object): void {
  const declared = Object.keys(game.options ?? {});
  const allowed = [...declared, ...SHORT_FORMS, 'position'];
  const unknown = Object.keys(options).find((name) => !allowed.includes(name));
  if (unknown === undefined) return;
  const instead = declared.length > 0 ? `its options are ${declared.join(', ')}` : 'it has none';
  throw new Error(`The game ${game.id} has no option ${quote(unknown)}; ${instead}.`);
}
