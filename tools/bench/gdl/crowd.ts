import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { gdlGame } from '../../../src/games/gdl/game.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { makeAbort, makeStart, makeStep } from '../../../src/net/ggp/messages.js';
import { postByNode } from '../../../src/net/ggp/node-post.js';
import { Rulesheet } from '../../../src/net/ggp/rulesheet.js';
import { printHeading, printRow } from '../report.js';
import { repeat, Sample } from '../sample.js';
import { readSheet, type Settings } from './settings.js';

const MATCHES = 64;
const STEPS = 6;
const CLOCKS = { start: 10, play: 2 };

/** Many matches at once against one `board-game player`, as built in `dist`, in a process of its own. */
export async function crowdTable(settings: Settings): Promise<void> {
  const command = resolve(settings.baseline ?? '.', 'dist/modules/cli/main.js');
  printHeading('Game', 'Refused as busy', 'Replies', 'Late', 'Illegal', 'Least time to spare, ms');
  for (const name of settings.only ?? ['connectFour']) {
    const runs = await repeat(() => againstNewServer(command, readSheet(settings, name)));
    printRow(name, ...runs[0].map((_, at) => Sample.of(runs, (run) => run[at]).spread(0)));
  }
}

async function againstNewServer(command: string, text: string): Promise<number[]> {
  const server = spawn(process.execPath, [command, 'player', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
    return await crowd(url, text);
  } finally {
    server.kill();
    await exited;
  }
}

async function crowd(url: string, text: string): Promise<number[]> {
  const [game, sheet] = [gdlGame(text), new Rulesheet(text)];
  const spare = new Sample();
  let [busy, illegal] = [0, 0];

  async function ask(message: string, seconds: number): Promise<string> {
    const deadline = Date.now() + 1000 * seconds;
    const reply = await postByNode(url, message, AbortSignal.timeout(120_000));
    spare.add(deadline - Date.now());
    return reply;
  }

  async function match(_: unknown, number: number): Promise<void> {
    const [id, role, random] = [`m${number}`, game.roles[number % 2], seededRandom(number)];
    const start = makeStart('kif', id, role, sheet.rules, Object.values(CLOCKS));
    if ((await ask(start, CLOCKS.start)) === 'busy') return void busy++;
    let state = game.initial({});
    for (let step = 0, joint: string[] = []; step < STEPS && !game.scores(state); step++) {
      const moves = joint.map((move) => sheet.read(move));
      const reply = await ask(makeStep('kif', 'play', id, moves), CLOCKS.play);
      if (!game.legal(state, role).includes(reply)) illegal++;
      joint = game.roles.map((any) => pick(game.legal(state, any), random));
      state = game.next(state, ...joint);
    }
    await postByNode(url, makeAbort('kif', id), AbortSignal.timeout(120_000));
  }

  await Promise.all(Array.from({ length: MATCHES }, match));
  const { values } = spare;
  return [busy, values.length, values.filter((ms) => ms < 0).length, illegal, Math.min(...values)];
}
