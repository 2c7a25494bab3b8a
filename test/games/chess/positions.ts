import { parseFen, START } from '../../../src/games/chess/fen.js';
import { legalMoves } from '../../../src/games/chess/moves.js';
import { pick, seededRandom } from '../../../src/match/random.js';

/** Between them they soon have castling, Chess960's too, en passant, pins and promotions. */
const STARTS = [
  START,
  'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -',
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -',
  '8/8/8/KPp4r/8/8/8/7k w - c6',
  '8/8/8/RPp4k/8/8/8/K7 w - c6',
  '5k2/8/8/8/8/8/8/rR1K3R w HB -',
];

/** The positions of some random games. Each is the same object, changed in place. */
export function* randomPositions(gamesFromEach, plies) {
  const random = seededRandom(1);
  for (let game = 0; game < gamesFromEach * STARTS.length; game++) {
    const position = parseFen(STARTS[game % STARTS.length]);
    for (let ply = 0, moves; ply < plies && (moves = legalMoves(position)).length > 0; ply++) {
      yield position;
      position.make(pick(moves, random));
    }
  }
}
