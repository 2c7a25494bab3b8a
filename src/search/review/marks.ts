import type { GameInfo } from '../../match/game.js';
import type { Judgement } from '../analyst.js';

export type Mark = 'error' | 'blunder';

/** Losses of winning chance, for a game that has no marks of its own. */
const CHANCE_MARKS = { error: 0.15, blunder: 0.3 };

export function markOf(game: GameInfo, best: Judgement, played: Judgement): Mark | undefined {
  const { error, blunder } = game.marks ?? CHANCE_MARKS;
  const lost = game.marks
    ? best.value - played.value
    : winChanceOf(game, best) - winChanceOf(game, played);
  if (lost >= blunder) return 'blunder';
  return lost >= error ? 'error' : undefined;
}

/** An author's own analyst need not give one: its value is then read as an expected score. */
export function winChanceOf({ topScore = 1 }: GameInfo, judgement: Judgement): number {
  const { winChance, chances, value } = judgement;
  return winChance ?? chances?.win ?? Math.min(Math.max(value / topScore, 0), 1);
}
