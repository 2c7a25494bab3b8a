import { describe, expect, it } from 'vitest';
import hex from '../../demo/games/hex.js';
import { checkGame, Match } from '../../src/engine.js';

const row = (count) => Array.from({ length: count }, (_, x) => ({ x, y: 0 }));
const POINTS = { width: 3, height: 1, fields: [null, null, null], places: row(3) };

describe('checkGame names what is wrong with a board', () => {
  it.each([
    [{ places: row(2) }, 'one place for each of its 3 fields'],
    [{ places: [...row(2), { x: 1 }] }, 'places[2] as { x, y }'],
    [{ places: [...row(2), { x: 0, y: 0 }] }, 'the fields 0 and 2 in one place'],
    [{ lines: [[0, 1]] }, 'lines[0] as two fields'],
    [{ lines: [row(4).slice(2)] }, 'with x under 3 and y under 1'],
    [{ winning: row(4) }, 'winning as fields'],
    [{ shape: 'hexagon' }, 'the shape "hexagon"'],
    [{ holes: [0, 1, 2] }, 'nothing but holes'],
    [{ edges: { top: 'green' } }, 'the top edge to "green"'],
  ])('%j', (fault, message) => {
    expect(() => checkGame({ ...hex, board: () => ({ ...POINTS, ...fault }) })).toThrow(message);
  });
});

describe('the demo of Hex', () => {
  function played(moves) {
    const match = new Match(hex, { size: 5 });
    for (const move of moves.split(' ')) match.act(match.toAct[0], move);
    return match;
  }

  it('keeps the contract', () => {
    expect(() => checkGame(hex, { matches: 3 })).not.toThrow();
  });

  it('is won along the short diagonal, where hexagons touch, and not along the long one', () => {
    const { outcome, now } = played('e5 a5 d4 a4 c3 b5 b2 c5 a1');
    expect([outcome.winners, now.board.winning.length]).toEqual([['red'], 5]);
    expect(played('a5 a1 b4 a2 c3 b1 d2 c1 e1').outcome).toBeUndefined();
  });

  it('mirrors the first stone at a swap', () => {
    const match = played('b5 swap');
    expect([match.now.getField(1, 0), match.now.getField(0, 1)?.role]).toEqual([undefined, 'blue']);
    expect(match.legal('red')).not.toContain('swap');
  });
});
