import type { Judgement } from '../../../search/analyst.js';
import type { Text } from '../../text/text.js';
import type { Advice, Judge, Line } from '../view.js';
import type { Snapshot } from './scene.js';

/** Playing on must be worth this much more than a cashed game to be called too good. */
const TOO_GOOD_BY = 0.0005;

/** The chances of each play; for a cube decision, its three equities as the doubler sees them. */
export async function adviceOn(
  { game, state, toAct, roles }: Snapshot,
  own: Judgement[],
  judge: Judge,
  text: Text,
): Promise<Advice> {
  const note = ({ chances = own[0].chances! }: Judgement) => {
    const shares = Object.entries(chances).map(([name, it]) => [name, `${(it * 100).toFixed(1)}%`]);
    return text('chances', Object.fromEntries(shares));
  };
  const valueOf = (judgements: Judgement[], name: string) =>
    judgements.find(({ action }) => action === name)?.value;
  const wait = valueOf(own, 'roll');
  if (wait === undefined) return { note };

  const receiver = roles.find((role) => role !== toAct[0])!;
  const answers = await judge(game.next(state, 'double'), receiver);
  const [take, pass] = [-valueOf(answers, 'take')!, -valueOf(answers, 'drop')!];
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
