import type { Chances } from '../../../search/analyst.js';

/** The chances of a single win, a gammon and a backgammon, then of the same three losses. */
export type Results = Float32Array;

export const RESULT_COUNT = 6;
/** Where the wins and the losses begin. */
export const WINS = 0;
export const LOSSES = 3;

export const newResults = (): Results => new Float32Array(RESULT_COUNT);

/** The same results for the other side. */
export const reversed = (results: Results): Results =>
  results.map((_, index) => results[(index + LOSSES) % RESULT_COUNT]);

/** Points a game, with no cube. */
export const cubelessEquity = (results: Results): number =>
  results[0] - results[3] + 2 * (results[1] - results[4]) + 3 * (results[2] - results[5]);

export function chancesOf(results: Results): Chances {
  const [single, gammon, backgammon, , lostGammon, lostBackgammon] = results;
  return {
    win: Math.min(single + gammon + backgammon, 1),
    winGammon: Math.min(gammon + backgammon, 1),
    winBackgammon: backgammon,
    loseGammon: Math.min(lostGammon + lostBackgammon, 1),
    loseBackgammon: lostBackgammon,
  };
}
