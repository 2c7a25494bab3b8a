import type { CSSResult } from 'lit';
import type { Board } from '../../../../match/board.js';

type Sheet = Promise<{ default: CSSResult }>;

const plain = () => import('./plain.js');
const LOOKS: Record<NonNullable<Board['look']>, () => Sheet> = {
  paper: () => import('./paper.js'),
  rack: () => import('./rack.js'),
  felt: () => import('./felt.js'),
  wood: () => import('./wood.js'),
  goban: () => import('./goban.js'),
  tiles: () => import('./tiles.js'),
};

const loaded = new Map<Board['look'], CSSResult>();

/** What a `Board.look` is made of. Once loaded, it is there before the next paint. */
export async function loadLook(look: Board['look']): Promise<CSSResult> {
  if (!loaded.has(look)) loaded.set(look, (await (LOOKS[look!] ?? plain)()).default);
  return loaded.get(look)!;
}
