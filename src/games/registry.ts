import { quote } from '../match/errors.js';
import type { Game } from '../match/game.js';
import type { CheckOptions, RulesReport } from './gdl/check.js';

export type { Chances, DoublingEquities } from './backgammon/types.js';

// Naming one of a game's types brings in all that it adds to the shared ones.

/** The built-in games. Each loads when it is first asked for. */
const GAMES: Record<string, () => Promise<{ default: Game }>> = {
  backgammon: () => import('./backgammon/game.js'),
  'tic-tac-toe': () => import('./tic-tac-toe/game.js'),
  'four-in-a-row': () => import('./four-in-a-row/game.js'),
  reversi: () => import('./reversi/game.js'),
  checkers: () => import('./checkers/game.js'),
  gomoku: () => import('./gomoku/game.js'),
  addtraction: () => import('./addtraction/game.js'),
  chess: () => import('./chess/game.js'),
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

/** The game of a bare tag. */
export const DEFAULT_GAME = GAME_IDS[0];

/** Options that have an attribute of their own. A game that does not declare one passes over it. */
export const SHORT_FORMS = ['matchLength', 'games', 'jacoby'] as const;

/** Gives the game for a built-in id or a rulesheet; a `Game` of your own is checked and returned. */
export function loadGame<State>(source: Game<State>): Promise<Game<State>>;
export function loadGame(source: string | { gdl: string } | Game): Promise<Game>;
export async function loadGame(source: string | { gdl: string } | Game): Promise<Game> {
  if (typeof source === 'string') return loadBuiltIn(source);
  if (source && typeof source === 'object' && 'gdl' in source && !('roles' in source)) {
    return (await prepareRulesheet(source.gdl))();
  }
  return (await import('./check-shape.js')).checkShape(source);
}

/** Loads the reasoner, and gives the function that reads the sheet with it. */
export async function prepareRulesheet(gdl: string): Promise<() => Game> {
  const { gdlGame } = await import('./gdl/game.js');
  return () => gdlGame(gdl);
}

/** The faults of a GDL rulesheet, each with its line and cause. */
export async function checkRules(text: string, options?: CheckOptions): Promise<RulesReport> {
  return (await import('./gdl/check.js')).checkRules(text, options);
}

async function loadBuiltIn(text: string): Promise<Game> {
  const id = text.trim().toLowerCase();
  if (!GAME_IDS.includes(id)) {
    throw new Error(`There is no game ${quote(text)}; the games are ${GAME_IDS.join(', ')}.`);
  }
  return (await GAMES[id]()).default;
}
