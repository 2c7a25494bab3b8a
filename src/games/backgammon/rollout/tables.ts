import type { Judgement } from '../../../search/analyst.js';
import type { BackgammonState } from '../state.js';
import type { DoublingEquities } from '../types.js';

const equity = (value: number) => (value < 0 ? '' : '+') + value.toFixed(3);
const percent = (chance: number) => (100 * chance).toFixed(1);

function cubeVerdict({ noDouble, doubleTake, doublePass }: DoublingEquities, taken: string) {
  const answer = doubleTake > doublePass ? 'pass' : taken;
  if (Math.min(doubleTake, doublePass) > noDouble) return `Double, ${answer}`;
  return noDouble > doublePass ? `Too good to double, ${answer}` : `No double, ${answer}`;
}

/** The actions with their chances in percent. */
export function actionTable(judgements: readonly Judgement[]): string[][] {
  const [{ value: best }] = judgements;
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
  return [['Action', 'Equity', 'Error', 'Behind', 'Win', 'G', 'BG', 'Lose', 'G', 'BG'], ...actions];
}

/** For a cube decision: its three equities, and the verdict. */
export function verdictTables([best]: readonly Judgement[], state: BackgammonState): string[][][] {
  const { cube, cubeErrors } = best;
  if (!cube) return [];
  const taken = state.beavers && cube.doubleTake < 0 ? 'beaver' : 'take';
  const ways = [
    ['No double', 'noDouble'],
    [`Double, ${taken}`, 'doubleTake'],
    ['Double, pass', 'doublePass'],
  ] as const;
  const equities = ways.map(([label, way]) => [
    label,
    equity(cube[way]),
    cubeErrors?.[way].toFixed(3) ?? '',
  ]);
  return [
    [['For the doubler', 'Equity', cubeErrors ? 'Error' : ''], ...equities],
    [[`Best: ${cubeVerdict(cube, taken)}`]],
  ];
}
