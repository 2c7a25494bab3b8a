import { Chess } from 'chess.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  exportMatch,
  listMatches,
  loadGame,
  loadMatch,
  loadMatches,
  Match,
} from '../../../src/engine.js';
import { pick, seededRandom } from '../../../src/match/random.js';
import { describeReference, readReference } from '../../reference-data.js';

const chess = await loadGame('chess');

const actionsOf = ({ steps }) =>
  steps.flatMap(({ actions }) => actions.map(({ action }) => action));

const ANNOTATED = `[Event "Club night"]
[Site "?"]
[Date "2024.03.01"]
[Round "2"]
[White "Ann \\"the Rook\\""]
[Black "Bo"]
[Result "1-0"]
[WhiteElo "1840"]
[Termination "time forfeit"]

{A short game.} 1. e4 {[%clk 0:05:00] [%cal Ge2e4,Rd7d5] [%csl Ye4]} 1... e5
2. Nf3 $1 (2. f4 $5 exf4 (2... d5 {Declined.}) 3. Nf3 $13) ({Or} 2. Bc4)
2... Nc6 1-0
`;

describe('PGN', () => {
  it('keeps tags, comments, glyphs and nested variations, through our own record too', async () => {
    const match = await loadMatch(ANNOTATED);
    expect(match.names).toEqual({ white: 'Ann "the Rook"', black: 'Bo' });
    expect(match.outcome).toMatchObject({ winners: ['white'], reason: 'timeout' });
    expect(match.now.warnings).toEqual([]);
    expect(await exportMatch(await loadMatch(match.save()), 'pgn')).toBe(ANNOTATED);
  });

  it('reads marks as glyphs, and a file however it was saved', async () => {
    const typed = ANNOTATED.replace(' $1 ', '! ').replace(' $5', '!?').replace('$13', '∞');
    const saved = `\uFEFF${typed.replaceAll('\n', '\r\n').replace('2. Nf3', '2\tNf3')}`;
    expect(await exportMatch(await loadMatch(saved), 'pgn')).toBe(ANNOTATED);
  });

  it.each([
    ['[Event "A"]\n\n1. e4 e5 2. Nf3 1-0\n\n[Event "B"]\n\n1. c4 1-0', [4, 2]],
    ['[Event "B"]\n[Result "0-1"]\n\n1. d3 c5 0-1', [3]],
    ['1. e4 e5 2. Nf3\n\n\n1. d4 Nf6', [3, 2]],
  ])('is told from Othello, and its games from each other, in %j', async (file, lengths) => {
    const matches = await loadMatches(file);
    expect(matches.map(({ game, log }) => [game.id, log.length])).toEqual(
      lengths.map((it) => ['chess', it]),
    );
  });

  it('lists a collection past the limit of other files, and names the line of a fault in it', async () => {
    const game = (moves) => `[Event "E"]\n[Result "*"]\n\n${moves} {${'x'.repeat(1000)}} *\n\n`;
    const listed = await listMatches(game('1. e4').repeat(9000) + game('1. e5') + game('1. Nf3'));
    expect(listed).toHaveLength(9002);
    await expect(listed[9000].open()).rejects.toThrow('line 45004: move 1. "e5"');
    await expect(listMatches(game('1. e4').repeat(40_000))).rejects.toThrow('40 MB');
  });

  it('takes no word of a winner’s name for the reason', async () => {
    const file = '[Termination "TimeLord won by resignation"]\n\n1. e4 e5 2. Nf3 1-0';
    expect((await loadMatch(file)).outcome.reason).toBe('resign');
  });

  it('drops the variations of moves that were taken back', async () => {
    const match = await loadMatch('1. e4 (1. d4) e5 (1... c5) *');
    match.undo();
    match.act('black', 'e6');
    expect(await exportMatch(match, 'pgn')).toMatch(/\n1\. e4 \(1\. d4\) 1\.\.\. e6 \*\n$/);
  });

  it('is read by chess.js as it is by us, and the other way round', async () => {
    const agrees = fc.asyncProperty(
      fc.integer(),
      fc.constantFrom('standard', 'chess960'),
      async (seed, variant) => {
        const [random, match] = [seededRandom(seed), new Match(chess, { variant, seed })];
        for (let ply = 0; ply < 80 && !match.outcome; ply++) {
          match.act(match.toAct[0], pick(match.legal(match.toAct[0]), random));
        }
        const text = await exportMatch(match, 'pgn');
        expect((await loadMatch(text)).position).toBe(match.position);
        if (variant === 'chess960') return;
        const oracle = new Chess();
        oracle.loadPgn(text, { strict: true });
        expect(oracle.history()).toEqual(actionsOf(match));
        expect(actionsOf(await loadMatch(oracle.pgn()))).toEqual(actionsOf(match));
      },
    );
    await fc.assert(agrees, { seed: 1, numRuns: 8 });
  });

  it.each([
    ['1.e4 e5 2.♘f3 ♞c6 3.Bc4 Bc5 4.0-0', 'e4 e5 Nf3 Nc6 Bc4 Bc5 O-O'],
    ['1. e2-e4 a7-a6 2. e4-e5 d7-d5 3. e5xd6 e.p. +-', 'e4 a6 e5 d5 exd6'],
    ['[FEN "k7/4P3/8/8/8/8/8/K7 w - - 0 40"]\n\n40. e8Q+ *', 'e8=Q+'],
    ['1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4', 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4'],
  ])('reads %j', async (text, actions) => {
    expect(actionsOf(await loadMatch(text)).join(' ')).toBe(actions);
  });

  it('names the game, move and cause of an illegal move, and opens the other games', async () => {
    const game = (moves) => `[White "Ann"]\n\n${moves} *\n\n`;
    const matches = await loadMatches(
      game('1. e4 e5') + game('1. d4 d5 2. c4 Ke6') + game('1. g3'),
    );
    expect(matches.map(actionsOf)).toEqual([['e4', 'e5'], ['g3']]);
    expect(matches[0].now.warnings).toEqual([
      expect.stringMatching(
        /Game 2 of 3 .* line 7: move 2\.\.\. "Ke6" .* no black king can go to e6/,
      ),
    ]);
  });

  it('refuses another variant by its name', () =>
    expect(loadMatch('[Variant "Atomic"]\n\n1. Nf3 f6 *')).rejects.toThrow(/Atomic is neither/));
});

describe('a FEN by itself', () => {
  it('opens as a position, and is written back', async () => {
    const fen = 'r3k3/8/8/8/8/8/8/4K2R b Kq - 3 20\n';
    expect(await exportMatch(await loadMatch(`FEN: ${fen}`), 'fen')).toBe(fen);
  });
});

describeReference('what other programs got wrong', () => {
  it('is read right', async () => {
    const cases = readReference('cases/chess.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    for (const { about, text, ends, refusal } of cases.filter(({ text }) => text)) {
      if (refusal) await expect(loadMatches(text), about).rejects.toThrow(refusal);
      else {
        const found = (await loadMatches(text)).map(({ position }) =>
          position.split(' ', 2).join(' '),
        );
        expect(found, about).toEqual(ends);
      }
    }
  });
});
