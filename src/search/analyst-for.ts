import type { Analyst } from './analyst.js';
import type { Game } from '../match/game.js';

/** Alpha-beta takes such a game, and values an action by the lead that it gives, not by the score. */
const isSearchedForLead = <State>(game: Game<State>): boolean =>
  game.roles.length === 2 && Boolean(game.evaluate ?? game.fastForm);

/** The game's own analyst, or the search that suits it. Keep it for the match: it reuses its work. */
export async function analystFor<State>(game: Game<State>): Promise<Analyst<State>> {
  if (game.analyst) return game.analyst();
  if (game.observe) return new (await import('./hidden/analyst.js')).HiddenAnalyst(game);
  const treeSearch = async () => new (await import('./general-analyst.js')).GeneralAnalyst(game);
  if (!isSearchedForLead(game)) return treeSearch();
  return new (await import('./alpha-beta/analyst.js')).AlphaBetaAnalyst(game, treeSearch);
}
