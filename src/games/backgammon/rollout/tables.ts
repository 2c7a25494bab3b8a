import type { Judgement } from '../../../search/analyst.js';
import type { DoublingEquities } from '../types.js';

const equity = (value: number) => (value < 0 ? '' : '+') + value.toFixed(3);
const percent = (chance: number) => (100 * chance).toFixed(1);

export function cubeVerdict({ noDouble, doubleTake, doublePass }: DoublingEquities): string {
  const answer = doubleTake > doublePass ? 'pass' : 'take';
  if (Math.min(doubleTake, doublePass) > noDouble) return `Double, ${answer}`;
  return noDouble > doublePass ? `Too good to double, ${answer}` : `No double, ${answer}`;
}

/** The actions with their chances in percent; for a cube decision, its three equities too. */
export function tablesOf(judgements: readonly Judgement[]): string[][][] {
  const [{ value: best, cube, cubeErrors }] = judgements;
  const actions = judgements.map(({ action, value, error = 0, chances }) => {
    const { win, winGammon, winBackgammon, loseGammon, loseBackgammon } = chances!;
    const shares = [win, winGammon, winBackgammon, 1 - win, loseGammon, loseBackgammon].map(
      percent,
    );
    return [
      action,
      equity(value),
      error.toFixed(3),
      value < best ? equity(value - best) : '',
      ...shares,
    ];
  });
  const heading = ['Action', 'Equity', 'Error', 'Behind', 'Win', 'G', 'BG', 'Lose', 'G', 'BG'];
  if (!cube) return [[heading, ...actions]];
  const ways = [
    ['No double', 'noDouble'],
    ['Double, take', 'doubleTake'],
    ['Double, pass', 'doublePass'],
  ] as const;
  const equities = ways.map(([label, way]) => [
    label,
    equity(cube[way]),
    cubeErrors?.[way].toFixed(3) ?? '',
  ]);
  return [
    [heading, ...actions],
    [['For the doubler', 'Equity', 'Error'], ...equities],
    [[`Best: ${cubeVerdict(cube)}`]],
  ];
}
