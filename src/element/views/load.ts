import type { MatchSnapshot } from '../../match/snapshot.js';
import { LOOKS } from './grid/looks/load.js';
import { OWN_VIEWS } from './registry.js';
import type { ViewFactory } from './view.js';

/** A game's own drawing, else its own view, else its board as a grid, else a list. */
export async function loadView({ info, rules, board }: MatchSnapshot): Promise<ViewFactory> {
  const load = rules?.draw ? () => import('./own/view.js') : OWN_VIEWS.get(info.id)?.load;
  if (load || !board) return (await (load?.() ?? import('./list/view.js'))).default;
  const [grid] = await Promise.all([import('./grid/view.js'), LOOKS[board.look!]?.()]);
  await grid.prepare(board);
  return grid.default;
}
