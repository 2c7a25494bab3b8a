import type { Mirror } from '../../match/mirror.js';
import { loadRules, type Rules } from '../session/match-host.js';

/**
 * Gives a match that came from elsewhere the page's own rules, if it is of that game. Only the
 * element's attributes can bring in code; a server or a file never does.
 */
export async function lendRules(
  table: Pick<Mirror, 'now' | 'adoptRules'>,
  named?: Rules,
): Promise<Rules> {
  const { id, gdl } = table.now.info;
  if (gdl !== undefined) return { gdl };
  const game = named && ('module' in named || 'own' in named) && (await loadRules(named));
  if (!game || game.id !== id) return { id };
  table.adoptRules(game);
  return named;
}
