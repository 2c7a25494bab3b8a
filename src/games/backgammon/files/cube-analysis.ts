import type { StoredAnalysis } from '../../../search/stored.js';
import type { Chances, DoublingEquities } from '../types.js';

/** To the four places that the files' programs show. */
export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 || 0;

export const forOtherSide = (chances: Chances): Chances => ({
  win: rounded(1 - chances.win),
  winGammon: chances.loseGammon,
  winBackgammon: chances.loseBackgammon,
  loseGammon: chances.winGammon,
  loseBackgammon: chances.winBackgammon,
});

/** From a program's three equities and the doubler's chances: the doubler's choice, then the answer. */
export function cubeAnalyses(
  by: string,
  level: string,
  cube: DoublingEquities,
  chances?: Chances,
): StoredAnalysis[] {
  const { noDouble, doubleTake, doublePass } = cube;
  const theirs = chances && forOtherSide(chances);
  const choices = [
    [
      { action: 'roll', value: noDouble, chances },
      { action: 'double', value: Math.min(doubleTake, doublePass), chances },
    ],
    [
      { action: 'take', value: -doubleTake, chances: theirs },
      { action: 'drop', value: -doublePass, chances: theirs },
    ],
  ];
  return choices.map((choice) => ({
    by,
    judgements: choice
      .sort((a, b) => b.value - a.value)
      .map((judgement) => ({ ...judgement, cube, level })),
  }));
}
