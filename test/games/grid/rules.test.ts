import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkGame, loadGame, Match } from '../../../src/engine.js';
import { GAME_IDS } from '../../../src/games/registry.js';
import { WON } from '../../../src/search/fast-form.js';

const GRID_IDS = GAME_IDS.filter((id) => id !== 'backgammon' && id !== 'chess');
const games = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, await loadGame(id)])),
);

const actionsAt = (game, state) => game.roles.flatMap((role) => game.legal(state, role));

function sequences(game, state, length) {
  const actions = actionsAt(game, state);
  if (length === 1) return actions.length;
  return actions.reduce(
    (sum, action) => sum + sequences(game, game.next(state, action), length - 1),
    0,
  );
}

function formSequences(form, length, moves = new Int32Array(1000), at = 0) {
  if (form.outcome() !== undefined) return 0;
  const end = form.listMoves(moves, at, 0);
  if (length === 1) return end - at;
  let sum = 0;
  for (let index = at; index < end; index++) {
    form.make(moves[index]);
    sum += formSequences(form, length - 1, moves, end);
    form.unmake(moves[index]);
  }
  return sum;
}

function play(id, actions, position) {
  const match = new Match(games[id], { position });
  for (const action of actions) match.act(match.toAct[0], action);
  return match;
}

function randomMatch(id, picks) {
  const match = new Match(games[id]);
  for (const pick of picks) {
    if (match.outcome) break;
    const legal = match.legal(match.toAct[0]);
    match.act(match.toAct[0], legal[pick % legal.length]);
  }
  return match;
}

const picks = fc.array(fc.nat(), { maxLength: 130, size: 'max' });

it.each(GAME_IDS)('%s keeps the contract', (id) => {
  expect(() => checkGame(games[id], { matches: 3 })).not.toThrow();
});

describe('move counts', () => {
  it.each([
    ['four-in-a-row', [7, 49, 343, 2401, 16807, 117649]],
    ['checkers', [7, 49, 302, 1469, 7361, 36768]],
    ['reversi', [4, 12, 56, 244, 1396, 8200]],
  ])('of %s agree', (id, counts) => {
    expect(counts.map((_, ply) => sequences(games[id], games[id].initial({}), ply + 1))).toEqual(
      counts,
    );
  });

  it.each([
    ['checkers', 845931],
    ['reversi', 390216],
  ])('of the fast form of %s agree at eight plies', async (id, count) => {
    expect(formSequences(await games[id].fastForm(games[id].initial({})), 8)).toBe(count);
  });

  it('of tic-tac-toe agree over the whole tree', () => {
    const game = games['tic-tac-toe'];
    const known = new Map();
    const results = (state) => {
      const position = game.position(state);
      if (!known.has(position)) {
        const x = game.scores(state)?.x;
        const below = actionsAt(game, state).map((action) => results(game.next(state, action)));
        const sums = [1, 0, 0.5].map((score, at) =>
          below.reduce((sum, it) => sum + it[at], +(x === score)),
        );
        known.set(position, sums);
      }
      return known.get(position);
    };
    expect(results(game.initial({}))).toEqual([131184, 77904, 46080]);
    expect(known.size).toBe(5478);
  });
});

describe.each(GRID_IDS)('%s', (id) => {
  const game = games[id];

  it('takes its own position back', () => {
    const property = fc.property(picks, (choices) => {
      const match = randomMatch(id, choices);
      const copy = new Match(game, { position: `\uFEFF ${match.position.toLowerCase()}\r\n` });
      expect(copy.position).toBe(match.position);
      expect(copy.now.board.fields).toEqual(match.now.board.fields);
      expect(game.roles.map((role) => copy.legal(role))).toEqual(
        game.roles.map((role) => match.legal(role)),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('refuses nonsense with a reason', () => {
    expect(() => new Match(game, { position: '?!' })).toThrow(/position/);
    expect(() => new Match(game, { position: '1'.repeat(1e6) })).toThrow('too long');
    expect(() => play(id, ['z99'])).toThrow('"z99" is not a');
  });

  it.runIf(game.fastForm)('has a fast form that agrees with its rules', async () => {
    const property = fc.asyncProperty(picks, async (choices) => {
      const { state, outcome, toAct } = randomMatch(id, choices);
      if (outcome) return;
      const form = await game.fastForm(state);
      const facts = (it) => [it.outcome(), it.mover, it.keyLow, it.keyHigh, it.evaluate()];
      const before = facts(form);
      const legal = game.legal(state, toAct[0]);
      const listed = new Int32Array(legal.length);
      const end = form.listMoves(listed, 0, 9);
      expect(legal.map((action) => form.moveOf(action))).toEqual(
        expect.arrayContaining([...listed.subarray(0, end)]),
      );
      for (const action of legal.slice(0, 12)) {
        const after = game.next(state, action);
        form.make(form.moveOf(action));
        const scores = game.scores(after);
        if (scores) {
          const lead = scores[game.roles[form.mover]] - scores[game.roles[1 - form.mover]];
          expect(form.lead(form.outcome())).toBeCloseTo(lead);
        } else {
          expect(facts(form).slice(1)).toEqual(facts(await game.fastForm(after)).slice(1));
          expect(Math.abs(form.evaluate())).toBeLessThan(WON);
        }
        form.unmake(form.moveOf(action));
        expect(facts(form)).toEqual(before);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('four in a row', () => {
  it('drops discs, and marks the line that wins', () => {
    const match = play('four-in-a-row', [...'1122334']);
    expect(match.outcome).toEqual({
      scores: { red: 1, yellow: 0 },
      winners: ['red'],
      reason: 'line',
    });
    expect(match.now.board.winning.map(({ x }) => x).sort()).toEqual([0, 1, 2, 3]);
    expect([match.getField(0, 4).role, match.getField(0, 3)]).toEqual(['yellow', undefined]);
  });

  it('refuses a full column', () => {
    expect(() => play('four-in-a-row', ['4'], '444444')).toThrow('Column 4 is full.');
    expect(() => play('four-in-a-row', [], '4444444')).toThrow('Move 7 of the position');
  });
});

describe('gomoku', () => {
  it('is won by six in a row too', () => {
    const match = play('gomoku', ['D1'], 'a1 a9 b1 c9 c1 e9 e1 g9 f1 i9');
    expect(match.outcome.winners).toEqual(['black']);
    expect(match.now.board.winning).toHaveLength(6);
  });
});

describe('reversi', () => {
  it('starts with white on d4, and turns what a disc encloses', () => {
    expect(play('reversi', []).legal('black')).toEqual(['d3', 'c4', 'f5', 'e6']);
    expect(play('reversi', ['F5']).now.board.scores).toEqual({ black: 4, white: 1 });
    expect(() => play('reversi', ['a1'])).toThrow('would turn nothing');
    expect(() => play('reversi', ['pass'])).toThrow('only when you have no move');
  });

  it('passes with no move, and gives the empty squares to the winner', () => {
    const match = play('reversi', [], `OX${'-'.repeat(62)} X`);
    expect(match.legal('black')).toEqual(['pass']);
    expect(play('reversi', ['pass', 'c1'], match.position).outcome.scores).toEqual({
      black: 0,
      white: 64,
    });
  });
});

describe('checkers', () => {
  it('must jump, but may choose which jump, and must finish it', () => {
    const position = 'B:W14,23,8:B9,4';
    expect(play('checkers', [], position).legal('black')).toEqual(['4x11', '9x18x27']);
    expect(() => play('checkers', ['9-13'], position)).toThrow('You must jump');
    expect(() => play('checkers', ['9x18'], position)).toThrow('You must finish the jump');
    expect(play('checkers', ['9x27'], position).position).toBe('W:W8:B4,27');
  });

  it('ends a jump by crowning', () => {
    const match = play('checkers', ['22x31'], 'B:W26,27:B22');
    expect(match.position).toBe('W:W27:BK31');
    expect(match.getField(4, 7)).toEqual({ role: 'black', value: 'king' });
  });

  it('lets a king jump round to where it began', () => {
    const legal = play('checkers', [], 'B:W6,7,14,15:BK2').legal('black');
    expect(legal).toEqual(['2x9x18x11x2', '2x11x18x9x2']);
  });

  it('is lost by a side that cannot move', () => {
    expect(play('checkers', [], 'B:W8,11:B4').outcome.winners).toEqual(['white']);
  });

  it('is drawn when a position comes a third time', () => {
    const there = ['1-5', '32-28', '5-1', '28-32'];
    expect(play('checkers', there, 'B:WK32:BK1').outcome).toBeUndefined();
    expect(play('checkers', [...there, ...there], 'B:WK32:BK1').outcome.winners).toEqual([]);
  });

  it('is drawn after forty moves each with no progress', () => {
    const tours = [
      [1, 5, 9, 14, 10, 15, 11, 8, 3, 7, 2, 6],
      [32, 28, 24, 19, 23, 26, 31, 27],
    ];
    const match = play('checkers', [], 'B:WK32:BK1');
    let plies = 0;
    for (; !match.outcome; plies++) {
      const tour = tours[plies % 2];
      const [from, to] = [0, 1].map((step) => tour[((plies >> 1) + step) % tour.length]);
      match.act(match.toAct[0], `${from}-${to}`);
    }
    expect([plies, match.outcome.winners]).toEqual([80, []]);
  });
});

describe('AddTraction', () => {
  it('gives a field the sum of its neighbours, in the colour that it favours', () => {
    const match = play('addtraction', ['b2', 'b1', 'e3', 'e5']);
    expect(
      [
        [1, 1],
        [1, 0],
        [4, 2],
        [4, 4],
      ].map(([x, y]) => match.getField(x, y)),
    ).toEqual([
      { role: 'red', value: 1 },
      { role: 'red', value: 2 },
      { role: 'green', value: 0 },
      { role: 'green', value: 1 },
    ]);
    expect(match.now.board.scores).toEqual({ red: 4, green: 2 });
    expect(match.now.board.previews[6]).toEqual({ role: 'red', value: 4 });
  });
});
