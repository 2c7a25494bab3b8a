import type { Page } from 'playwright';
import { exportMatch, loadGame, Match } from '../../../src/engine.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { Sample } from '../sample.js';
import { timedLoad } from './timed-load.js';

const GAMES = 250;
const STEPS = 40;

/** Random plays and no doubles, which makes for long games. */
async function moneySession(): Promise<Match> {
  const match = new Match(await loadGame('backgammon'), { matchLength: 0, games: GAMES, seed: 1 });
  const random = seededRandom(1);
  while (!match.outcome) {
    const [role] = match.toAct;
    const legal = match.legal(role);
    match.act(role, legal.includes('roll') ? 'roll' : pick(legal, random));
  }
  return match;
}

const opening = (text: string) => `(async () => {
  ${timedLoad('', JSON.stringify([text]))}
  async function stepping(game) {
    await board.seek(game + ':0');
    const times = [];
    for (let step = 1; step <= ${STEPS}; step++) {
      const began = performance.now();
      await board.seek(game + ':' + step);
      board.offsetHeight;
      times.push(performance.now() - began);
    }
    return times.sort((a, b) => a - b)[${STEPS >> 1}];
  }
  await stepping(2);
  const first = await stepping(1);
  return [task, (await stepping(${GAMES})) / first];
})()`;

/** The longest task while a long record opens, and a step in its last game over one in its first. */
export async function measureLongRecord(freshPage: () => Promise<Page>, runs: number) {
  const match = await moneySession();
  for (const format of ['json', 'mat']) {
    const script = opening(await exportMatch(match, format));
    const samples = [new Sample(), new Sample()];
    for (let run = 0; run < runs; run++) {
      const found: number[] = await (await freshPage()).evaluate(script);
      found.forEach((value, at) => samples[at].add(value));
    }
    const [task, ratio] = [samples[0].spread(0), samples[1].spread(2)];
    console.log(
      `${GAMES} games as ${format}: longest task ${task} ms, where 0 is under 50; ` +
        `a step in the last game over one in the first ${ratio}`,
    );
  }
}
