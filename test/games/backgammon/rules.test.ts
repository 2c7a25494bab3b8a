import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { layoutFault } from '../../../src/games/backgammon/checkers.js';
import backgammon from '../../../src/games/backgammon/game.js';
import { makeGnubgId } from '../../../src/games/backgammon/files/write-gnubg-id.js';
import { Match } from '../../../src/match/match.js';
import { loadMatch } from '../../../src/records/load.js';
import { randomMatch } from './random-match.js';

const START = '-b----E-C---eE---c-e----B-';
const at = (board, rest, options = {}) =>
  new Match(backgammon, { position: `XGID=${board}:${rest}:10`, seed: 1, ...options });
const last = (match, type) => match.events.findLast((event) => event.type === type);

describe('playing a roll', () => {
  it.each([
    [
      'must play both dice when only one play does',
      '----b-M-A-------b-cdd---A-',
      '62',
      ['24/22 8/2'],
    ],
    [
      'may bear off with a die that could also move',
      '--A--A----------------b---',
      '42',
      ['5/1 2/off', '5/off'],
    ],
    ['plays a doublet as one move', '-D-----------------o------', '11', ['1/off(4)']],
    [
      'must play the larger die when only one can be played',
      '-------------b----------A-',
      '65',
      ['24/18'],
    ],
    ['passes when the bar is closed', '------N------------bbbbbbA', '43', ['pass']],
    [
      'tells a hit on the way from the quiet way round',
      '-------a-----A--------b---',
      '61',
      ['13/7*/6', '13/6'],
    ],
  ])('%s', (_, board, dice, plays) => {
    expect(at(board, `0:0:1:${dice}:0:0:0:0`).legal('white').toSorted()).toEqual(plays.toSorted());
  });

  it.each(['24/13', '24/18/13', '24/18 18/13', '18/13, 24/18', '24-18 18-13', ' 65: 24 / 13 '])(
    'takes the spelling %j',
    (text) => {
      const match = at(START, '0:0:1:65:0:0:0:0');
      match.act('white', text);
      expect(last(match, 'move').action).toBe('24/13');
    },
  );

  it('takes 25 for the bar and 0 for off, and finds a hit that the player did not write', () => {
    const entering = at('-----------------b-ba----A', '0:0:1:65:0:0:0:0');
    entering.act('white', '25/14');
    expect(last(entering, 'move').action).toBe('bar/20*/14');
    const bearing = at('------C--------------b----', '0:0:1:66:0:0:0:0');
    bearing.act('white', '6/0 6/Off(2)');
    expect(last(bearing, 'move').action).toBe('6/off(3)');
  });

  it.each([
    ['-b----E-C---eE---c-e----AA', '31', '8/5 6/5', 'You must enter from the bar first'],
    [START, '65', '24/19 24/18', 'Point 19 is blocked'],
    [START, '65', '24/18', 'You must play both dice'],
    [START, '22', '6/4(3)', 'You must play 4 moves of your 2-2'],
    [START, '65', '6/off 13/8', 'until all your checkers are in your home board'],
    [START, '65', '8/14 8/13', 'goes the wrong way'],
    [START, '65', '7/1', 'no checker on point 7'],
    [START, '65', '13/9 13/10', 'cannot be played with 6-5'],
    [START, '65', 'pass', 'You must play your 6-5'],
    [START, '65', 'double', 'only before you roll'],
    [START, '65', 'hello', 'is not a play'],
    [START, 'D', 'take', "not white's turn"],
    ['-------------b----------A-', '65', '24/19', 'the larger die'],
    ['--A--B----------------b---', '61', '2/off 5/4', 'only from your highest point'],
    ['-------aa----A--------b---', '65', '13/2', 'Say which blot'],
  ])('on %s with %s refuses %s, and changes nothing', (board, dice, action, reason) => {
    const match = at(board, `0:0:1:${dice}:0:0:0:0`);
    const before = match.save();
    expect(() => match.act('white', action)).toThrow(reason);
    expect(match.save()).toBe(before);
  });
});

describe('scoring and the cube', () => {
  it.each([
    ['-A----------------o-------', '1:1:1:21:0:0:0:0', 4, 'gammon'],
    ['-Aa-----------------n-----', '1:1:1:21:0:0:0:0', 6, 'backgammon'],
    ['-A-----------------n------', '1:1:1:21:0:0:0:0', 2, 'single'],
    ['-A----------------o-------', '0:0:1:21:0:0:1:0', 1, 'single'],
    ['-A----------------o-------', '1:-1:1:21:0:0:1:0', 4, 'gammon'],
  ])('pays %s:%s with %i', (board, rest, points, reason) => {
    const match = at(board, rest);
    match.act('white', '1/off');
    expect(last(match, 'win')).toMatchObject({ role: 'white', points, reason });
    const scores = { white: points, black: 0 };
    expect(match.outcome).toEqual({ scores, winners: ['white'], reason });
    expect(match.at(last(match, 'move').index).state.checkers[0][0]).toBe(15);
  });

  it('gives the cube to the taker, who alone may double next', () => {
    const match = at(START, '0:0:1:00:0:0:0:7');
    match.act('white', 'double');
    expect(() => match.act('black', 'beaver')).toThrow('Beavers');
    match.act('black', 'Takes');
    expect(match.state).toMatchObject({ cube: { value: 2, owner: 1 }, phase: { kind: 'moving' } });
    match.act('white', match.legal('white')[0]);
    expect(match.legal('black')).toEqual(['roll', 'double']);
  });

  it('rolls for a side whose cube is dead', () => {
    expect(at(START, '1:1:1:00:3:0:0:5').state.phase.kind).toBe('moving');
    expect(at(START, '1:1:1:00:2:0:0:5').state.phase.kind).toBe('deciding');
  });

  it('has one Crawford game, after which the trailer may double', () => {
    const match = at(START, '0:0:1:D:3:0:0:5');
    match.act('black', 'pass');
    expect(match.events.slice(-6).map(({ type }) => type)).toEqual([
      'drop',
      'win',
      'crawford',
      'start',
      'roll',
      'turn',
    ]);
    expect(() => match.act(match.toAct[0], 'double')).toThrow('Crawford');
    match.act('white', 'resign');
    match.act('black', 'accept');
    expect(match.state).toMatchObject({ crawford: false, score: [4, 1] });
    do match.act(match.toAct[0], match.legal(match.toAct[0])[0]);
    while (match.toAct[0] !== 'black');
    expect(match.legal('black')).toEqual(['roll', 'double']);
  });

  it('goes on with the same dice after a rejected resignation, and to game 2 after an accepted one', () => {
    const match = at(START, '0:0:1:31:0:0:0:7');
    const { position } = match;
    expect(() => match.act('black', 'resign 4')).toThrow('Resign 1');
    match.act('black', 'resign gammon');
    expect(last(match, 'resign')).toMatchObject({ role: 'black', points: 2 });
    match.act('white', 'reject');
    expect([match.position, match.toAct]).toEqual([position, ['white']]);
    match.act('black', 'resign');
    match.act('white', 'accept');
    expect([last(match, 'start').score, match.outcome]).toEqual([
      { white: 1, black: 0 },
      undefined,
    ]);
  });

  it('plays as many money games as it is asked to', () => {
    const wins = (games) =>
      randomMatch(1, { matchLength: 0, games }).events.filter(({ type }) => type === 'win');
    expect([wins(undefined).length, wins(3).length]).toEqual([1, 3]);
  });
});

describe('positions as text', () => {
  it("keeps the opponent's checkers on the bar in a GNU ID", () => {
    const { state } = at('a-----E-C---eE---c-e---aB-', '0:0:1:00:0:0:0:0');
    expect(makeGnubgId(state)).toMatch(/^wufgA0Dgc\/ABMA:/);
    expect(backgammon.initial({ position: 'wufgA0Dgc/ABMA', matchLength: 0 })).toEqual(state);
  });

  it('reads the 3 of a money XGID as Jacoby, not Crawford', () => {
    const state = backgammon.initial({
      position: 'XGID=-aa---EBB---dDa--c-e----B-:0:0:1:16:0:0:3:0:8',
    });
    expect(state).toMatchObject({ jacoby: true, crawford: false, phase: { dice: [6, 1] } });
    expect(makeGnubgId(state)).toMatch(/^4HPkASjg2\+ABMA:/);
  });

  it.each([
    [`${START}:0:0:1:B:0:0:0:7:10`, 'beaver'],
    [`${START}:0:0:1:71:0:0:0:0:10`, 'not a roll'],
    [`${START}:0:0:1:00:7:0:0:7:10`, 'already over'],
    [`${START}:0:0:1:00:0:0:1:7:10`, 'cannot be the Crawford game'],
    [`${START.replace('B', 'C')}:0:0:1:00:0:0:0:0:10`, 'white has 16 checkers'],
    [`${START}-:0:0:1:00:0:0:0:0:10`, '27 characters'],
    ['//////////////', 'more than 30 checkers'],
    ['4HPwATDgc/ABMA:short', 'Match ID must be 12'],
  ])('refuses %s', (position, cause) => {
    expect(() => backgammon.initial({ position })).toThrow(cause);
  });
});

describe('in random matches', () => {
  const matches = fc
    .tuple(fc.nat(), fc.constantFrom(0, 1, 3))
    .map(([seed, matchLength]) => randomMatch(seed, { matchLength }, 300));

  it('checkers are conserved, and each position reads back from its text', () => {
    const holds = (match) => {
      for (const { index } of match.events.filter(({ type }) => type === 'turn')) {
        const { state, position } = match.at(index);
        expect(
          state.checkers.map((own) => own.reduce((sum, count) => sum + Math.abs(count))),
        ).toEqual([15, 15]);
        expect(layoutFault(state.checkers)).toBeUndefined();
        expect(backgammon.initial({ position: makeGnubgId(state) })).toEqual(state);
        if (state.phase.kind !== 'resigned')
          expect(backgammon.initial({ position })).toEqual(state);
      }
    };
    fc.assert(fc.property(matches, holds), { seed: 1, numRuns: 15 });
  });

  it('a saved match replays to the same events', async () => {
    const holds = async (match) =>
      void expect((await loadMatch(match.save())).events).toEqual(match.events);
    await fc.assert(fc.asyncProperty(matches, holds), { seed: 2, numRuns: 8 });
  });
});
