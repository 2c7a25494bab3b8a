import type { Player } from '../../../src/engine.js';
import { gainsAtLeast, victimOf, WORTH } from '../../../src/games/chess/engine/exchange.js';
import { hasLegalMove, legalMoves } from '../../../src/games/chess/moves.js';
import { promotionOf } from '../../../src/games/chess/pieces.js';
import type { Position } from '../../../src/games/chess/position.js';
import { positionOf, type ChessState } from '../../../src/games/chess/rules.js';
import { makeSan } from '../../../src/games/chess/san.js';
import { pick, seededRandom } from '../../../src/match/random.js';

const MATE = 10_000;

/** The most that the side to move wins by captures on one square, in whole pawns. */
function threatOf(position: Position): number {
  let most = 0;
  for (const move of legalMoves(position)) {
    if (!victimOf(position.board, move) || promotionOf(move)) continue;
    while (gainsAtLeast(position, move, most + 100)) most += 100;
  }
  return most;
}

function meritOf(position: Position, move: number): number {
  const taken = WORTH[victimOf(position.board, move)] + WORTH[promotionOf(move)];
  position.make(move);
  const merit = position.inCheck && !hasLegalMove(position) ? MATE : taken - threatOf(position);
  position.unmake(move);
  return merit;
}

/**
 * Stands in for someone who has just learned the game: it mates in one, takes what is free and tries
 * to leave nothing to be taken. It has no plan, sees no fork or mate coming, and otherwise moves at random.
 */
export function novicePlayer(seed: number): Player<ChessState> {
  const random = seededRandom(seed);
  return {
    think: () => true,
    getTurn({ state }) {
      const position = positionOf(state);
      const moves = legalMoves(position);
      const merits = moves.map((move) => meritOf(position, move));
      const most = Math.max(...merits);
      return makeSan(
        position,
        pick(
          moves.filter((_, at) => merits[at] === most),
          random,
        ),
      );
    },
  };
}
