import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadMatch, review, storedAnalyses } from '../../src/engine.js';
import { archive, cube, game, gameEnd, match, move, START, xgFile } from './xg-file.js';

const moved = (board, ...points) =>
  points.reduce(
    (counts, point, at) => counts.with(point, counts[point] + (at % 2 ? 1 : -1)),
    board,
  );
const turned = (board) => board.toReversed().map((count) => -count);

const POINTED = moved(START, 8, 5, 6, 5);
const SPLIT = moved(START, 24, 23, 13, 10);
const RTF = String.raw`{\rtf1\ansi{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset204 Arial;}}{\*\generator X;}\pard\f0 Tr\'e8s \{bien\}\par${'\x01\x02'}\f1\'e4\'e0 \u26085?\par}`;
const RECORDS = [
  match(3, ['Zoë', '山田']),
  game([0, 0]),
  move(1, START, [3, 1], {
    steps: [24, 23, 13, 10],
    after: SPLIT,
    candidates: [
      [POINTED, 0.2],
      [SPLIT, -0.01],
    ],
    comment: 0,
  }),
  cube(-1, SPLIT, { answers: [1, 1, -1, -1], equities: [0.1, -0.2, 1] }),
  move(-1, SPLIT, [4, 2], {
    steps: [8, 4, 6, 4],
    after: moved(turned(SPLIT), 8, 4, 6, 4),
    owner: 1,
  }),
  gameEnd(-1, 4),
];
const FILE = xgFile(RECORDS, [RTF]);

it('an .xg file gives its names, plays, comments and result', async () => {
  const { names, events, outcome, now } = await loadMatch(FILE);
  expect(names).toEqual({ white: 'Zoë', black: '山田' });
  expect(events.filter(({ type }) => /move|double|take/.test(type))).toMatchObject([
    { role: 'white', action: '24/23 13/10', comment: 'Très {bien}\nда 日' },
    { role: 'black', type: 'double' },
    { role: 'white', type: 'take' },
    { role: 'black', action: '8/4 6/4' },
  ]);
  expect(events.filter(({ comment }) => comment)).toHaveLength(1);
  expect([outcome.scores, now.warnings]).toEqual([{ white: 0, black: 4 }, []]);
});

it("XG's own analysis stays with the record, and a review can go by it", async () => {
  const opened = await loadMatch((await loadMatch(FILE)).save());
  const [, play, double, take] = storedAnalyses(opened);
  expect(play).toMatchObject({
    by: 'eXtreme Gammon',
    judgements: [
      {
        action: '8/5 6/5',
        value: 0.2,
        level: 'XG Roller++',
        chances: { win: 0.55, winGammon: 0.17 },
      },
      {},
    ],
  });
  expect(double.judgements[0]).toMatchObject({
    action: 'roll',
    level: '4-ply',
    cube: { noDouble: 0.1, doubleTake: -0.2, doublePass: 1 },
  });
  expect(take.judgements[0]).toMatchObject({ action: 'take', value: 0.2, chances: { win: 0.3 } });
  const { decisions } = await review(opened, { stored: true, depth: 0 });
  expect(decisions.slice(0, 3).map(({ loss }) => loss.toFixed(2))).toEqual([
    '0.21',
    '0.30',
    '0.00',
  ]);
});

it.each([
  ['a play', move(-1, POINTED, [2, 4], { owner: -1, comment: 7 }), '1:-1:-1:42:1:2:0:7'],
  [
    'a cube decision',
    cube(1, POINTED, { equities: [0.3, 0.1, 1], comment: 7 }),
    '0:0:1:00:1:2:0:7',
  ],
])('an .xgp file opens at %s', async (_, record, fields) => {
  const { position, events, log } = await loadMatch(
    xgFile([match(7, ['A', 'B']), game([1, 2]), record], ['Think.']),
  );
  expect([position, events[0].comment, log]).toEqual([
    `XGID=-b---BD-B---eE---c-e----B-:${fields}:10`,
    'Think.',
    [],
  ]);
});

it('a beaver and a raccoon are read', async () => {
  const records = [
    match(99999, ['A', 'B']),
    game([0, 0]),
    cube(1, POINTED, { answers: [1, 2, 2, 0] }),
    gameEnd(1, 4),
  ];
  const { log, outcome, now } = await loadMatch(xgFile(records));
  expect(log.map(({ action }) => action)).toEqual(['double', 'beaver', 'raccoon', 'drop']);
  expect([outcome.scores, now.warnings]).toEqual([{ white: 4, black: 0 }, []]);
});

it.each([
  [archive({ 'temp.xg': Buffer.alloc(8_000_001) }), 'unpacks to more than the limit of 8 MB'],
  [
    archive({ a: Buffer.alloc(5e6), b: Buffer.alloc(5e6) }),
    'unpacks to more than the limit of 8 MB',
  ],
  [FILE.subarray(0, -50), 'cut short or damaged'],
  [xgFile([match(3, ['A', 'B'], { 96: 2 }), game([0, 0])]), 'hypergammon'],
  [xgFile(RECORDS.with(2, move(1, START.with(6, 9), [3, 1]))), 'record 3: white has 19 checkers'],
  [FILE.toString('latin1'), 'given as bytes'],
])('says what is wrong with a damaged one (%#)', async (file, message) => {
  await expect(loadMatch(file)).rejects.toThrow(message);
});

it('opens or is refused with a cause, whichever bytes of its records are changed', async () => {
  const holds = async (record, at, byte) => {
    const changed = RECORDS.with(record, Buffer.from(RECORDS[record]).fill(byte, at, at + 1));
    const fault = await loadMatch(xgFile(changed)).then(
      () => 'opens',
      ({ message }) => message,
    );
    expect(fault).toMatch(/^opens|at record \d+: |eXtreme Gammon cannot be read: /);
  };
  await fc.assert(fc.asyncProperty(fc.nat(RECORDS.length - 1), fc.nat(124), fc.nat(255), holds), {
    seed: 2,
    numRuns: Number(process.env.RUNS ?? 200),
  });
});
