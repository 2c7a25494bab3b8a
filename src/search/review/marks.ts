import type { Judgement } from '../analyst.js';
import type { Game } from '../../match/game.js';
import { isSearchedForLead } from '../analyst-for.js';

export type Mark = 'error' | 'blunder';

/** Losses of equity, for a game whose analyst gives exact chances. */
const EQUITY_MARKS = { error: 0.04, blunder: 0.08 };
/** Losses of winning chance, for the rougher values of a search. */
const CHANCE_MARKS = { error: 0.15, blunder: 0.3 };
/** GNU Backgammon's bound for a cube decision that is worth counting. */
const CLOSE_CUBE = 0.16;

export function markOf(game: Game, best: Judgement, loss: number): Mark | undefined {
  const chanceLost = () =>
    winningChance(game, best) - winningChance(game, { ...best, value: best.value - loss });
  const [marks, lost] = best.chances ? [EQUITY_MARKS, loss] : [CHANCE_MARKS, chanceLost()];
  if (lost >= marks.blunder) return 'blunder';
  return lost >= marks.error ? 'error' : undefined;
}

/** A draw counts as half a win. */
export function winningChance(game: Game, { chances, value }: Judgement): number {
  if (chances) return chances.win;
  const { topScore = 1, safeLead } = game;
  const lead = safeLead ? Math.tanh(value / safeLead) : value / topScore;
  return Math.min(Math.max(isSearchedForLead(game) ? (1 + lead) / 2 : value / topScore, 0), 1);
}

export function counts(action: string, judgements: Judgement[]): boolean {
  const double = judgements.find((judgement) => judgement.action === 'double');
  return action !== 'roll' || !double || judgements[0].value - double.value < CLOSE_CUBE;
}
