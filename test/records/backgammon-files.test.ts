import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportMatch, loadMatch, Match } from '../../src/engine.js';
import backgammon from '../../src/games/backgammon/game.js';
import { randomMatch } from '../games/backgammon/random-match.js';
import { hasGnubg, importedByGnubg } from './gnubg.js';
import { summaryOf } from './summary.js';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const MAT = sample('club-night.mat');
const SGF = await exportMatch(await loadMatch(MAT), 'sgf');
const EXPECTED = {
  players: ['Zoë', 'François'],
  matchLength: 3,
  finalScore: [1, 2],
  games: [
    {
      scoreBefore: [0, 0],
      crawford: false,
      rolls: 5,
      doubles: 1,
      winner: 1,
      points: 2,
      end: 'resign',
    },
    {
      scoreBefore: [0, 2],
      crawford: true,
      rolls: 3,
      doubles: 0,
      winner: 0,
      points: 1,
      end: 'resign',
    },
  ],
};
const plays = ({ events }) =>
  events
    .filter(({ type }) => ['move', 'double', 'take', 'drop', 'win'].includes(type))
    .map((event) => ({ ...event, index: 0 }));

describe.each([
  ['.mat', MAT],
  ['SGF', SGF],
])('a %s file', (_, text) => {
  it.each([
    ['as it is', () => text],
    ['with a BOM and CRLF', () => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['with CR alone', () => text.replaceAll('\n', '\r')],
    ['in UTF-16', () => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['in big-endian UTF-16 without a BOM', () => Buffer.from(text, 'utf16le').swap16()],
    ['in Latin-1', () => Buffer.from(text, 'latin1')],
    [
      'with a title and a footer',
      () => `Final (day 2): a good one\n=====\n${text}\nThanks for reading!\n`,
    ],
    ['with colour codes', () => text.replace(/\w+/g, '\x1b[1;32m$&\x1b[0m')],
    ['with blank lines', () => text.replaceAll('\n', '\n \n')],
    ['indented', () => text.replace(/^/gm, ' '.repeat(12))],
    ['with a tab for each gap', () => text.replace(/ {2,}/g, '\t')],
    ['with a tab for each four spaces', () => text.replace(/ {4}/g, '\t')],
    ['with its gaps collapsed', () => text.replace(/ +/g, ' ')],
    ['with no-break spaces', () => text.replace(/ /g, '\u00a0')],
  ])('reads the same %s', async (_, saved) => {
    expect(summaryOf(await loadMatch(saved()))).toEqual(EXPECTED);
  });

  it('reads the same in either letter case', async () => {
    for (const changed of [text.toUpperCase(), text.toLowerCase()]) {
      expect(summaryOf(await loadMatch(changed)).games).toEqual(EXPECTED.games);
    }
  });

  it('opens or names a line, wherever it is cut or scrambled', async () => {
    const holds = async (from, length, junk) => {
      const damaged = text.slice(0, from) + junk + text.slice(from + length);
      await loadMatch(damaged).catch(({ message }) =>
        expect(message).toMatch(/at line \d+: |no known format|is empty/),
      );
    };
    const places = fc.nat(text.length);
    await fc.assert(
      fc.asyncProperty(places, fc.oneof(fc.nat(4), places), fc.string({ maxLength: 3 }), holds),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe('what real matches hold', () => {
  it.each([
    [
      'a play from an empty point',
      '8/2 6/2',
      '9/3 6/2',
      'line 8: 9/3 moves a checker that is not there',
    ],
    ['a garbled play', '8/4 6/4', '8/4 6/x', 'line 8: "8/4 6/x" is not a play'],
    ['a die of seven', '64:', '74:', 'line 8'],
    ['a missing row', /^ {2}2\).*\n/m, '', 'line 8: row 2 is missing'],
    ['a stray line', '  3)', 'oops\n  3)', 'line 9: "oops" is not a row'],
    [
      'a beaver in a match',
      'Takes       ',
      'Beavers => 4',
      'line 10: beavers are played only for money',
    ],
    [
      'another variant',
      'Site "The club"',
      'Variation "HyperGammon (3)"',
      'line 1: the match is "HyperGammon (3)"',
    ],
  ])('refuses %s', async (_, from, to, message) => {
    await expect(loadMatch(MAT.replace(from, to))).rejects.toThrow(message);
  });

  it('marks an illegal play that stood, in every format', async () => {
    const match = await loadMatch(MAT.replace('8/2 6/2', '8/3 6/2'));
    for (const format of ['json', 'mat', 'sgf']) {
      const { events } = await loadMatch(await exportMatch(match, format));
      expect(events.filter((event) => event.illegal)).toMatchObject([
        { role: 'white', action: '8/3 6/2' },
      ]);
    }
  });

  it('finds an unmarked resignation from the next score', async () => {
    expect(summaryOf(await loadMatch(MAT.replace('Wins 2 points', '')))).toEqual(EXPECTED);
  });

  it('believes the score line when games are missing', async () => {
    const match = await loadMatch(
      MAT.replace('3 point', '9 point').replace(
        'Zoë : 0                          François : 2',
        'Zoë : 4   François : 5',
      ),
    );
    expect(summaryOf(match).finalScore).toEqual([5, 5]);
    expect(summaryOf(await loadMatch(match.save())).games[1].scoreBefore).toEqual([4, 5]);
  });

  it('opens a match played without the Crawford rule, and a double with a dead cube', async () => {
    const match = await loadMatch(
      MAT.replace('13/9 13/10', '13/9 13/10    Doubles => 2\n  3)  Takes').replace(
        'Wins 1 point',
        'Wins 2 points',
      ),
    );
    expect(summaryOf(match).games[1]).toMatchObject({ crawford: false, doubles: 1, points: 2 });
  });

  it('tells from the points that a money session had the Jacoby rule', async () => {
    const file =
      ' 0 point match\n Game 1\n A : 0   B : 0\n; Set Pos=-A----------------o-------/0\n  1) 21: 1/0\n      Wins 1 point\n';
    expect((await loadMatch(file)).state).toMatchObject({ jacoby: true, score: [1, 0] });
  });

  it('follows the main line of an SGF with variations', async () => {
    const match = await loadMatch('(;GM[6];W[31hefe](;B[65aggl]C[main])(;B[21abac]))');
    expect(plays(match).map(({ action, comment }) => [action, comment])).toEqual([
      ['8/5 6/5', undefined],
      ['24/13', 'main'],
    ]);
  });

  it('finds an ID among the text that is copied with it', async () => {
    const xgid = 'XGID=-a-BBBC----AbD--bc-d-c-A--:0:0:-1:64:2:0:0:7:10';
    const [position, rest] = (
      await exportMatch(await loadMatch(`Look:\n${xgid}\n\nX:Ann O:Bo`), 'gnubg-id')
    ).split(':');
    const copied = ` GNU Backgammon  Position ID: ${position}\n                 Match ID   : ${rest}\n +13-14-15`;
    expect((await loadMatch(copied)).position).toBe(xgid);
  });

  it.each([
    [Buffer.from('RGMH\x01\0\0\0\x28\x20'), 'eXtreme Gammon cannot be read: it is cut short'],
    [Buffer.from([0x1f, 0x8b, 8, 0, 0, 0]), 'not text'],
    [' \n', 'empty'],
    ['Dear Sir,', 'no known format'],
    ['x'.repeat(8_000_001), 'limit of 8 MB'],
  ])('says what is wrong with a file that is no match (%#)', async (file, message) => {
    await expect(loadMatch(file)).rejects.toThrow(message);
  });

  it('still opens a record of format version 1', async () => {
    const match = await loadMatch(sample('version-1.json'));
    expect(match.position).toBe('XGID=-a---BD-B--aeE---c-e----B-:1:-1:1:21:0:0:0:3:10');
    expect(match.names).toEqual({ white: 'Ann', black: 'Bo' });
    expect(match.events.find((event) => event.comment).comment).toBe('The best opening.');
  });
});

describe.each(['mat', 'sgf'])('exporting as %s', (format) => {
  const matches = fc
    .tuple(
      fc.nat(),
      fc.constantFrom({ matchLength: 3 }, { matchLength: 0, games: 2, jacoby: true }),
      fc.integer({ min: 5, max: 250 }),
    )
    .map(([seed, options, actions]) => randomMatch(seed, options, actions));

  it('keeps every play of a random match', async () => {
    const holds = async (match) =>
      void expect(plays(await loadMatch(await exportMatch(match, format)))).toEqual(plays(match));
    await fc.assert(fc.asyncProperty(matches, holds), { seed: 3, numRuns: 12 });
  });

  it('keeps any name and comment as text', async () => {
    const words = fc.array(
      fc.constantFrom(
        ...':;,[]()"\\#é\n',
        ' Game 2',
        '  1) 31: 8/5',
        ' 5 point match',
        '<b>',
        'a',
        '(;GM[6]',
      ),
      { maxLength: 8 },
    );
    const texts = words.map((parts) => `x${parts.join('')}x`);
    const holds = async (name, comment) => {
      const match = new Match(backgammon, { names: [name, 'Bo'] }, [
        { chance: '31' },
        { role: 'white', action: '8/5 6/5', comment },
      ]);
      const again = await loadMatch(await exportMatch(match, format));
      expect([again.names.white, ...plays(again).map((play) => play.comment)]).toEqual([
        name,
        comment,
      ]);
    };
    await fc.assert(fc.asyncProperty(texts, texts, holds), { seed: 4, numRuns: 150 });
  });

  it.each(['1:1:-1:64:2:0:0:7', '0:0:1:52:0:0:0:0'])(
    'keeps a set-up position, %s, for us and for GNU Backgammon',
    async (rest) => {
      const match = new Match(backgammon, {
        position: `XGID=aa-BBB-----AbD--bc-c-b-A-A:${rest}:10`,
        seed: 1,
      });
      for (let made = 0; made < 3 || match.state.phase.kind !== 'moving'; made++)
        match.act(match.toAct[0], match.legal(match.toAct[0])[0]);
      const text = await exportMatch(match, format);
      expect((await loadMatch(text)).position).toBe(match.position);
      if (hasGnubg)
        expect(importedByGnubg(text, format).positionId).toBe(
          (await exportMatch(match, 'gnubg-id')).split(':')[0],
        );
    },
  );

  it.skipIf(!hasGnubg)('gives GNU Backgammon the same games and score', async () => {
    for (const seed of [1, 2, 3, 4]) {
      const match = randomMatch(seed, {
        matchLength: 5,
        names: ['Game 1: x,2', '; 3 point match'],
      });
      const games = summaryOf(match).games.map(({ scoreBefore, winner, points }) => ({
        scoreBefore,
        winner,
        points,
      }));
      expect(importedByGnubg(await exportMatch(match, format), format).games).toEqual(games);
    }
  });
});
