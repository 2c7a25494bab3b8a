import type { Board } from '../../../../match/board.js';
import type { Part } from '../part.js';

type PartLoader = () => Promise<{ default: Part }>;

/** What each `Board.look` is made of. */
export const LOOKS: Record<NonNullable<Board['look']>, PartLoader> = {
  paper: () => import('./paper.js'),
  rack: () => import('./rack.js'),
  felt: () => import('./felt.js'),
  wood: () => import('./wood.js'),
  goban: () => import('./goban.js'),
  tiles: () => import('./tiles.js'),
  stacks: () => import('./stacks.js'),
  pits: () => import('./pits.js'),
};
