import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, computerPlayer, Match, playMatch, randomPlayer } from '../../../src/engine.js';
import { evaluate } from '../../../src/games/chess/engine/evaluation.js';
import { makeFen, parseFen, START } from '../../../src/games/chess/fen.js';
import chess from '../../../src/games/chess/game.js';
import { legalMoves } from '../../../src/games/chess/moves.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { contest } from '../../../tools/bench/grid/contest.js';

const ENOUGH_MS = 60_000;

const swapCase = (text) =>
  text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));

describe('the chess engine', () => {
  it('judges a position as it does the same one with the colours exchanged', () => {
    const isFair = fc.property(fc.integer(), fc.nat(200), (seed, plies) => {
      const [random, position] = [seededRandom(seed), parseFen(START)];
      for (let moves; plies-- > 0 && (moves = legalMoves(position)).length > 0;) {
        position.make(pick(moves, random));
      }
      const [board, turn, , , halfmoves] = makeFen(position).split(' ');
      const flipped = swapCase(board).split('/').reverse().join('/');
      expect(evaluate(parseFen(`${flipped} ${turn === 'w' ? 'b' : 'w'} - - ${halfmoves}`))).toBe(
        evaluate(position),
      );
    });
    fc.assert(isFair, { seed: 1, numRuns: 200 });
  });

  it('finds a smothered mate, and gives its line', async () => {
    const position = '3rr2k/6pp/7N/3Q4/8/7P/5PPK/8 w';
    const [best] = await analyse(new Match(chess, { position }), { depth: 5 });
    expect(best).toMatchObject({ action: 'Qg8+', mate: 2, winChance: 1, line: ['Rxg8', 'Nf7#'] });
  });

  it('gives every move a value of its own', async () => {
    const match = new Match(chess, {
      position: 'rnb1kbnr/pppp1ppp/8/4p1q1/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq',
    });
    const judged = await analyse(match, { depth: 4 });
    expect(judged.map(({ action }) => action).sort()).toEqual(match.legal('white').sort());
    expect(judged[0].action).toBe('Nxg5');
    expect(judged[0].centipawns - judged[1].centipawns).toBeGreaterThan(500);
  });

  it('saves a lost game by perpetual check', async () => {
    const match = new Match(chess, { position: '6k1/6p1/8/7Q/8/1q6/rr4PP/7K w' });
    const [best] = await analyse(match, { depth: 7 });
    expect(best).toMatchObject({ action: 'Qe8+', centipawns: 0 });
  });

  it('mates with a rook', async () => {
    const match = new Match(chess, { position: '8/8/8/4k3/8/8/8/R3K3 w' });
    const player = () => computerPlayer({ depth: 7 });
    const outcome = await playMatch(match, { white: player(), black: player() });
    expect(outcome).toMatchObject({ reason: 'checkmate', winners: ['white'] });
  });

  it('plays better at each of the lower levels', async () => {
    const level = (level) => (seed) => computerPlayer({ level, seed, timeMs: ENOUGH_MS });
    const ladder = [(seed) => randomPlayer({ seed }), level('beginner'), level('intermediate')];
    for (const rung of [1, 2]) {
      const { mean } = await contest(chess, [ladder[rung], ladder[rung - 1]], 6, 2);
      expect(mean).toBeGreaterThan(70);
    }
  });

  it('stops when it is aborted, and answers with no time at all', async () => {
    const signal = AbortSignal.timeout(20);
    await expect(analyse(new Match(chess), { depth: 40, signal })).rejects.toThrow(/timeout/);
    expect(await analyse(new Match(chess), { timeMs: 0 })).toHaveLength(20);
  });
});
