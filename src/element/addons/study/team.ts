import { GAME_IDS, loadGame } from '../../../games/registry.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import { Team } from '../../../worker/team.js';

/** Only for a built-in game with an engine of its own: a general search learns from its last answer. */
export async function teamFor({ info: { id }, rules }: MatchSnapshot): Promise<Team | undefined> {
  const fits = rules?.analyst && GAME_IDS.includes(id) && rules === (await loadGame(id));
  return fits ? new Team({ id }) : undefined;
}
