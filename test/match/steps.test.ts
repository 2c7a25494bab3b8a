import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadGame, loadMatch, Match, review } from '../../src/engine.js';
import { Mirror } from '../../src/match/mirror.js';
import { headerOf, updateOf } from '../../src/match/update.js';
import { demoSheet } from '../games/gdl/sheets.js';
import { pennies, race } from '../toy-games.js';

const backgammon = await loadGame('backgammon');
const sheet = await loadGame({ gdl: demoSheet('tic-tac-toe') });

const heap = {
  id: 'heap',
  roles: ['a', 'b'],
  options: {
    size: { default: 7, min: 3, max: 19 },
    goal: { default: 'last', values: ['last', 'avoid'] },
  },
  initial: ({ size }) => ({ left: size, seat: 0 }),
  legal: ({ left, seat }, role) => (role === heap.roles[seat] ? ['1', '2'].slice(0, left) : []),
  next: ({ left, seat }, take) => ({ left: left - take, seat: 1 - seat }),
  scores: ({ left, seat }) => (left > 0 ? undefined : { a: seat, b: 1 - seat }),
  reason: () => 'empty',
};

describe('steps', () => {
  it('join up, and hold what was done even where no event shows it', () => {
    const match = new Match(backgammon, { matchLength: 5, dice: 'manual' });
    match.roll('31');
    match.act('white', '8/5 6/5');
    match.act('black', 'roll');
    const { steps } = match;
    expect(steps.map(({ actions }) => actions)).toEqual([
      [{ action: '31', forced: false }],
      [{ role: 'white', action: '8/5 6/5', forced: false }],
      [{ role: 'black', action: 'roll', forced: false }],
    ]);
    expect(steps.map(({ events }) => events.map(({ type }) => type).join())).toEqual([
      'roll,turn',
      'move,turn',
      '',
    ]);
    expect([steps[1].before, steps[2].after]).toEqual([steps[0].after, match.state]);
    match.undo();
    expect(match.steps).toEqual(steps.slice(0, 2));
  });

  it("mark a rulesheet's waiting", () => {
    const match = new Match(sheet, { automove: true });
    match.act('x', match.legal('x')[0]);
    expect(match.steps[0].actions.map(({ idle }) => idle)).toEqual([undefined, true]);
  });
});

describe('a mirror', () => {
  it.each([backgammon, sheet, race, pennies])('shows what a match of $id shows', (game) => {
    const wire = (data) => JSON.parse(JSON.stringify(data));
    const seen = (now) => wire([now, now.steps, now.info, now.canUndo(), now.chanceCount]);
    const mirrors = fc.property(fc.array(fc.nat(), { minLength: 25, maxLength: 25 }), (picks) => {
      const match = new Match(game, { seed: picks[0], matchLength: 3 });
      const mirror = new Mirror(wire(headerOf(match)), wire(updateOf(match, 0)));
      for (const pick of picks) {
        const [role] = match.toAct;
        if (match.outcome || (pick % 5 === 0 && match.canUndo())) match.undo();
        else match.act(role, match.legal(role)[pick % match.legal(role).length]);
        mirror.update(wire(updateOf(match, mirror.eventCount)));
        expect(seen(mirror.now)).toEqual(seen(match.now));
      }
      expect(seen(new Mirror(headerOf(match), updateOf(match, 0)).now)).toEqual(seen(match.now));
    });
    fc.assert(mirrors, { seed: 1, numRuns: 8 });
  });

  it('builds the rules only when they are asked for', () => {
    const match = new Match(sheet);
    const { now } = new Mirror(headerOf(match), updateOf(match, 0), () => sheet);
    expect([now.legal('x').length, now.info.topScore, now.rules]).toEqual([9, 100, undefined]);
    expect(structuredClone(now).state).toEqual(match.state);
    expect([now.game, now.rules]).toEqual([sheet, sheet]);
  });

  it('is reviewed as the match itself would be', async () => {
    const match = new Match(sheet, { automove: true });
    for (const action of ['(mark 2 2)', '(mark 1 2)', '(mark 3 2)'])
      match.act(match.toAct[0], action);
    const mirror = new Mirror(headerOf(match), updateOf(match, 0), () => sheet);
    const { decisions } = await review(mirror, { timeMs: 3000 });
    expect(decisions.map(({ mark }) => mark)).toEqual([undefined, 'blunder', 'blunder']);
    const moves = match.events.filter(({ type, forced }) => type === 'move' && !forced);
    expect(decisions.map(({ index }) => index)).toEqual(moves.map(({ index }) => index));
  });
});

describe('options', () => {
  it('reach the game with their defaults, and the record keeps them', async () => {
    expect(new Match(heap).state.left).toBe(7);
    const loaded = await loadMatch(new Match(heap, { size: 9 }).save(), { game: heap });
    expect(loaded.state.left).toBe(9);
  });

  it.each([
    [{ size: 20 }, 'size of heap must be a number from 3 up to 19, not 20'],
    [{ size: '9' }, 'must be a number from 3 up to 19, not "9"'],
    [{ goal: 'first' }, 'must be one of "last", "avoid", not "first"'],
  ])('refuse %j and say the range', (options, message) => {
    expect(() => new Match(heap, options)).toThrow(message);
  });
});

describe('an outcome', () => {
  it('says why the match ended', () => {
    const [played, resigned] = [new Match(heap, { size: 3 }), new Match(heap)];
    played.act('a', '1');
    played.act('b', '2');
    resigned.act('b', 'resign');
    const offered = new Match(backgammon, { seed: 1 });
    offered.act('white', 'resign 1');
    offered.act('black', 'accept');
    expect([played, resigned, offered].map(({ outcome }) => outcome.reason)).toEqual([
      'empty',
      'resign',
      'resign',
    ]);
  });

  it('may be stated, is kept by the record, and can be undone', async () => {
    const match = new Match(heap, { comment: 'Round 1', notices: ['A variation was left out.'] });
    match.apply({ end: { scores: { a: 0.5, b: 0.5 }, reason: 'agreement' } });
    const loaded = await loadMatch(match.save(), { game: heap });
    expect(loaded.outcome).toEqual({
      scores: { a: 0.5, b: 0.5 },
      winners: [],
      reason: 'agreement',
    });
    expect([loaded.events[0].comment, ...loaded.now.warnings]).toEqual([
      'Round 1',
      'A variation was left out.',
    ]);
    loaded.undo();
    expect(loaded.toAct).toEqual(['a']);
  });
});

describe('the default position', () => {
  it('loads again, and a record of it too', async () => {
    const match = new Match(heap, { position: '{"left":4,"seat":1}' });
    match.act('b', '1');
    expect(match.position).toBe('{"left":3,"seat":0}');
    expect((await loadMatch(match.save(), { game: heap })).position).toBe(match.position);
  });

  it.each(['four', '[4]', '{"stones":4}', 'null'])('refuses %s', (position) => {
    expect(() => new Match(heap, { position })).toThrow('is not a position of heap');
  });

  it('is left to a game that reads its own', () => {
    const own = { ...heap, initial: ({ position = '7' }) => ({ left: Number(position), seat: 0 }) };
    expect(['5', '7'].map((position) => new Match(own, { position }).state.left)).toEqual([5, 7]);
  });

  it('does not change a stored match that began without it', async () => {
    const record = `{"format":"board-game","version":1,"game":{"id":"heap"},
      "options":{"position":"{\\"left\\":4,\\"seat\\":1}"},"log":[{"role":"a","action":"2"}]}`;
    expect((await loadMatch(record, { game: heap })).state).toEqual({ left: 5, seat: 1 });
  });
});

it('a long log is replayed in slices to the same match', async () => {
  const match = new Match(race, { seed: 3 });
  while (!match.outcome) match.act(match.toAct[0], 'keep');
  expect((await Match.replay(race, match.options, match.log)).events).toEqual(match.events);
});

it('a copy of a snapshot has its data', async () => {
  const match = new Match(await loadGame('tic-tac-toe'));
  match.act('x', 'b2');
  const { position, board, events } = match.now;
  expect(structuredClone(match.now)).toMatchObject({ toAct: ['o'], position, board, events });
});
