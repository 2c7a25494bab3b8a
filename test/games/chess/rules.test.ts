import { Chess } from 'chess.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Match } from '../../../src/engine.js';
import { startFen, STARTS } from '../../../src/games/chess/chess960.js';
import { makeFen, parseFen, START } from '../../../src/games/chess/fen.js';
import chess from '../../../src/games/chess/game.js';
import { legalMoves } from '../../../src/games/chess/moves.js';
import { fromOf, LETTERS, promotionOf, squareName, toOf } from '../../../src/games/chess/pieces.js';
import { makeSan, parseSan } from '../../../src/games/chess/san.js';
import { pick, seededRandom } from '../../../src/match/random.js';

/** The squares that it goes between, and any promotion: `g1f3`, `e7e8q`. Castling names the rook. */
const makeCoordinates = (move) =>
  squareName(fromOf(move)) +
  squareName(toOf(move)) +
  LETTERS[promotionOf(move)].trim().toLowerCase();

function perft(position, depth) {
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => {
    position.make(move);
    const count = perft(position, depth - 1);
    position.unmake(move);
    return sum + count;
  }, 0);
}

function play(position, actions, options = {}) {
  const match = new Match(chess, { position, ...options });
  for (const action of actions.split(' ').filter(Boolean)) match.act(match.toAct[0], action);
  return match;
}

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -';

describe('the moves of chess', () => {
  it.each([
    [START, 4, 197_281],
    [KIWIPETE, 3, 97_862],
    ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', 5, 674_624],
    ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 4, 422_333],
    ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 3, 62_379],
    ['bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9', 4, 326_672],
    ['2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9', 4, 667_366],
  ])('have the published count from %s', (fen, depth, count) => {
    expect(perft(parseFen(fen), depth)).toBe(count);
  });

  it('agree with chess.js over random games, to the last position and the reason', () => {
    const agrees = fc.property(
      fc.integer(),
      fc.constantFrom(START, `${KIWIPETE} 0 1`),
      (seed, fen) => {
        const [random, match, oracle] = [seededRandom(seed), play(fen, ''), new Chess(fen)];
        while (!match.outcome) {
          const legal = match.legal(match.toAct[0]);
          expect(legal.toSorted()).toEqual(oracle.moves().sort());
          const action = pick(legal, random);
          match.act(match.toAct[0], action);
          oracle.move(action);
          expect([match.position, Boolean(match.outcome)]).toEqual([
            oracle.fen(),
            oracle.isGameOver(),
          ]);
        }
        expect(match.outcome.reason === 'checkmate').toBe(oracle.isCheckmate());
      },
    );
    fc.assert(agrees, { seed: 1, numRuns: 6 });
  });

  it('are read back from SAN and from their squares, and keep the key, in Chess960', () => {
    const roundTrips = fc.property(fc.nat(STARTS - 1), fc.integer(), (number, seed) => {
      const random = seededRandom(seed);
      // With only kings, rooks and pawns, castling comes up in every game.
      const [black, ...rest] = startFen(number).split(' ')[0].replace(/[nbq]/gi, '1').split('/');
      const position = parseFen(`${[black, ...rest].join('/')} w KQkq`);
      for (let ply = 0, moves; ply < 12 && (moves = legalMoves(position)).length > 0; ply++) {
        for (const move of moves) {
          expect(parseSan(position, makeSan(position, move))).toBe(move);
          expect(parseSan(position, makeCoordinates(move))).toBe(move);
        }
        position.make(random() < 0.3 ? moves.at(-1) : pick(moves, random));
        expect(parseFen(makeFen(position)).key).toBe(position.key);
      }
    });
    fc.assert(roundTrips, { seed: 1, numRuns: 30 });
  });
});

describe('a move as people type it', () => {
  const POSITION = 'r3k3/1P6/8/3pP3/8/2p5/1P1B4/RN2K2R w KQq d6 0 1';

  it.each([
    ['0-0', 'O-O'],
    ['e1g1', 'O-O'],
    ['e1h1', 'O-O'],
    ['b8Q', 'b8=Q+'],
    ['b7a8n', 'bxa8=N'],
    ['bxa8(R)', 'bxa8=R+'],
    ['Nbxc3', 'Nxc3'],
    ['♘b1–a3!?', 'Na3'],
    ['bxc3', 'bxc3'],
    ['Bxc3', 'Bxc3'],
    ['bf4', 'Bf4'],
    ['exd6 e.p.', 'exd6'],
    ['E6', 'e6'],
  ])('may be %s', (text, action) => {
    expect(chess.readAction(chess.initial({ position: POSITION }), 'white', text)).toBe(action);
  });

  it.each([
    [POSITION, 'b8', /could be b8=Q\+ or b8=R\+ or/],
    [POSITION, 'O-O-O', /white may not castle on that side/],
    [POSITION, 'Nf3', /no white knight can go to f3/],
    [POSITION, 'hello', /is not a move/],
    ['4r1k1/8/8/8/8/8/4N3/4K3 w', 'Nc3', /would leave white's king in check/],
  ])('is refused with the cause (%#)', (position, text, cause) => {
    expect(() => play(position, text)).toThrow(cause);
  });
});

describe('a game of chess', () => {
  const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8';

  it.each([
    ['checkmate', START, 'f3 e5 g4 Qh4', 0],
    ['stalemate', '7k/8/5K2/8/8/8/8/6Q1 w', 'Qg6', 0.5],
    ['dead position', '4k3/8/8/8/8/8/3r4/2B1K3 w', 'Bxd2', 0.5],
    ['repetition', START, SHUFFLE, 0.5],
    ['no progress', '7k/8/6K1/8/8/8/8/R7 w - - 99 80', 'Ra2', 0.5],
    ['checkmate', '7k/8/6K1/8/8/8/8/R7 w - - 99 80', 'Ra8', 1],
  ])('ends by %s', (reason, position, actions, white) => {
    expect(play(position, actions).outcome).toMatchObject({
      reason,
      scores: { white, black: 1 - white },
    });
  });

  it('plays on past a repetition without automatic draws', () => {
    expect(play(START, SHUFFLE, { autoDraw: false }).toAct).toEqual(['white']);
  });

  it('does not count a position in which en passant was possible as repeated', () => {
    const actions = 'd5 Kd1 Kd8 Ke1 Ke8 Kd1 Kd8 Ke1 Ke8';
    expect(play('4k3/3p4/8/4P3/8/8/8/4K3 b', actions).outcome).toBeUndefined();
    expect(play('4k3/3p4/8/4P3/8/8/8/4K3 b', `${actions} Kd1`).outcome.reason).toBe('repetition');
  });

  it.each([
    ['4k3/8/8/8/8/8/8/Q3K3 w', false],
    ['4k1n1/8/8/8/8/8/8/Q3K3 w', false],
    ['4k1n1/8/8/8/8/8/P7/4K3 w', true],
    ['4kb2/8/8/8/8/8/8/R3K3 w', false],
    ['4kb2/8/8/8/8/8/8/4KB2 w', true],
  ])('is lost on time in %s only if black could still mate', (position, can) => {
    expect(chess.forfeit(chess.initial({ position }), 'white').black).toBe(can ? 1 : 0.5);
  });

  it('draws one of 960 start positions by the seed', () => {
    const all = Array.from({ length: STARTS }, (_, number) => startFen(number));
    expect([new Set(all).size, all[518], all[0].slice(0, 8)]).toEqual([960, START, 'bbqnnrkr']);
    const drawn = [1, 1, 2].map((seed) => new Match(chess, { variant: 'chess960', seed }).position);
    expect(all).toEqual(expect.arrayContaining(drawn));
    expect(new Set(drawn).size).toBe(2);
  });
});

describe('FEN', () => {
  it.each([
    ['\t4k3/8/8/8/8/8/8/4K2R\r\n', '4k3/8/8/8/8/8/8/4K2R w - - 0 1'],
    ['4k3/8/8/8/4P3/8/8/4K2R b KQkq e3 bm Kd7;', '4k3/8/8/8/4P3/8/8/4K2R b K - 0 1'],
    ['4k3/8/8/8/8/8/8/RR2K2R w HB - 3 9', '4k3/8/8/8/8/8/8/RR2K2R w KB - 3 9'],
  ])('reads %j', (text, fen) => expect(makeFen(parseFen(text))).toBe(fen));

  it.each([
    ['8/8/8/8 w', /8 ranks/],
    ['4k3/8/8/8/8/8/8/4K4 w', /rank 1 has 9 squares/],
    ['4k3/8/8/8/8/8/8/4X3 w', /"X" on rank 1/],
    ['8/8/8/8/8/8/8/4K3 w', /black has 0 kings/],
    ['4k2P/8/8/8/8/8/8/4K3 w', /pawn stands on rank 8/],
    ['4k3/8/8/8/8/8/8/4RK2 w', /black is in check, but it is white's turn/],
  ])('refuses %s', (text, cause) => expect(() => parseFen(text)).toThrow(cause));
});
