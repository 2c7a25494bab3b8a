import type { MatchSnapshot } from '../../match/snapshot.js';
import type { ViewFactory } from './view.js';

interface ViewEntry {
  fits(snapshot: MatchSnapshot): boolean;
  load(): Promise<{ default: ViewFactory }>;
}

/** A match gets the first view that fits it, loaded on demand. */
const VIEWS: ViewEntry[] = [
  { fits: ({ game }) => game.draw !== undefined, load: () => import('./own/view.js') },
  { fits: ({ game }) => game.id === 'backgammon', load: () => import('./backgammon/view.js') },
  { fits: ({ board }) => board !== undefined, load: () => import('./grid/view.js') },
  { fits: () => true, load: () => import('./list/view.js') },
];

export async function loadView(snapshot: MatchSnapshot): Promise<ViewFactory> {
  const entry = VIEWS.find(({ fits }) => fits(snapshot));
  if (!entry) throw new Error(`There is no view for the game "${snapshot.game.id}".`);
  return (await entry.load()).default;
}
