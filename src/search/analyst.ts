import type { Analyst } from '../match/analyst.js';
import type { Game } from '../match/game.js';

/** The game's own analyst, or the general search. Keep it for the match: it reuses its work. */
export async function analystFor<State>(game: Game<State>): Promise<Analyst<State>> {
  if (game.analyst) return game.analyst();
  const { GeneralAnalyst } = await import('./general-analyst.js');
  return new GeneralAnalyst(game);
}
