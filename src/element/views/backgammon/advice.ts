import type { Judgement } from '../../../search/analyst.js';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { Session } from '../../session/session.js';
import type { Line } from '../../addons/parts/judging.js';

export interface CubeHint {
  lines: Line[];
  verdict: string;
}

/** No double, double and take, double and pass: all three as the doubler sees them. */
export async function cubeHint(
  session: Session,
  snapshot: MatchSnapshot,
  own: Judgement[],
  signal: AbortSignal,
): Promise<CubeHint | undefined> {
  const { game, state, toAct, roles } = snapshot;
  const valueOf = (judgements: Judgement[], name: string) =>
    judgements.find(({ action }) => action === name)?.value;
  const wait = valueOf(own, 'roll');
  if (wait === undefined || valueOf(own, 'double') === undefined || !own[0].chances)
    return undefined;

  const receiver = roles.find((role) => role !== toAct[0])!;
  const answers = await session.judge({ state: game.next(state, 'double') }, receiver, signal);
  const [take, pass] = [-valueOf(answers, 'take')!, -valueOf(answers, 'drop')!];
  const doubles = own[0].action === 'double';
  const proper = doubles ? Math.min(take, pass) : wait;
  const { text } = session;
  const line = (label: string, value: number): Line => ({ label, value, loss: proper - value });
  const doubled = take < pass ? 'cubeTake' : 'cubePass';
  return {
    lines: [
      line(text('noDouble'), wait),
      line(text('doubleTake'), take),
      line(text('doublePass'), pass),
    ],
    verdict: text(doubles ? doubled : wait >= pass ? 'cubeTooGood' : 'cubeWait'),
  };
}
