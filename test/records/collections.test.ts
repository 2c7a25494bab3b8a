import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { exportMatch, listMatches, loadMatch, loadMatches } from '../../src/engine.js';

const MAT = readFileSync(new URL('samples/club-night.mat', import.meta.url), 'utf8');
const SGF = await exportMatch(await loadMatch(MAT), 'sgf');
const XGID = 'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10';

const pdn = (black, moves) => `[Event "Night"]\n[Black "${black}"]\n[White "Bo"]\n${moves}\n\n`;
const firstNames = (matches) => matches.map(({ names, roles }) => names[roles[0]]);

describe('a file of many games', () => {
  it.each([
    ['PDN', pdn('Ann', '1. 11-15 1-0') + 'Round two\n' + pdn('Cy', '1. 9-13 *')],
    ['PDN without results', pdn('Ann', '') + pdn('Cy', '1. 9-13')],
    ['Othello PGN', pdn('Ann', '1. F5 D6') + pdn('Cy', '1. F5 F6')],
    ['GGF', '1 (;GM[Othello]PB[Ann]B[f5];)\n1 (;GM[Othello]PB[Cy]B[d3];)'],
    ['gomoku SGF', '(;GM[4]PB[Ann];B[hh])(;GM[4]PB[Cy];B[hh];W[ii])'],
    ['.mat', MAT.replaceAll('Zoë', 'Ann') + MAT.replaceAll('Zoë', 'Cy')],
    ['backgammon SGF', SGF.replaceAll('Zoë', 'Ann') + SGF.replaceAll('Zoë', 'Cy')],
    ['XGIDs', `${XGID}\nX:Ann   O:Bo\n\n${XGID.replace('31', '42')}\nX:Cy   O:Bo`],
  ])('gives all of them in %s, and warns when only the first is taken', async (_, file) => {
    expect(firstNames(await loadMatches(file))).toEqual(['Ann', 'Cy']);
    expect((await listMatches(file)).map(({ title }) => title.split(/[ ,]/)[0])).toEqual([
      'Ann',
      'Cy',
    ]);
    expect((await loadMatch(file)).now.warnings).toEqual([
      'This is the first of 2 games in the file.',
    ]);
  });

  it('may be whole games of reversi, one to a line, though one game may be wrapped', async () => {
    const game = 'f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2d1c1a3a6a5';
    const lengths = async (file) => (await loadMatches(file)).map(({ log }) => log.length);
    expect(await lengths(`${game}\n${game.slice(0, 60)}`)).toEqual([40, 30]);
    expect(await lengths(`${game.slice(0, 40)}\n${game.slice(40)}`)).toEqual([40]);
  });

  it.each([
    ['1. 11-16 22-13 *', 'line 9: 22-13'],
    ['1. 11-15 {never closed', 'line 9: a "{" is never closed'],
    ['1. 11-15 (1. 9-13 *', 'line 9: a "(" is never closed'],
  ])('is not spoiled by the game %j', async (damaged, fault) => {
    const file = pdn('Ann', '1. 11-15 *') + pdn('Di', damaged) + pdn('Cy', '1. 9-13 {fine} *');
    const matches = await loadMatches(file);
    expect(firstNames(matches)).toEqual(['Ann', 'Cy']);
    expect(matches[0].now.warnings).toEqual([expect.stringContaining('Game 2 of 3 is left out')]);
    await expect((await listMatches(file))[1].open()).rejects.toThrow(fault);
  });

  it('is refused when no game of it can be read', async () => {
    await expect(loadMatches(pdn('Ann', '1. 11-18 *').repeat(2))).rejects.toThrow('line 4');
  });
});

describe('telling what a file is', () => {
  it.each([
    [`[Black "Ann"]\n1. 11-15 {as in ${XGID}} *`, 'checkers'],
    [`{${XGID}} 1. 11-15 23-19`, 'checkers'],
    ['[Black "Ann"]\n1. 11-15 {\n5 point match\nGame 1\nA : 0  B : 0\n} *', 'checkers'],
    ['[Black "Ann"]\n1. 11-15 {see (;GM[6];W[31hefe])} *', 'checkers'],
    ['Game 1\n[Event "Round: 1"]\n1. 11-15 *', 'checkers'],
    [`(;GM[4]C[${XGID}\n1. 11-15 23-19];B[hh])`, 'gomoku'],
    ['(;GM[6]C[\n[Black "Ann"\\]\n1. 11-15];W[31hefe])', 'backgammon'],
    ['W:W18,24,K10:B12,16,K22', 'checkers'],
    ['1. 11-15 22-17', 'checkers'],
    ['2024-12-25\nf5 d6 c3', 'reversi'],
    ['f5 g6 i9 j10', 'gomoku'],
    ['Gomoku\nf5 d6 c3', 'gomoku'],
    ['h8i9j8', 'gomoku'],
    ['[White "Ann"]\n1. d3 c5 2. Nf3 *', 'chess'],
    ['Chess club\nf5d6', 'reversi'],
    [`${XGID}\n1. b1 is a title`, 'backgammon'],
    [`Final {day 2\n${MAT}`, 'backgammon'],
  ])('%j is %s', async (file, id) => {
    expect((await loadMatch(file)).game.id).toBe(id);
  });

  it.each([
    ['[White "Ann"]\n1. P-K4 P-K4 *', '"1. P-K4 P-K4 *" begins no game'],
    ['[Event "Night"]\n[Black "Ann"]', 'PGN tags, but no move or position'],
    ['(;GM[1]SZ[19];B[pd])', 'an SGF of game "1"'],
    ['(;SZ[19];B[pd])', 'does not say its game'],
    ['e4 e5', 'put the name of their game'],
    ['1. 32-28 19-23 2. 37-32 14-19 3. 41-37', 'a larger board'],
    ['(;GM[4]SZ[19];B[jj])', 'size "19"'],
    ['(;GM[Othello]TY[8a]B[f5];)', 'not plain Othello'],
    [Buffer.from('{"format":"BGF","version":"1.0"}\n\x1f\x8b\x08\0', 'latin1'), /BGBlitz.*export/],
  ])('refuses %j, and names what it saw', async (file, message) => {
    await expect(loadMatch(file)).rejects.toThrow(message);
  });
});

// Reading any of these in more than linear time would take far longer than a test may.
describe('a file near the limit of size', () => {
  const MANY = 400_000;

  it.each([
    ['PDN', `1. 11-15 ${'{a note} '.repeat(MANY)}`],
    ['SGF', `(;GM[6];W[31hefe]${';C[a note]'.repeat(MANY)})`],
    ['gomoku SGF', `(;GM[4];B[hh]${';C[a note]'.repeat(MANY)})`],
    ['.mat', `1 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5\n${'; a note\n'.repeat(MANY)}`],
  ])('keeps all its comments, in %s', async (_, file) => {
    const { log } = await loadMatch(file);
    expect(log.find(({ comment }) => comment).comment).toHaveLength(7 * MANY - 1);
  });

  it('may nest its variations without end', async () => {
    const pdn = await loadMatch(
      `1. 11-15 ${'(1. 9-13 '.repeat(MANY / 4)}${')'.repeat(MANY / 4)} *`,
    );
    const sgf = await loadMatch(`(;GM[4];B[hh]${'(;C[]'.repeat(MANY / 4)}${')'.repeat(MANY / 4)})`);
    expect([pdn.log.length, sgf.log.length]).toEqual([1, 1]);
  });

  it.each(['\n', ' ', '{', '[', '[a "', '(;', '1.', '1 ', 'ID: ', '; [', 'Game 1\n', '-'])(
    'is refused when it is only %j over and over',
    async (piece) => {
      await expect(loadMatch(`x${piece.repeat(MANY)}x`)).rejects.toThrow(/no known format|line \d/);
    },
  );
});
