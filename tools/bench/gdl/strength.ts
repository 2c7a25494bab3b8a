import { readFileSync } from 'node:fs';
import { gdlGame } from '../../../src/games/gdl/game.js';
import { Slices } from '../../../src/match/slices.js';
import { GeneralAnalyst } from '../../../src/search/general-analyst.js';
import type { Settings } from './run.js';
import { printHeading, printRow, sheetPath } from './speed.js';

const DUELS = ['connectFour', 'breakthrough', 'reversi'];
const PUZZLES = ['eightPuzzle', 'hanoi', 'knightsTour', 'maze', 'buttons', 'sudokuGrade1'];
const START_CLOCK_MS = 10_000;

const load = (settings: Settings, name: string) =>
  gdlGame(readFileSync(sheetPath(settings, name), 'utf8'));

type Sheet = ReturnType<typeof load>;

async function play(
  game: Sheet,
  analysts: GeneralAnalyst<ReturnType<Sheet['initial']>>[],
  timeMs: number,
) {
  let state = game.initial({});
  while (!game.scores(state)) {
    const actions = [];
    for (const [seat, role] of game.roles.entries()) {
      actions.push(await analysts[seat].choose({ state, role, level: 'expert', timeMs }));
    }
    state = game.next(state, ...actions);
  }
  return game.roles.map((role) => game.scores(state)![role]);
}

/** The search on the circuit against the same search on the general reasoner. */
export async function strengthTable(settings: Settings): Promise<void> {
  printHeading('Game', 'Won', 'Drawn', 'Lost');
  for (const name of DUELS.filter(settings.wants)) {
    const fast = load(settings, name);
    const plain = { ...load(settings, name), machine: undefined };
    await fast.machine!(new Slices());
    const results = [0, 0, 0];
    for (let round = 0; round < settings.games; round++) {
      const seat = round % 2;
      const analysts = [0, 1].map((at) => new GeneralAnalyst(at === seat ? fast : plain));
      const scores = await play(fast, analysts, settings.moveMs);
      results[1 - Math.sign(scores[seat] - scores[1 - seat])]++;
    }
    printRow(name, ...results);
  }
}

export async function puzzleTable(settings: Settings): Promise<void> {
  printHeading('Puzzle', 'Goal', 'Seconds of the start clock');
  for (const name of PUZZLES.filter(settings.wants)) {
    const start = performance.now();
    const game = load(settings, name);
    const analyst = new GeneralAnalyst(game);
    await analyst.prepare({
      state: game.initial({}),
      role: game.roles[0],
      level: 'expert',
      limitMs: START_CLOCK_MS,
    });
    const seconds = (performance.now() - start) / 1000;
    const [goal] = await play(game, [analyst], settings.moveMs);
    printRow(name, goal, seconds.toFixed(1));
  }
}
