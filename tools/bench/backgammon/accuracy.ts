import { readFileSync } from 'node:fs';
import { analyse, loadGame, Match } from '../../../src/engine.js';
import { Sample } from '../sample.js';

interface RolledOut {
  kind: string;
  xgid: string;
  /** Cubeless, for the side about to roll. */
  equity: number;
}

/** By kind of position: how far our cubeless equity is from a rollout's, in thousandths. */
export async function errorsAgainst(path: string, depth: number): Promise<Map<string, Sample>> {
  const backgammon = await loadGame('backgammon');
  const errors = new Map<string, Sample>();
  for (const line of readFileSync(path, 'utf8').trim().split('\n')) {
    const { kind, xgid, equity }: RolledOut = JSON.parse(line);
    const judgements = await analyse(new Match(backgammon, { position: xgid }), { depth });
    const { win, winGammon, winBackgammon, loseGammon, loseBackgammon } = judgements[0].chances!;
    const ours = 2 * win - 1 + winGammon + winBackgammon - loseGammon - loseBackgammon;
    if (!errors.has(kind)) errors.set(kind, new Sample());
    errors.get(kind)!.add(1000 * Math.abs(ours - equity));
  }
  return errors;
}
