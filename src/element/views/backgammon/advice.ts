import type { BackgammonState } from '../../../games/backgammon/state.js';
import type { Chances, Judgement } from '../../../search/analyst.js';
import type { Text } from '../../text/text.js';
import type { Advice, Line } from '../view.js';
import './study-words.js';

/** Playing on must be worth this much more than a cashed game to be called too good. */
const TOO_GOOD_BY = 0.0005;

const VERDICTS = [
  ['cubeWait', 'roll'],
  ['cubeTake', 'double'],
  ['cubePass', 'double'],
  ['cubeTooGood', 'roll'],
] as const;

/** The chances of each play; for a cube decision, its three equities as the doubler sees them. */
export function adviceOn(own: Judgement[], state: BackgammonState, text: Text): Advice {
  const note = ({ chances = own[0].chances }: Judgement) => {
    if (!chances) return '';
    const shares = Object.entries(chances).map(([name, it]) => [name, `${(it * 100).toFixed(1)}%`]);
    return text('chances', Object.fromEntries(shares));
  };
  const column = (heading: string, chance: keyof Chances) => ({
    heading,
    cell: ({ chances }: Judgement) => (chances ? (chances[chance] * 100).toFixed(1) : ''),
  });
  const columns = [
    column(text('winColumn'), 'win'),
    column(text('gammonColumn'), 'winGammon'),
    column(text('lostGammonColumn'), 'loseGammon'),
  ];
  if (!own[0].cube || !own.some(({ action }) => action === 'roll'))
    return { note, columns: own[0].chances && columns };

  const { noDouble: wait, doubleTake: take, doublePass: pass } = own[0].cube;
  const proper = Math.max(wait, Math.min(take, pass));
  const line = (way: 'noDouble' | 'doubleTake' | 'doublePass'): Line => {
    const value = own[0].cube![way];
    const isBeavered = way === 'doubleTake' && state.beavers && value < 0;
    return {
      label: text(isBeavered ? 'doubleBeaver' : way),
      value,
      loss: proper - value,
      error: own[0].cubeErrors?.[way],
    };
  };
  const tooGood = wait > pass + TOO_GOOD_BY && own[0].chances?.winGammon !== 0;
  const ifTaken = own[0].action === 'double' ? 'cubeTake' : 'cubeWait';
  return {
    note,
    lines: [line('noDouble'), line('doubleTake'), line('doublePass')],
    verdicts: VERDICTS.map(([id, action]) => ({ id, label: text(id), action })),
    verdict: text(tooGood ? 'cubeTooGood' : take < pass - TOO_GOOD_BY ? ifTaken : 'cubePass'),
  };
}
