import { parseArgs } from 'node:util';
import { computerPlayer, randomPlayer, type Player } from '../../../src/engine.js';
import chess from '../../../src/games/chess/game.js';
import { positionOf, type ChessState } from '../../../src/games/chess/rules.js';
import { makeSan, parseSan } from '../../../src/games/chess/san.js';
import { LEVELS, type Level } from '../../../src/search/analyst.js';
import { useProcessorClock } from '../cpu-clock.js';
import { contest, type Contestant } from '../grid/contest.js';
import { findProgram, Peer } from '../peer.js';
import { report, runParts } from '../report.js';

/** Each pair of games begins with this many random moves. */
const RANDOM_PLIES = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    /** Milliseconds a move. */
    time: { type: 'string', default: '200' },
    games: { type: 'string', default: '200' },
    /** Stockfish's `UCI_Elo`. */
    elo: { type: 'string', default: '2400' },
    /** Counts our processor time in place of the clock. Stockfish keeps to the clock. */
    cpu: { type: 'boolean' },
  },
});
if (values.cpu) useProcessorClock();
const [timeMs, games] = [Number(values.time), Number(values.games)];

const computer =
  (level: Level): Contestant =>
  (seed) =>
    computerPlayer({ level, timeMs, seed });

/** It is given the moves since the last capture or pawn's move too, so that it knows of repetitions. */
function stockfishPlayer(peer: Peer): Player<ChessState> {
  let choice = '';
  return {
    start: async () => void (await peer.ask('ucinewgame\nisready', /^readyok/)),
    async think({ state, steps }) {
      const recent = steps.slice(steps.length - state.earlier.length);
      const moves = recent.map(({ before, actions: [{ action }] }) =>
        chess.clicks!(before, '', action)!
          .map(({ x, y }) => 'abcdefgh'[x] + (8 - y))
          .join(''),
      );
      const position = `position fen ${(recent[0]?.before ?? state).fen} moves ${moves.join(' ')}`;
      const [, move] = (await peer.ask(`${position}\ngo movetime ${timeMs}`, /^bestmove/)).split(
        ' ',
      );
      choice = makeSan(positionOf(state), parseSan(positionOf(state), move));
      return true;
    },
    getTurn: () => choice,
  };
}

async function reportContest(what: string, contestants: [Contestant, Contestant]) {
  const score = await contest(chess, contestants, games, RANDOM_PLIES);
  report(what, `${score.describe(0)}% of ${games} games`);
}

await runParts(
  {
    async stockfish() {
      const program = findProgram('stockfish');
      if (!program) throw new Error('Stockfish is not installed.');
      const peer = new Peer(program, []);
      const options = ['UCI_LimitStrength value true', `UCI_Elo value ${values.elo}`];
      await peer.ask(
        `${options.map((option) => `setoption name ${option}\n`).join('')}isready`,
        /^readyok/,
      );
      await reportContest(`expert against Stockfish at ${values.elo}`, [
        computer('expert'),
        () => stockfishPlayer(peer),
      ]);
      peer.close();
    },

    async levels() {
      for (const [rung, level] of LEVELS.entries()) {
        const below: Level | undefined = LEVELS[rung - 1];
        const other: Contestant = below ? computer(below) : (seed) => randomPlayer({ seed });
        await reportContest(`${level} against ${below ?? 'random'}`, [computer(level), other]);
      }
    },
  },
  positionals,
);
