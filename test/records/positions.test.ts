import { describe, expect, it } from 'vitest';
import {
  exportMatch,
  loadGame,
  loadMatch,
  loadMatches,
  Match,
  storedAnalyses,
} from '../../src/engine.js';
import { gnubgSays, hasGnubg } from './gnubg.js';

const actionsOf = ({ log }) => log.flatMap(({ action }) => action ?? []);

describe('a backgammon position', () => {
  const XGID = 'XGID=-a-BBBC----AbD--bc-d-c-A--:0:0:-1:64:2:0:0:7:10';

  it.each([
    ['ID de position', 'ID de match '],
    ['Position ID', 'The final\n Match ID   '],
    ['ID pozice', 'ID zápasu'],
    ['Positions ID: ', 'MatchID'],
    ['Позиция', 'Матч'],
  ])('is found under the labels %j and %j', async (first, second) => {
    const [position, rest] = (await exportMatch(await loadMatch(XGID), 'gnubg-id')).split(':');
    const text = ` GNU Backgammon  ${first}: ${position}\n        ${second}: ${rest}\n +13-14-+     O: Ann (Cube: 2)\n +12-11-+     X: Bo`;
    expect(await loadMatch(text)).toMatchObject({
      position: XGID,
      names: { white: 'Bo', black: 'Ann' },
    });
  });

  it.each(['局面ID：{}\n比赛ID：{}', 'Positions-ID  {}\nKamp-ID  {}'])(
    'is found in %j',
    async (form) => {
      const [position, rest] = (await exportMatch(await loadMatch(XGID), 'gnubg-id')).split(':');
      expect((await loadMatch(form.replace('{}', position).replace('{}', rest))).position).toBe(
        XGID,
      );
    },
  );

  it('is listed once by its two IDs, and beside another by either', async () => {
    const other = XGID.replace(':64:', ':31:');
    const [twin, id] = await Promise.all(
      [XGID, other].map(async (it) => exportMatch(await loadMatch(it), 'gnubg-id')),
    );
    const [play] = (await loadMatch(XGID)).legal('black');
    const matches = await loadMatches(`${id}\n\n${XGID}\n${twin}\nAnswer: ${play}\n`);
    expect(matches.map(({ position }) => position)).toEqual([other, XGID]);
    expect(matches.map(({ options }) => options.quizKey?.action)).toEqual([undefined, play]);
  });

  it.each([
    ['1:D', 'take', 'take'],
    ['-1:D', 'Pass.', 'drop'],
    ['1:B', 'raccoon', 'raccoon'],
  ])('has the key of the side that answers the cube at %s', async (turn, answer, action) => {
    const text = `XGID=-b----E-C---eE---c-e----B-:0:0:${turn}:0:0:2:0:10\nAnswer: ${answer}`;
    expect((await loadMatch(text)).options.quizKey).toEqual({ action });
  });

  it.each([
    ['31', 'Answer: 24/13', /line 2: /],
    ['00', 'solution : maybe', /line 2: The answer "maybe" must be "no double"/],
  ])('is refused at %s with %j', async (dice, key, message) => {
    const text = `Quiz\nXGID=-b----E-C---eE---c-e----B-:0:0:1:${dice}:0:0:0:0:10\n${key}`;
    await expect(loadMatch(text)).rejects.toThrow(message);
  });

  it("has eXtreme Gammon's X on turn, whichever side that is", async () => {
    const { names } = await loadMatch(`${XGID}\n\nX:Ann Lee   O:Bo\nX to play 64`);
    expect(names).toEqual({ black: 'Ann Lee', white: 'Bo' });
  });

  it('is not rolled for when the dice are manual', async () => {
    const file = '1 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5';
    expect((await loadMatch(file, { dice: 'manual' })).log).toHaveLength(2);
    expect((await loadMatch(file)).log).toHaveLength(3);
  });
});

it.skipIf(!hasGnubg)("GNU Backgammon's text export gives the whole game", async () => {
  const commands = [
    'new match 5',
    '3 1',
    '8/5 6/5',
    'roll',
    '6 6',
    '24/18(2) 13/7(2)',
    'double',
    'take',
    'roll',
    '6 5',
    '13/2',
    'double',
    'drop',
  ];
  const match = await loadMatch(gnubgSays([...commands, 'export game text out']).file);
  expect(actionsOf(match).filter((action) => action !== 'roll')).toEqual([
    '8/5 6/5',
    '24/18(2) 13/7(2)',
    'double',
    'take',
    '13/2',
    'double',
    'drop',
  ]);
  expect([match.names, match.state.score]).toEqual([{ white: '7up', black: 'Ann' }, [2, 0]]);
});

describe('the analysis that is copied with a position', () => {
  const START = 'XGID=-b----E-C---eE---c-e----B-:0:0:1';
  const analysisOf = async (text) => storedAnalyses(await loadMatch(text))[0];
  const chances = {
    win: 0.5514,
    winGammon: 0.1705,
    winBackgammon: 0.0075,
    loseGammon: 0.1178,
    loseBackgammon: 0.005,
  };

  it.each(['.', ','])("gives eXtreme Gammon's plays, with the decimal mark %j", async (mark) => {
    const text = `${START}:31:0:0:0:0:10\nX to play 31\n
    1. XG Roller++ 6/5 8/5                      eq:+0.166
      Player:   55.14% (G:17.05% B:0.75%)
      Opponent: 44.86% (G:11.78% B:0.50%)\n
    2. Rollout¹    24/23 13/10                  eq:-0.002 (-0.168)
    3. 4-ply       24/13                        eq:-0.100 (-0.266)`;
    expect(await analysisOf(text.replace(/(?<=\d)\.(?=\d)/g, mark))).toEqual({
      by: 'eXtreme Gammon',
      judgements: [
        { action: '8/5 6/5', value: 0.166, level: 'XG Roller++', chances },
        { action: '24/23 13/10', value: -0.002, level: 'Rollout' },
      ],
    });
  });

  it.each([
    ['00', { action: 'double', value: 0.711, chances }],
    ['D', { action: 'take', value: -0.711, chances: { win: 0.4486 } }],
  ])('gives its cube equities, at %s', async (dice, best) => {
    const { judgements } = await analysisOf(`${START}:${dice}:0:0:0:0:10\nAnalyzed in 4-ply
Player Winning Chances:   55.14% (G:17.05% B:0.75%)
Opponent Winning Chances: 44.86% (G:11.78% B:0.50%)
Cubeless Equities: No Double=+0.477, Double=+0.954
       No double:     +0.699 (-0.012)
       Double/Take:   +0.711
       Double/Pass:   +1.000 (+0.289)`);
    expect(judgements[0]).toMatchObject({
      ...best,
      level: '4-ply',
      cube: { noDouble: 0.699, doubleTake: 0.711, doublePass: 1 },
    });
  });

  it.each([
    [
      'eXtreme Gammon',
      'Nicht Doppeln: +0,699 (-0,012)\nDoppeln/Annehmen: +0,711\nDoppeln/Ablehnen: +1,000',
    ],
    ['eXtreme Gammon', 'ノーダブル: +0.699 (-0.012)\nダブル/テイク: +0.711\nダブル/パス: +1.000'],
    [
      'GNU Backgammon',
      '1. Double, prend +0.711\n2. Double, passe +1.000 (+0.289)\n3. Pas de double +0.699',
    ],
    [
      'GNU Backgammon',
      '1. Doppeln, Aufgabe +1.000\n2. Doppeln, Annahme +0.711\n3. Kein Doppel +0.699',
    ],
  ])("gives %s's cube equities from %j", async (by, lines) => {
    const analysis = await analysisOf(`${START}:00:0:0:0:0:10\n${lines}`);
    expect([analysis.by, analysis.judgements[0].cube]).toEqual([
      by,
      { noDouble: 0.699, doubleTake: 0.711, doublePass: 1 },
    ]);
  });

  it.skipIf(!hasGnubg)("gives GNU Backgammon's, for each decision of a game", async () => {
    const commands = [
      'new session',
      '3 1',
      '24/20',
      'roll',
      '4 2',
      '8/4 6/4',
      'double',
      'take',
      'analyse game',
    ];
    const match = await loadMatch(gnubgSays([...commands, 'export game text out']).file, {
      dice: 'manual',
    });
    const analyses = storedAnalyses(match).filter(Boolean);
    expect(analyses.map(({ by, judgements: [best] }) => [by, best.action, best.level])).toEqual(
      ['8/5 6/5', 'roll', '8/4 6/4', 'roll', 'take'].map((action) => [
        'GNU Backgammon',
        action,
        '2-ply',
      ]),
    );
    expect(analyses[0].judgements[0].chances.win).toBeCloseTo(0.55, 1);
    // So early in a game, a double that is taken is worth less than none.
    for (const { cube } of [1, 3, 4].map((at) => analyses[at].judgements[0])) {
      expect(cube.doublePass).toBe(1);
      expect(cube.doubleTake).toBeLessThan(cube.noDouble);
    }
  });
});

describe('a position of reversi', () => {
  const ROWS = [
    '--------',
    '--------',
    '--------',
    '---OX---',
    '---XXX--',
    '--------',
    '--------',
    '--------',
  ];
  const POSITION = `${ROWS.join('')} O`;

  it.each([
    POSITION,
    `${POSITION}; F6:+0; D6:+0;`,
    `Problem 1\n${ROWS.join('\n').replaceAll('-', '.')}\nWhite to move`,
    `(;GM[Othello]BO[8 ${ROWS.join(' ').replaceAll('X', '*')} O];)`,
    '(;GM[2]AB[ee:fe]PL[W])',
    `[FEN "${POSITION}"]\n*`,
  ])('is read from %j', async (file) => {
    expect(await loadMatch(file)).toMatchObject({ position: POSITION, toAct: ['white'] });
  });
});

it.each([
  ['reversi', 'pgn', 'f5d6', 'c3'],
  ['reversi', 'sgf', 'f5', 'd6'],
  ['gomoku', 'sgf', 'h8 i9 a15', 'o1'],
])('a game of %s from a set position survives %s', async (id, format, position, action) => {
  const match = new Match(await loadGame(id), { position });
  match.act(match.toAct[0], action);
  const again = await loadMatch(await exportMatch(match, format));
  expect([again.position, actionsOf(again)]).toEqual([match.position, [action]]);
});

describe('a WTHOR file', () => {
  const game = (discs, ...squares) =>
    Buffer.concat([Buffer.of(1, 0, 90, 1, 7, 0, discs, discs, ...squares)], 68);
  const header = Buffer.of(20, 24, 5, 22, 2, 0, 0, 0, 0, 0, 232, 7, 8, 0, 24, 0);

  it('gives its games, with the results of those that were not played out', async () => {
    const [first, second] = await loadMatches(
      Buffer.concat([header, game(40, 56, 64), game(0, 56)]),
    );
    expect([actionsOf(first), first.outcome.scores, first.names.black]).toEqual([
      ['f5', 'd6'],
      { black: 40, white: 24 },
      'Player 346',
    ]);
    expect(second.outcome.winners).toEqual(['white']);
  });

  it.each([
    [[game(40, 11), game(0, 56)], 'at game 1: a1'],
    [[game(40, 56)], 'at game 2: it is cut short'],
  ])('names the game that is damaged (%#)', async (games, message) => {
    await expect(loadMatch(Buffer.concat([header, ...games]))).rejects.toThrow(message);
  });
});
