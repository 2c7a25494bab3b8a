import type { Judgement } from '../../../search/analyst.js';
import type { Text } from '../../text/text.js';
import type { Advice, Line } from '../view.js';
import './study-words.js';

/** Playing on must be worth this much more than a cashed game to be called too good. */
const TOO_GOOD_BY = 0.0005;

/** The chances of each play; for a cube decision, its three equities as the doubler sees them. */
export function adviceOn(own: Judgement[], text: Text): Advice {
  const note = ({ chances = own[0].chances! }: Judgement) => {
    const shares = Object.entries(chances).map(([name, it]) => [name, `${(it * 100).toFixed(1)}%`]);
    return text('chances', Object.fromEntries(shares));
  };
  if (!own[0].cube || !own.some(({ action }) => action === 'roll')) return { note };

  const { noDouble: wait, doubleTake: take, doublePass: pass } = own[0].cube;
  const proper = Math.max(wait, Math.min(take, pass));
  const line = (label: string, value: number): Line => ({ label, value, loss: proper - value });
  const tooGood = wait > pass + TOO_GOOD_BY && own[0].chances!.winGammon > 0;
  const ifTaken = own[0].action === 'double' ? 'cubeTake' : 'cubeWait';
  return {
    note,
    lines: [
      line(text('noDouble'), wait),
      line(text('doubleTake'), take),
      line(text('doublePass'), pass),
    ],
    verdict: text(tooGood ? 'cubeTooGood' : take < pass - TOO_GOOD_BY ? ifTaken : 'cubePass'),
  };
}
