import { describe, expect, it } from 'vitest';
import {
  exportMatch,
  loadGame,
  loadMatch,
  Match,
  playMatch,
  randomPlayer,
} from '../../src/engine.js';

const mat = (length, scores, ...rows) =>
  [
    `${length} point match`,
    '',
    ' Game 1',
    ` Ann : ${scores[0]}                         Bo : ${scores[1]}`,
    ...rows,
  ].join('\n');
const OPENING = '  1) 31: 8/5 6/5                 42: 8/4 6/4';
const RIGHT = ' '.repeat(34);

it('a file that stops between two games begins no other until it is played on', async () => {
  const match = await loadMatch(
    mat(2, [0, 0], OPENING, '  2)  Doubles => 2                Drops', '      Wins 1 point'),
  );
  expect([match.state.score, match.log.at(-1)]).toMatchObject([[1, 0], { action: 'drop' }]);
  const players = { white: randomPlayer({ seed: 1 }), black: randomPlayer({ seed: 2 }) };
  expect((await playMatch(match, players)).winners).toHaveLength(1);
});

describe('how a backgammon match ends', () => {
  it.each([
    [
      'a loss wrapped to its own line',
      [OPENING, ' Losses 1 point', '', '      Wins 1 point and the match'],
      'white',
    ],
    [
      'a loss in the right column',
      [OPENING, '  2) 61: 13/7 8/7     Losses 1 point', '      Wins 1 point'],
      'white',
    ],
    [
      'a loss in the left column',
      [OPENING, `  2)  Losses 1 point${RIGHT}Wins 1 point and the match`],
      'black',
    ],
    [
      'a row that begins again',
      [OPENING, `  2) 61: 13/7 8/7      2)  Losses 1 point${RIGHT}Wins 1 point and the match`],
      'black',
    ],
  ])('follows %s', async (_, rows, winner) => {
    const { outcome, now } = await loadMatch(mat(3, [2, 2], ...rows));
    expect([outcome.winners, now.warnings]).toEqual([[winner], []]);
  });

  it.each(['json', 'mat', 'sgf'])(
    'is a forfeit when no resignation could pay it, in %s too',
    async (format) => {
      const match = await loadMatch(
        mat(7, [1, 2], OPENING, `  2)  Losses 5 point${RIGHT}Wins 5 point and the match`),
      );
      const outcome = { scores: { white: 1, black: 7 }, winners: ['black'], reason: 'forfeit' };
      expect(match.outcome).toEqual(outcome);
      expect((await loadMatch(await exportMatch(match, format))).outcome).toEqual(outcome);
    },
  );

  it.each([
    ['      Wins 2 points', 'the file says that Ann wins 2, but it is counted that Ann wins 1'],
    [`${RIGHT}Wins 1 point`, 'the file says that Bo wins 1, but it is counted that Ann wins 1'],
    ['      Wins 1 point and the match', 'but 4 more points are needed'],
  ])(
    'is what the rules say, with a warning, when the file has %j after a drop',
    async (row, warning) => {
      const match = await loadMatch(
        mat(5, [0, 0], OPENING, '  2)  Doubles => 2                Drops', row),
      );
      expect(match.state.score).toEqual([1, 0]);
      expect(match.now.warnings).toEqual([expect.stringContaining(warning)]);
    },
  );

  it.each(['mat', 'sgf'])(
    'is still past the Crawford game after an export as %s',
    async (format) => {
      const position = 'XGID=-b----E-C---eE---c-e----B-:0:0:0:00:4:2:0:5:10';
      const match = new Match(await loadGame('backgammon'), { position }, [
        { chance: '31' },
        { role: 'white', action: '8/5 6/5' },
      ]);
      const again = await loadMatch(await exportMatch(match, format));
      expect([again.state.crawford, again.legal('black')]).toEqual([false, ['roll', 'double']]);
    },
  );
});

describe('a stated result', () => {
  const PLAYERS = '[Black "Ann"]\n[White "Bo"]\n';
  const KINGS = '[FEN "B:WK32:BK1,K4"]\n';

  it.each([
    [`${PLAYERS}1. 11-15 1/2-1/2`, 'pdn', [0.5, 0.5], 'agreement'],
    [`${PLAYERS}[Result "1-1"]\n1. 11-15 Drawn by consent`, 'pdn', [0.5, 0.5], 'agreement'],
    [`${PLAYERS}[GameType "21"]\n0-1`, 'pdn', [0, 1], 'forfeit'],
    [`${PLAYERS}[Termination "time forfeit"]\n1. 11-15 1-0`, 'pdn', [1, 0], 'timeout'],
    [`${PLAYERS}${KINGS}1. 1-6 1-0`, 'pdn', [1, 0], 'resign'],
    [`${PLAYERS}[Result "40-24"]\n1. F5 D6`, 'pgn', [40, 24], 'stated'],
    ['(;GM[Othello]RE[-64.000:t]B[f5];)', 'pgn', [0, 64], 'timeout'],
    ['(;GM[2]RE[W+R];B[fe])', 'sgf', [0, 1], 'resign'],
    ['(;GM[4]RE[0];B[hh])', 'sgf', [0.5, 0.5], 'agreement'],
    ['(;GM[4]RE[B+Time];B[hh])', 'sgf', [1, 0], 'timeout'],
  ])('ends %j, and survives %s', async (file, format, [black, white], reason) => {
    const match = await loadMatch(file);
    expect(match.outcome).toMatchObject({ scores: { black, white }, reason });
    expect((await loadMatch(await exportMatch(match, format))).outcome).toEqual(match.outcome);
  });

  it.each([
    [
      '[FEN "B:W10:B6"]\n[Black "A"]\n[White "B"]\n1. 6x15 0-1',
      ['black'],
      'gives the result "0-1", but its moves end in 1-0',
    ],
    ['[Result "1-0"]\n1. 11-15 0-1', undefined, 'neither counts'],
    ['1. 11-15 0-0', undefined, 'neither a win nor a draw'],
    [`${KINGS}1. 1-6 1-0`, undefined, 'the task of a problem'],
  ])('does not count in %j, and that is said', async (file, winners, warning) => {
    const { outcome, now } = await loadMatch(file);
    expect([outcome?.winners, now.warnings]).toEqual([winners, [expect.stringContaining(warning)]]);
  });

  it('may come after a repetition that nobody claimed', async () => {
    const shuffle = '1. 1-6 32-27 2. 6-1 27-32 3. 1-6 32-27 4. 6-1 27-32';
    expect((await loadMatch(`${KINGS}${shuffle} *`)).outcome.reason).toBe('repetition');
    const match = await loadMatch(`${KINGS}${shuffle} 5. 4-8 32-28 *`);
    for (const format of ['json', 'pdn']) {
      const { position, outcome, log } = await loadMatch(await exportMatch(match, format));
      expect([position, outcome, log.length]).toEqual(['B:WK28:BK1,K8', undefined, 10]);
    }
  });

  it('is reached through a jump that only the later moves tell from another', async () => {
    const start = '[FEN "B:W14,15,22,23:B10"]\n1. 10x26';
    expect((await loadMatch(`${start} 23-18`)).log[0].action).toBe('10x17x26');
    expect((await loadMatch(`${start} 22-18`)).log[0].action).toBe('10x19x26');
    await expect(loadMatch(start)).rejects.toThrow('could be');
  });
});

it.each([
  ['1. 11-15! 23-19\n(1... 22-1)', /mark at line 1.*variation stops at line 2, where "22-1"/],
  ['(;GM[6];W[31hefe](;B[65aggl])\n(;B[21bcbd]))', /variation at line 2 is left out/],
  ['(;GM[4];B[hh](;W[ii])\n(;AB[aa];W[jj]))', /variation at line 2 is left out/],
  ['(;GM[4];B[hh](;C[The end.])\n(;W[jj]))', /variation at line 2 is left out/],
  ['(;GM[4]RU[Renju];B[hh])', /"Renju"/],
  ['XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:3', /limits the cube to 8/],
])('what %j holds and a match cannot is warned of, in its record too', async (file, warning) => {
  const { now } = await loadMatch((await loadMatch(file)).save());
  expect(now.warnings.join(' ')).toMatch(warning);
});
