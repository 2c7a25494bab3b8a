import type { Judgement } from '../match/analyst.js';
import type { Game } from '../match/game.js';

export type Mark = 'error' | 'blunder';

/** Losses of equity, for a game whose analyst gives exact chances. */
const EQUITY_MARKS = { error: 0.04, blunder: 0.08 };
/** Losses as a share of the top score, for the rougher values of a search. */
const SHARE_MARKS = { error: 0.15, blunder: 0.3 };
/** GNU Backgammon's bound for a cube decision that is worth counting. */
const CLOSE_CUBE = 0.16;

export function markOf(game: Game, played: Judgement, loss: number): Mark | undefined {
  const [marks, scale] = played.chances ? [EQUITY_MARKS, 1] : [SHARE_MARKS, game.topScore ?? 1];
  if (loss >= marks.blunder * scale) return 'blunder';
  return loss >= marks.error * scale ? 'error' : undefined;
}

export function winningChance(game: Game, { chances, value }: Judgement): number {
  return chances?.win ?? Math.min(Math.max(value / (game.topScore ?? 1), 0), 1);
}

export function counts(action: string, judgements: Judgement[]): boolean {
  const double = judgements.find((judgement) => judgement.action === 'double');
  return action !== 'roll' || !double || judgements[0].value - double.value < CLOSE_CUBE;
}
