// What a sheet says of how its games ended, held against what the rules say.
import type { BackgammonState, Cube, Side } from '../state.js';
import type { GameResult, SheetGame } from './sheet.js';

export interface Win {
  winner: Side;
  points: number;
}

/** The next game's score is the surest sign of who won, and the only one in some files. */
export function resultOf(game: SheetGame, next?: SheetGame): GameResult | undefined {
  const { result, score } = game;
  if (!score || !next?.score) return result;
  const gains = next.score.map((points, side) => points - score[side]);
  if (Math.min(...gains) !== 0 || Math.max(...gains) === 0) return result;
  const winner = gains[0] > 0 ? 0 : 1;
  return { points: gains[winner], line: next.line, ...result, winner };
}

/** Some sites cap a resignation's points at what the winner needs, and some write absurd numbers. */
export function multipleFor(points: number, cube: Cube): number {
  return Math.min(Math.max(Math.ceil(points / cube.value), 1), 3);
}

/** The match is given away, where giving up this game would not end it. */
export function isForfeit(
  { matchLength, score, cube }: BackgammonState,
  result: GameResult,
): boolean {
  const { winner, points, endsMatch } = result;
  const needed = matchLength - score[winner];
  return multipleFor(points, cube) * cube.value < needed && (endsMatch || points >= needed);
}

/** `needed` is what the stated winner lacked for the match: all points from there on are alike. */
export function disputeOver(
  stated: GameResult,
  won: Win,
  needed: number,
  nameOf: (side: Side) => string,
  isLast: boolean,
): string | undefined {
  const [claim, truth] = [stated, won].map(
    ({ winner, points }) => `${nameOf(winner)} wins ${points}`,
  );
  if (
    stated.winner !== won.winner ||
    Math.min(stated.points, needed) !== Math.min(won.points, needed)
  )
    return `the file says that ${claim}, but it is counted that ${truth}.`;
  if (isLast && stated.endsMatch && won.points < needed && needed < Infinity)
    return `the file says that ${nameOf(won.winner)} wins the match, but ${needed - won.points} more points are needed.`;
  return undefined;
}
