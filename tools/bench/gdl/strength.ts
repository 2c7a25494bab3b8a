import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gdlGame } from '../../../src/games/gdl/game.js';
import type { GdlState } from '../../../src/games/gdl/state.js';
import { Slices } from '../../../src/match/slices.js';
import { interval, pointsOf } from '../../../src/net/ggp/tournament/standings.js';
import { GeneralAnalyst } from '../../../src/search/general-analyst.js';
import { printHeading, printRow } from '../report.js';
import { repeat, Sample } from '../sample.js';
import { readSheet, type Settings } from './settings.js';

/** Chosen before anything was measured. The search is tuned on other rulesheets, and never on these. */
const DUELS = [
  ...['connectFour', 'breakthrough', 'pentago', 'nineBoardTicTacToe', 'dotsAndBoxes'],
  ...['reversi', 'checkers', 'qyshinsu', 'amazons_8x8', 'quarto'],
];
const PUZZLES = ['eightPuzzle', 'hanoi', 'knightsTour', 'maze', 'buttons', 'sudokuGrade1'];
const START_CLOCK_MS = 10_000;
/** A duel's start clock, in moves. */
const START_MOVES = 6;
/** Lets the JavaScript engine optimise a circuit and the search before the first game. */
const WARM_UP_MS = 1000;

type Sheet = ReturnType<typeof gdlGame>;
type Analyst = GeneralAnalyst<GdlState>;

function prepare(game: Sheet, analyst: Analyst, seat: number, timeMs: number) {
  return analyst.prepare({
    state: game.initial({}),
    role: game.roles[seat],
    level: 'expert',
    timeMs,
  });
}

async function play(game: Sheet, analysts: Analyst[], timeMs: number) {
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

/** Makes the other side's analysts: another checkout's, or else ours without the circuit. */
async function rivalFor({ baseline }: Settings, text: string): Promise<() => Analyst> {
  if (!baseline) return () => new GeneralAnalyst({ ...gdlGame(text), machine: undefined });
  const theirs = (path: string) => import(pathToFileURL(resolve(baseline, 'src', path)).href);
  const game = (await theirs('games/gdl/game.ts')).gdlGame(text);
  const { GeneralAnalyst: Rival } = await theirs('search/general-analyst.ts');
  await game.machine(new Slices());
  return () => new Rival(game);
}

const percent = (points: number, games: number) => {
  const [low, high] = interval(points / games, games).map((end) => Math.round(100 * end));
  return `${Math.round((100 * points) / games)}% (${low}–${high}%)`;
};

/** The search takes each role in turn, and the rival all others. Nobody thinks in another's time. */
export async function strengthTable(settings: Settings): Promise<void> {
  const { games, moveMs, only = DUELS } = settings;
  printHeading('Game', 'Won', 'Shared', 'Lost', 'Points (95% interval)', 'Mean goal', "Rival's");
  let total = 0;
  for (const name of only) {
    const game = gdlGame(readSheet(settings, name));
    await game.machine!(new Slices());
    const sides = [
      () => new GeneralAnalyst(game),
      await rivalFor(settings, readSheet(settings, name)),
    ];
    for (const side of sides) await prepare(game, side(), 0, WARM_UP_MS);
    const points: number[] = [];
    const goals = [0, 0];
    for (let round = 0; round < games; round++) {
      const own = round % game.roles.length;
      const analysts = game.roles.map((_, seat) => sides[seat === own ? 0 : 1]());
      for (const [seat, analyst] of analysts.entries())
        await prepare(game, analyst, seat, START_MOVES * moveMs);
      const scores = await play(game, analysts, moveMs);
      points.push(pointsOf(scores)[own]);
      scores.forEach((score, seat) => (goals[seat === own ? 0 : 1] += score / games));
    }
    const [won, lost] = [1, 0].map((point) => points.filter((any) => any === point).length);
    const sum = points.reduce((all, point) => all + point);
    const means = [goals[0], goals[1] / (game.roles.length - 1)].map((goal) => goal.toFixed(0));
    printRow(name, won, games - won - lost, lost, percent(sum, games), ...means);
    total += sum;
  }
  console.log(`\nIn all: ${percent(total, games * only.length)} of ${games * only.length} games`);
}

export async function puzzleTable(settings: Settings): Promise<void> {
  printHeading('Puzzle', 'Goals', 'Seconds of the start clock');
  for (const name of PUZZLES.filter(settings.wants)) {
    const tries = await repeat(async () => {
      const start = performance.now();
      const game = gdlGame(readSheet(settings, name));
      const analyst = new GeneralAnalyst(game);
      await prepare(game, analyst, 0, START_CLOCK_MS);
      const seconds = (performance.now() - start) / 1000;
      const [goal] = await play(game, [analyst], settings.moveMs);
      return { goal, seconds };
    });
    const goals = tries.map(({ goal }) => goal).join(', ');
    printRow(name, goals, Sample.of(tries, ({ seconds }) => seconds).spread(1));
  }
}
