import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportMatch, loadGame, loadMatch, loadMatches, Match } from '../../src/engine.js';
import { pick, seededRandom } from '../../src/match/random.js';

const PDN = `[Event "Club night"]
[Black "Zoë"]
[White "Al \\"King\\" Row"]
[Result "0-1"]

1. 11-15 23-19 {Old Fourteenth
 to come} 2. 8-11 (2. 9-14 22-17 (27-23)) 22-17
3. 15-18?! $2 19-15 4. 10x19 24x8 0-1
`;

const actionsOf = (match) => match.log.map(({ action }) => action);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe.each([
  ['checkers', 'pdn'],
  ['reversi', 'moves'],
  ['reversi', 'pgn'],
  ['reversi', 'sgf'],
  ['gomoku', 'moves'],
  ['gomoku', 'sgf'],
  ['four-in-a-row', 'moves'],
])('a game of %s written as %s', (id, format) => {
  it('comes back with the same moves and result', async () => {
    const game = await loadGame(id);
    const roundTrip = async (seed, length) => {
      const random = seededRandom(seed);
      const match = new Match(game);
      while (!match.outcome && match.log.length < length) {
        const [role] = match.toAct;
        match.act(role, pick(match.legal(role), random));
      }
      const loaded = await loadMatch(await exportMatch(match, format));
      expect([loaded.game.id, actionsOf(loaded), loaded.position, loaded.outcome]).toEqual([
        id,
        actionsOf(match),
        match.position,
        match.outcome,
      ]);
    };
    const games = fc.asyncProperty(fc.nat(), fc.constantFrom(1, 7, 30, 58, 999), roundTrip);
    await fc.assert(games, { seed: 1, numRuns: 25 });
  });
});

describe('PDN', () => {
  const MOVES = ['11-15', '23-19', '8-11', '22-17', '15-18', '19-15', '10x19', '24x15x8'];

  it.each([
    ['as it is', PDN],
    ['in UTF-16 with CRLF', utf16(PDN.replaceAll('\n', '\r\n'))],
    ['in Latin-1', Buffer.from(PDN, 'latin1')],
    ['under a title', `Game 1\n\n${PDN}`],
    [
      'with tabs and no space after its numbers',
      PDN.replace(/\. /g, '.').replace(/(\d) /g, '$1\t'),
    ],
    ['with a star on a forced move', PDN.replace('10x19', '10x19*')],
    ['with a variation before the first move', PDN.replace('1. 11-15', '(or 9-13) 1. 11-15')],
    ['with Red for Black', PDN.replace('[Black', '[Red')],
    ['before a second game', `${PDN}\n[Event "Next"]\n1. 9-13 *`],
  ])('gives the main line, the names and the resignation %s', async (_, file) => {
    const match = await loadMatch(file);
    expect(actionsOf(match)).toEqual([...MOVES, 'resign']);
    expect(match.names).toEqual({ black: 'Zoë', white: 'Al "King" Row' });
    expect(match.outcome.winners).toEqual(['white']);
    expect(match.log[1].comment).toMatch(/^Old Fourteenth\s+to come$/);
  });

  it('keeps names, comments and a resignation through an export', async () => {
    const match = await loadMatch(PDN);
    const again = await loadMatch(await exportMatch(match, 'pdn'));
    expect([again.names, again.log]).toEqual([match.names, match.log]);
  });

  it('keeps a name that looks like a tag as text', async () => {
    const names = { black: '"] [FEN "W:W1:B2"] \\', white: '{ 1. 9-13 %' };
    const match = new Match(await loadGame('checkers'), { names });
    const again = await loadMatch(await exportMatch(match, 'pdn'));
    expect([again.names, again.position]).toEqual([names, match.position]);
  });

  it('starts from a FEN, whose result is a task and no resignation', async () => {
    const match = await loadMatch('[FEN "W:W18,K27:B1,2"]\n[Result "0-1"]\n1... 18-15 0-1');
    expect([match.position, match.outcome]).toEqual(['B:W15,K27:B1,2', undefined]);
    expect((await loadMatch(await exportMatch(match, 'pdn'))).position).toBe(match.position);
  });

  it.each([
    [PDN.replace('22-17\n', '22-16\n'), /line 7: 22-16/],
    [PDN.replace('come}', 'come'), /line 6: a "\{" is never closed/],
    [PDN.replace('(27-23))', '(27-23)'), /line 7: a "\(" is never closed/],
    [PDN.replace('$2', 'oops'), /line 8: "oops" is not a move/],
    ['[GameType "20"]\n1. 32-28', /line 1: game type 20/],
    ['[Event "?"]\n[FEN "W:W40:B1"]', /line 2: .*40/],
  ])('names the line and the cause of damage', async (file, message) => {
    await expect(loadMatch(file)).rejects.toThrow(message);
  });
});

describe('a list of moves', () => {
  it.each([
    'f5d6c3d3',
    'F5 D6 C3 D3\r\n',
    'Game 1\n2024-05-01\n\n1. f5 d6\n2. c3 d3',
    '1.f5-d6, 2.c3-d3',
    utf16('f5\td6\nc3\td3'),
  ])('is reversi when it is %j', async (file) => {
    const match = await loadMatch(file);
    expect([match.game.id, ...actionsOf(match)]).toEqual(['reversi', 'f5', 'd6', 'c3', 'd3']);
  });

  it.each(['4453', '4 4 5 3', '4,4,5,3.', 'Final, 2024\n1. 4 4\n2. 5 3', '1.4 4 2.5 3', '44\n53.'])(
    'is four in a row when it is %j',
    async (file) => {
      const match = await loadMatch(file);
      expect([match.game.id, match.position]).toEqual(['four-in-a-row', '4453']);
    },
  );

  it.each(['f5d6c3\nf5f6e6', 'h8 i9 g9\nh8 h9 i8'])('is a game a line in %j', async (file) => {
    expect((await loadMatches(file)).map((match) => actionsOf(match).length)).toEqual([3, 3]);
  });

  it.each(['', 'PA', ' pass '])('takes a forced pass written as %j', async (pass) => {
    const match = await loadMatch(`d3c3b3b2f5a3a1c1${pass}e3`);
    expect(actionsOf(match).slice(-2)).toEqual(['pass', 'e3']);
  });

  it.each([
    ['f5d6\nc3a1', /line 2: a1/],
    ['f5d6c3d3c4z9\nf4', /line 1: .* is not a list of moves/],
    ['44538\n12', /line 1: .* is not a list of moves/],
    ['4444444', /line 1: 4: Column 4 is full/],
  ])('names the line and the cause of damage in %j', async (file, message) => {
    await expect(loadMatch(file)).rejects.toThrow(message);
  });
});

it.each([
  ['GB2312', [0xd5, 0xc5, 0xc8, 0xfd], '张三'],
  ['Shift_JIS', [0x8e, 0x52, 0x93, 0x63], '山田'],
  ['nonsense', [0xe9], 'é'],
])('SGF is read in the character set %s that it names', async (charset, bytes, name) => {
  const parts = [`(;GM[4]CA[${charset}]PB[`, bytes, '];B[hh]TR[hh])'];
  const match = await loadMatch(Buffer.concat(parts.map((part) => Buffer.from(part))));
  expect([match.names.black, match.now.warnings]).toEqual([
    name,
    ['The board mark at line 1 is left out.'],
  ]);
});
