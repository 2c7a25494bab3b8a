import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exportMatch, loadGame, loadMatch, Match } from '../../src/engine.js';

const PIECES = [
  ...':;,[](){}"\'\\#%*?&é \t\n\r\0\x01\x1a\x7f\x85\u00a0\u2028\ufeff\ud800😀',
  '&#65;',
  '\n Game 2\n',
  '\n  1) 31: 8/5',
  '\n5 point match',
  '\n[Event "x"]',
  '(;GM[6]',
  '{"format":',
  '1. 11-15',
  'XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10',
  'word'.repeat(40),
];
const texts = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((parts) => parts.join(''));

const OPENINGS = {
  backgammon: [{ chance: '31' }, { role: 'white', action: '8/5 6/5' }],
  checkers: [{ role: 'black', action: '11-15' }],
  reversi: [{ role: 'black', action: 'f5' }],
  gomoku: [{ role: 'black', action: 'h8' }],
};

it.each([
  ['backgammon', 'json'],
  ['backgammon', 'mat'],
  ['backgammon', 'sgf'],
  ['checkers', 'pdn'],
  ['reversi', 'pgn'],
  ['reversi', 'sgf'],
  ['gomoku', 'sgf'],
])('any names and comments of %s survive a file in %s', async (id, format) => {
  const game = await loadGame(id);
  const wordsOf = ({ game, names, events }) => [
    game.id,
    names,
    events.flatMap(({ comment }) => comment ?? []),
  ];
  const holds = async (first, second, opening, comment) => {
    const log = OPENINGS[id].map((entry) => (entry.role ? { ...entry, comment } : entry));
    const match = new Match(game, { names: [first, second], comment: opening }, log);
    const saved = Buffer.from(await exportMatch(match, format));
    expect(wordsOf(await loadMatch(saved))).toEqual(wordsOf(match));
  };
  await fc.assert(fc.asyncProperty(texts, texts, texts, texts, holds), {
    seed: 5,
    numRuns: Number(process.env.RUNS ?? 150),
  });
});
