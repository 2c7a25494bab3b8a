import { parseArgs } from 'node:util';
import { computerPlayer, randomPlayer, type Player } from '../../../src/engine.js';
import { loadAnalyst } from '../../../src/games/chess/engine/analyst.js';
import chess from '../../../src/games/chess/game.js';
import type { ChessState } from '../../../src/games/chess/rules.js';
import { LEVELS, type Level } from '../../../src/search/analyst.js';
import { contest, type Contestant } from '../grid/contest.js';
import { report, runParts } from '../report.js';
import { Adjudicator } from './adjudicator.js';
import { novicePlayer } from './novice.js';
import { Stockfish } from './stockfish.js';

/** Each pair of games begins with this many random moves. */
const RANDOM_PLIES = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** Milliseconds a move. */
    time: { type: 'string', default: '200' },
    games: { type: 'string', default: '200' },
    /** Leaves out the openings of so many games, which another run plays. */
    skip: { type: 'string', default: '0' },
    /** Stockfish's `UCI_Elo`. */
    elo: { type: 'string', default: '2400' },
    /** Plays lost games against Stockfish to their end. */
    'to-mate': { type: 'boolean' },
  },
});
const [timeMs, games, skipped] = [values.time, values.games, values.skip].map(Number);

const computer =
  (level: Level): Contestant =>
  (seed) =>
    computerPlayer({ level, timeMs, seed });

/** Prints the score after each game, since a run takes an hour and may be stopped early. */
function withRunningScore(contestant: Contestant): Contestant {
  let [wins, draws, losses] = [0, 0, 0];
  return (seed) => ({
    ...contestant(seed),
    stop({ role, outcome }) {
      const { winners, reason } = outcome!;
      if (winners.length === 0) draws++;
      else if (winners[0] === role) wins++;
      else losses++;
      const played = wins + draws + losses;
      const percent = ((100 * wins + 50 * draws) / played).toFixed(0);
      console.error(`  game ${played}: +${wins} =${draws} -${losses}, ${percent}% (${reason})`);
    },
  });
}

async function reportContest(what: string, [own, other]: [Contestant, Contestant]) {
  const score = await contest(chess, [withRunningScore(own), other], games, RANDOM_PLIES, skipped);
  report(what, `${score.describe(1)}% of ${games} games`);
}

await runParts(
  {
    async stockfish() {
      const stockfish = await Stockfish.start(Number(values.elo), timeMs);
      const adjudicator = new Adjudicator(stockfish, await loadAnalyst());
      const seat = (player: Player<ChessState>, sign: number) =>
        values['to-mate'] ? player : adjudicator.resigning(player, sign);
      await reportContest(`expert against Stockfish at ${values.elo}`, [
        (seed) => seat(computer('expert')(seed), -1),
        () => seat(stockfish.player(), 1),
      ]);
      stockfish.close();
    },

    async levels() {
      for (const [rung, level] of LEVELS.entries()) {
        const below: Level | undefined = LEVELS[rung - 1];
        const other: Contestant = below ? computer(below) : (seed) => randomPlayer({ seed });
        await reportContest(`${level} against ${below ?? 'random'}`, [computer(level), other]);
      }
    },

    async novice() {
      await reportContest('a scripted novice against beginner', [
        novicePlayer,
        computer('beginner'),
      ]);
    },
  },
  positionals,
);
