import type { Analyst } from '../match/analyst.js';
import type { Game } from '../match/game.js';

/** The game's own analyst, or the search that suits it. Keep it for the match: it reuses its work. */
export async function analystFor<State>(game: Game<State>): Promise<Analyst<State>> {
  if (game.analyst) return game.analyst();
  const treeSearch = async () => new (await import('./general-analyst.js')).GeneralAnalyst(game);
  if (game.roles.length !== 2 || !(game.evaluate || game.fastForm)) return treeSearch();
  return new (await import('./alpha-beta/analyst.js')).AlphaBetaAnalyst(game, treeSearch);
}
