// Standard chess for self-play, which needs more speed than the product's rules have. A piece is its
// kind plus 8 if it is black, as there.
#pragma once
#include <random>

#include "attacks.h"

// from | to << 6 | the kind promoted to << 12. Castling is the king's move of two squares.
using Move = uint16_t;
constexpr int fromOf(Move move) { return move & 63; }
constexpr int toOf(Move move) { return move >> 6 & 63; }
constexpr int promotionOf(Move move) { return move >> 12; }

// By kind.
constexpr int WORTH[] = {0, 100, 325, 325, 500, 975, 0};
constexpr int MOST_MOVES = 256;

// By piece and square. The row of no piece is for the rest of a position.
inline const auto KEYS = [] {
  std::array<std::array<uint64_t, 64>, 16> keys;
  std::mt19937_64 random(1);
  for (auto& row : keys)
    for (auto& key : row) key = random();
  return keys;
}();

struct Board {
  Squares kinds[7] = {}, sides[2] = {};
  // The rooks that may still castle.
  Squares rights = 0;
  uint64_t piecesKey = 0;
  uint8_t pieces[64] = {};
  // `enPassant` is 0 where no pawn stands ready to take.
  uint8_t turn = 0, enPassant = 0, halfmoves = 0;
  bool inCheck = false;

  static Board start() {
    const int officers[] = {ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK};
    Board board;
    for (int file = 0; file < 8; file++) {
      board.put(file, officers[file]);
      board.put(8 + file, PAWN);
      board.put(48 + file, 8 + PAWN);
      board.put(56 + file, 8 + officers[file]);
    }
    board.rights = board.kinds[ROOK];
    return board;
  }

  uint64_t key() const { return piecesKey ^ KEYS[0][turn] ^ KEYS[8][enPassant] ^ rights * KEYS[0][2]; }
  Squares occupied() const { return sides[0] | sides[1]; }
  int king(int side) const { return std::countr_zero(kinds[KING] & sides[side]); }
  bool hasOfficers() const { return sides[turn] & ~kinds[PAWN] & ~kinds[KING]; }
  bool isDead() const { return !(kinds[PAWN] | kinds[ROOK] | kinds[QUEEN]) && std::popcount(occupied()) <= 3; }
  bool isQuiet(Move move) const { return !pieces[toOf(move)] && !promotionOf(move) && !isEnPassant(move); }

  Squares attackers(int square, Squares blockers) const {
    Squares pawns = (ATTACKS.pawn[1][square] & sides[0]) | (ATTACKS.pawn[0][square] & sides[1]);
    return (pawns & kinds[PAWN]) | (ATTACKS.knight[square] & kinds[KNIGHT]) | (ATTACKS.king[square] & kinds[KING]) |
           (ATTACKS.bishop(square, blockers) & (kinds[BISHOP] | kinds[QUEEN])) |
           (ATTACKS.rook(square, blockers) & (kinds[ROOK] | kinds[QUEEN]));
  }

  bool isAttacked(int square, int by) const { return attackers(square, occupied()) & sides[by]; }

  // Gives false, and leaves the board useless, if the move leaves its own king in check.
  bool make(Move move) {
    int from = fromOf(move), to = toOf(move), piece = pieces[from];
    halfmoves = pieces[to] || (piece & 7) == PAWN ? 0 : halfmoves + 1;
    if (pieces[to]) lift(to);
    if (isEnPassant(move)) lift(to ^ 8);
    lift(from);
    put(to, promotionOf(move) ? 8 * turn + promotionOf(move) : piece);
    rights &= ~(only(from) | only(to));
    if ((piece & 7) == KING) {
      rights &= ~sides[turn];
      if (to == from + 2 || to == from - 2) {
        lift(to > from ? to + 1 : to - 2);
        put((from + to) / 2, 8 * turn + ROOK);
      }
    }
    if (isAttacked(king(turn), !turn)) return false;
    bool isDouble = (piece & 7) == PAWN && (from ^ to) == 16;
    enPassant = isDouble && ATTACKS.pawn[turn][to ^ 8] & kinds[PAWN] & sides[!turn] ? to ^ 8 : 0;
    turn ^= 1;
    inCheck = isAttacked(king(turn), !turn);
    return true;
  }

  void pass() {
    turn ^= 1;
    enPassant = halfmoves = 0;
  }

  // Static exchange evaluation: whether a move gains at least so much, after all captures on its square.
  bool gainsAtLeast(Move move, int least) const {
    int to = toOf(move), surplus = WORTH[pieces[to] & 7] - least;
    if (promotionOf(move)) return true;
    if (surplus < 0) return false;
    Squares blockers = occupied() ^ only(fromOf(move));
    // `surplus` is what the side that took last can afford to lose.
    for (int side = !turn, kind = pieces[fromOf(move)] & 7;; side ^= 1) {
      if (surplus >= WORTH[kind]) return side != turn;
      Squares takers = attackers(to, blockers) & blockers & sides[side];
      if (!takers) return side != turn;
      surplus = WORTH[kind] - surplus - 1;
      for (kind = PAWN; !(takers & kinds[kind]);) kind++;
      blockers ^= only(std::countr_zero(takers & kinds[kind]));
      if (kind == KING && attackers(to, blockers) & blockers & sides[!side]) return side != turn;
    }
  }

 private:
  bool isEnPassant(Move move) const {
    return enPassant && toOf(move) == enPassant && (pieces[fromOf(move)] & 7) == PAWN;
  }

  void toggle(int square, int piece) {
    kinds[piece & 7] ^= only(square);
    sides[piece >> 3] ^= only(square);
    piecesKey ^= KEYS[piece][square];
  }

  void put(int square, int piece) { toggle(square, pieces[square] = piece); }

  void lift(int square) {
    toggle(square, pieces[square]);
    pieces[square] = 0;
  }
};
