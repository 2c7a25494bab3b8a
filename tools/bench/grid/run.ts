import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { computerPlayer, loadGame, randomPlayer, type Game } from '../../../src/engine.js';
import { LEVELS, type Level } from '../../../src/search/analyst.js';
import type { AlphaBetaAnalyst } from '../../../src/search/alpha-beta/analyst.js';
import { analystFor } from '../../../src/search/analyst-for.js';
import { GeneralAnalyst } from '../../../src/search/general-analyst.js';
import { findProgram } from '../peer.js';
import { report, runParts } from '../report.js';
import { RUNS, Sample } from '../sample.js';
import { contest, type Contestant } from './contest.js';
import { rhinoPlayer } from './rhino.js';
import { fourInARowPuzzles, lossesOverTree, reversiPuzzles, solvePuzzles } from './solved.js';
import type { Puzzle } from './solved.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** Milliseconds a move, for the solved positions and the games against others. */
    time: { type: 'string', default: '1000' },
    /** The same for the games between levels. */
    'level-time': { type: 'string', default: '30' },
    game: { type: 'string', multiple: true },
    data: { type: 'string', default: '../shared/grid' },
  },
});
const timeMs = Number(values.time);
const chosen = (...ids: string[]) => ids.filter((id) => values.game?.includes(id) ?? true);
const SEARCHED = chosen('four-in-a-row', 'reversi', 'checkers', 'gomoku', 'addtraction');

const computer =
  (level: Level, timeMs: number): Contestant =>
  (seed) =>
    computerPlayer({ level, timeMs, seed });

async function reportContest(what: string, ...terms: Parameters<typeof contest>) {
  report(what, `${(await contest(...terms)).describe(0)}% of ${terms[2]} games`);
}

async function reportPuzzles(game: Game, what: string, puzzles: Puzzle[]) {
  const { solved, longestMs } = await solvePuzzles(game, await analystFor(game), puzzles, timeMs);
  report(what, `${solved} of ${puzzles.length}, in ${longestMs.toFixed(0)} ms at most`);
}

const PARTS: Record<string, () => Promise<void>> = {
  async speed() {
    for (const id of SEARCHED) {
      const game = await loadGame(id);
      const rate = async (searched: Game) => {
        const analyst = (await analystFor(searched)) as AlphaBetaAnalyst<unknown>;
        const began = performance.now();
        await analyst.choose({ state: game.initial({}), role: game.roles[0], level: 'expert' });
        return analyst.nodes / (performance.now() - began);
      };
      const [fast, gain] = [new Sample(), new Sample()];
      for (let run = 0; run < RUNS; run++) {
        const nodes = await rate(game);
        fast.add(nodes);
        gain.add(nodes / (await rate({ ...game, fastForm: undefined, evaluate: () => 0 })));
      }
      report(`${id}, thousand nodes a second`, fast.spread(0));
      report('  over its plain rules', gain.spread(1));
    }
  },

  async solved() {
    const ticTacToe = await loadGame('tic-tac-toe');
    const { endings, lost } = await lossesOverTree(ticTacToe, await analystFor(ticTacToe));
    report('tic-tac-toe, the whole tree', `loses ${lost} of ${endings} endings`);
    if (!existsSync(values.data)) return report('solved positions', `skipped: no ${values.data}`);
    const four = await loadGame('four-in-a-row');
    const columns = fourInARowPuzzles(values.data);
    const late = columns.filter(({ position }) => position.length >= 14);
    const early = columns.filter(({ position }) => position.length < 14);
    await reportPuzzles(four, 'four-in-a-row, 14 or more discs', late);
    await reportPuzzles(four, 'four-in-a-row, fewer discs', early);
    const endgames = reversiPuzzles(values.data, 16);
    await reportPuzzles(await loadGame('reversi'), 'reversi, 16 or fewer empty', endgames);
  },

  async rhino() {
    const program = findProgram('gtp-rhino');
    if (!program) return report('reversi against gtp-rhino', 'skipped: not installed');
    const sides: [Contestant, Contestant] = [
      computer('expert', timeMs),
      () => rhinoPlayer(program, 3),
    ];
    await reportContest(
      'reversi against gtp-rhino, level 3',
      await loadGame('reversi'),
      sides,
      40,
      6,
    );
  },

  async tree() {
    const treeSearch: Contestant = (seed) =>
      computerPlayer({ timeMs, seed, analyst: (game) => new GeneralAnalyst(game) });
    for (const id of chosen('checkers', 'gomoku', 'addtraction')) {
      const sides: [Contestant, Contestant] = [computer('expert', timeMs), treeSearch];
      await reportContest(`${id} against the tree search`, await loadGame(id), sides, 40, 2);
    }
  },

  async levels() {
    const ladder: Contestant[] = [
      (seed) => randomPlayer({ seed }),
      ...LEVELS.map((level) => computer(level, Number(values['level-time']))),
    ];
    for (const id of SEARCHED) {
      for (const [rung, level] of LEVELS.entries()) {
        const what = `${id}, ${level} against ${LEVELS[rung - 1] ?? 'random'}`;
        await reportContest(what, await loadGame(id), [ladder[rung + 1], ladder[rung]], 100, 2);
      }
    }
  },
};

await runParts(PARTS, positionals);
