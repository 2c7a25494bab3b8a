import { describe, expect, it } from 'vitest';
import { exposesKing, givesCheck, wouldCheck } from '../../../src/games/chess/engine/attacks.js';
import { gainsAtLeast } from '../../../src/games/chess/engine/exchange.js';
import { History } from '../../../src/games/chess/engine/history.js';
import { Picker } from '../../../src/games/chess/engine/picker.js';
import { makeFen, parseFen } from '../../../src/games/chess/fen.js';
import { candidateMoves } from '../../../src/games/chess/moves.js';
import { CASTLING, EN_PASSANT, promotionOf } from '../../../src/games/chess/pieces.js';
import { parseSan } from '../../../src/games/chess/san.js';
import { randomPositions } from './positions.js';

describe('a move in the chess search', () => {
  it('is illegal, or gives check, just when a look along every line says so', () => {
    const wrong = [];
    for (const position of randomPositions(5, 120)) {
      const { inCheck, turn } = position;
      for (const move of candidateMoves(position)) {
        const isPlain = !(move & (CASTLING | EN_PASSANT)) && !promotionOf(move);
        const isForeseen = wouldCheck(position, move);
        position.make(move);
        const isIllegal = position.isAttacked(position.kings[turn], turn ^ 1);
        if (exposesKing(position, move, inCheck) !== isIllegal) wrong.push(makeFen(position));
        if (!isIllegal && givesCheck(position, move) !== position.inCheck)
          wrong.push(makeFen(position));
        if (!isIllegal && isPlain && isForeseen !== position.inCheck) wrong.push(makeFen(position));
        position.unmake(move);
      }
    }
    expect(wrong).toEqual([]);
  });

  it("is picked once, also when the table's move is another position's", () => {
    const picker = new Picker(new History());
    let earlier = [0, 0];
    for (const position of randomPositions(1, 120)) {
      const moves = candidateMoves(position);
      const picked = [];
      picker.begin(earlier[0], 0, 0, false);
      for (let move; (move = picker.next(position));) picked.push(move);
      expect(picked.toSorted()).toEqual(moves.toSorted());
      if (moves.includes(earlier[0])) expect(picked[0]).toBe(earlier[0]);
      earlier = [earlier[1], moves.at(-1)];
    }
  });

  it.each([
    ['4k3/8/8/3p4/8/8/3R4/4K3 w', 'Rxd5', 100],
    ['4k3/8/4p3/3p4/8/8/3R4/4K3 w', 'Rxd5', -400],
    ['3rk3/8/8/3p4/8/8/3R4/3RK3 w', 'Rxd5', 100],
    ['3rk3/3r4/8/3p4/8/8/3R4/3RK3 w', 'Rxd5', -400],
    ['8/8/4k3/3p4/8/8/3R4/3RK3 w', 'Rxd5', 100],
    ['4k3/8/4p3/8/8/2N5/8/3RK3 w', 'Nd5', -225],
  ])('in %s, %s, gains %i by the exchange on its square', (fen, action, gain) => {
    const position = parseFen(fen);
    const move = parseSan(position, action);
    expect([gain, gain + 1].map((least) => gainsAtLeast(position, move, least))).toEqual([
      true,
      false,
    ]);
  });
});
