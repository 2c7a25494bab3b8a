import { afterEach, describe, expect, it, vi } from 'vitest';
import { analyse, computerPlayer, Match, playMatch, randomPlayer } from '../../../src/engine.js';
import { loadAnalyst } from '../../../src/games/chess/engine/analyst.js';
import chess from '../../../src/games/chess/game.js';
import { Slices } from '../../../src/match/slices.js';
import { contest } from '../../../tools/bench/grid/contest.js';

const ENOUGH_MS = 60_000;

afterEach(() => vi.restoreAllMocks());

describe('the chess engine', () => {
  it('finds a smothered mate, and gives its line', async () => {
    const position = '3rr2k/6pp/7N/3Q4/8/7P/5PPK/8 w';
    const [best] = await analyse(new Match(chess, { position }), { depth: 5 });
    expect(best).toMatchObject({ action: 'Qg8+', mate: 2, winChance: 1, line: ['Rxg8', 'Nf7#'] });
  });

  it('sees a mate that a quiet sacrifice threatens', async () => {
    const fen = '2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w';
    const question = { state: chess.initial({ position: fen }), role: 'white', level: 'expert' };
    expect(await (await loadAnalyst()).choose({ ...question, depth: 7 })).toBe('Qg6');
  });

  it('tries every way out of check', async () => {
    const position = '5rk1/pp4p1/2n1p2p/2Npq3/2p5/6P1/P3P1BP/R4Q1K w';
    const [best] = await analyse(new Match(chess, { position }), { depth: 6 });
    expect(best.action).toBe('Qxf8+');
    expect(best.line.slice(0, 2)).toEqual(['Kxf8', 'Nd7+']);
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

  it('searches the same tree wherever its slices end', async () => {
    const search = async () => {
      const analyst = await loadAnalyst();
      const question = { state: chess.initial({}), role: 'white', level: 'expert', depth: 9 };
      return [await analyst.choose(question), analyst.nodes];
    };
    const due = vi.spyOn(Slices.prototype, 'due', 'get').mockReturnValue(false);
    const unbroken = await search();
    due.mockReturnValue(true);
    const rest = vi.spyOn(Slices.prototype, 'rest');
    // Two at once, since they share the evaluator.
    expect(await Promise.all([search(), search()])).toEqual([unbroken, unbroken]);
    expect(rest.mock.calls.length).toBeGreaterThan(unbroken[1] / 1000);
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
