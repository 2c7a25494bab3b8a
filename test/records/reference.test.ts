import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { exportMatch, loadMatch } from '../../src/engine.js';
import { describeReference, readReference, referencePath } from '../reference-data.js';
import { hasGnubg, importedByGnubg } from './gnubg.js';
import { summaryOf } from './summary.js';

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
