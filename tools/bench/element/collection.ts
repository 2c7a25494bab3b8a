import type { Page } from 'playwright';
import { exportMatch, loadGame, Match } from '../../../src/engine.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { Sample } from '../sample.js';
import { timedLoad } from './timed-load.js';

const GAMES = 10_000;
const DIFFERENT_GAMES = 20;
const PLIES = 80;

async function gamesInPgn(comment?: string): Promise<string> {
  const chess = await loadGame('chess');
  const games: string[] = [];
  for (let seed = 0; seed < DIFFERENT_GAMES; seed++) {
    const [match, random] = [
      new Match(chess, { names: ['Ann', `Bo ${seed}`] }),
      seededRandom(seed),
    ];
    while (!match.outcome && match.log.length < PLIES) {
      const [role] = match.toAct;
      match.apply({ role, action: pick(match.legal(role), random), comment });
    }
    games.push(await exportMatch(match, 'pgn'));
  }
  return `${games.join('\n')}\n`;
}

const opening = (games: string) => `(async () => {
  ${timedLoad('game="chess"', `Array(${GAMES / DIFFERENT_GAMES}).fill(${JSON.stringify(games)})`)}
  return [size / 1e6, time, task];
})()`;

/** From the call of `load` until the first game is on screen with the list of all. */
export async function measureCollection(freshPage: () => Promise<Page>, runs: number) {
  for (const comment of [undefined, '[%clk 0:05:00]']) {
    const script = opening(await gamesInPgn(comment));
    const [size, time, task] = [new Sample(), new Sample(), new Sample()];
    for (let run = 0; run < runs; run++) {
      const found: number[] = await (await freshPage()).evaluate(script);
      [size, time, task].forEach((sample, at) => sample.add(found[at]));
    }
    console.log(
      `${GAMES} games of chess in ${size.mean.toFixed(0)} MB: listed in ${time.spread(0)} ms; ` +
        `longest task ${task.spread(0)} ms, where 0 is under 50`,
    );
  }
}
