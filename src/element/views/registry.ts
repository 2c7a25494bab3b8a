import type { ViewFactory } from './view.js';

// Naming one of a view's types brings in the keys that it adds to `TextKey`.
export type { BackgammonWord as ViewWord } from './backgammon/words.js';
export type { ChessWord } from './chess/words.js';

type ViewLoader = () => Promise<{ default: ViewFactory }>;

/** The built-in games that have a view of their own. A `wide` board is not given a square. */
export const OWN_VIEWS = new Map<string, { load: ViewLoader; wide?: boolean }>([
  ['backgammon', { load: () => import('./backgammon/view.js'), wide: true }],
  ['chess', { load: () => import('./chess/view.js') }],
]);

export const hasWideBoard = (id: string): boolean => Boolean(OWN_VIEWS.get(id)?.wide);
