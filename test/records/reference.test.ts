import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { exportMatch, loadMatch } from '../../src/engine.js';
import { describeReference, readReference, referencePath } from '../reference-data.js';
import { hasGnubg, importedByGnubg } from './gnubg.js';
import { summaryOf } from './summary.js';

describeReference('the small files that fail as real ones do', () => {
  const open = (name) => loadMatch(readFileSync(referencePath(`cases/${name}`)));
  const names = { black: 'Ann', white: 'Bo' };

  it.each([
    ['galaxy-lone-losses.txt', { outcome: { scores: { white: 3, black: 2 } } }],
    ['galaxy-forfeit.txt', { outcome: { winners: ['black'] }, names: { black: 'Bo' } }],
    ['gnubg-game-text.txt', { names, state: { score: [3, 0] } }],
    ['xg-block-names.txt', { names: { white: 'Ann', black: 'Bo' } }],
    ['agreed-draw.pdn', { outcome: { scores: { black: 0.5, white: 0.5 } } }],
    ['repetition-played-on.pdn', { position: 'B:WK28:BK1,K8' }],
    ['bare-fen.txt', { position: 'W:WK10,18,24:B12,16,K22' }],
    ['othello-tags.pgn', { game: { id: 'reversi' }, names, log: { length: 6 } }],
    ['othello.ggf', { game: { id: 'reversi' }, names, log: { length: 3 } }],
    ['gomoku-moves.txt', { position: 'h8 i9 j8 i8 i7' }],
    ['gomoku.sgf', { position: 'h8 i9 g9', names }],
  ])('%s gives what it should', async (name, expected) => {
    const { game, names, outcome, state, position, log } = await open(name);
    expect({ game, names, outcome, state, position, log: { length: log.length } }).toMatchObject(
      expected,
    );
  });
});

describeReference('the match files of other programs', () => {
  const expectations = (folder) =>
    Object.entries(JSON.parse(readReference(`backgammon/matches/${folder}/expected.json`)));
  const files = [
    ...expectations('others').map(([name, expected]) => [`others/${name}`, expected]),
    ...expectations('gnubg').flatMap(([name, expected]) =>
      ['mat', 'sgf'].map((format) => [`gnubg/${name}.${format}`, expected]),
    ),
  ];
  const open = (name) => loadMatch(readFileSync(referencePath(`backgammon/matches/${name}`)));

  it.each(files)('%s opens, and survives each of our formats', async (name, expected) => {
    const match = await open(name);
    expect(summaryOf(match)).toEqual(expected);
    const illegal = match.events.filter((event) => event.illegal);
    expect(illegal).toHaveLength(name.includes('illegal') ? 1 : 0);
    for (const format of ['json', 'mat', 'sgf']) {
      expect(summaryOf(await loadMatch(await exportMatch(match, format))), format).toEqual(
        expected,
      );
    }
  });

  const distinct = files.filter(([name]) => !/gnubg.*sgf/.test(name));
  it.skipIf(!hasGnubg).each(distinct)(
    'GNU Backgammon imports our exports of %s',
    async (name, expected) => {
      const match = await open(name);
      const games = expected.games.map(({ scoreBefore, winner, points }) => ({
        scoreBefore,
        winner,
        points,
      }));
      for (const format of ['mat', 'sgf']) {
        expect(importedByGnubg(await exportMatch(match, format), format).games, format).toEqual(
          games,
        );
      }
    },
  );
});
