#pragma once
#include "board.h"

// Each of these writes moves from `out` on, and gives the place after the last. Some may leave the
// king in check. Pawns become only queens.

inline Move* listOfficerMoves(const Board& board, Squares targets, Move* out) {
  Squares own = board.sides[board.turn], occupied = board.occupied();
  auto list = [&](Squares movers, auto reach) {
    for (movers &= own; movers;) {
      int from = takeFirst(movers);
      for (Squares goals = reach(from) & targets; goals;) *out++ = from | takeFirst(goals) << 6;
    }
  };
  list(board.kinds[KNIGHT], [&](int from) { return ATTACKS.knight[from]; });
  list(board.kinds[BISHOP] | board.kinds[QUEEN], [&](int from) { return ATTACKS.bishop(from, occupied); });
  list(board.kinds[ROOK] | board.kinds[QUEEN], [&](int from) { return ATTACKS.rook(from, occupied); });
  list(board.kinds[KING], [&](int from) { return ATTACKS.king[from]; });
  return out;
}

constexpr Squares LAST_RANKS = 0xff000000000000ff, A_FILE = 0x0101010101010101;

inline Move* listPawnSteps(Squares goals, int step, Move* out) {
  while (goals) {
    int to = takeFirst(goals);
    *out++ = (to - step) | to << 6 | (only(to) & LAST_RANKS ? QUEEN << 12 : 0);
  }
  return out;
}

// Captures and promotions.
inline Move* listCaptures(const Board& board, Move* out) {
  Squares pawns = board.kinds[PAWN] & board.sides[board.turn], theirs = board.sides[!board.turn];
  Squares prey = theirs | (board.enPassant ? only(board.enPassant) : 0);
  int ahead = board.turn ? -8 : 8;
  out = listPawnSteps(std::rotl(pawns & ~A_FILE, ahead - 1) & prey, ahead - 1, out);
  out = listPawnSteps(std::rotl(pawns & ~(A_FILE << 7), ahead + 1) & prey, ahead + 1, out);
  out = listPawnSteps(std::rotl(pawns, ahead) & ~board.occupied() & LAST_RANKS, ahead, out);
  return listOfficerMoves(board, theirs, out);
}

inline Move* listQuietMoves(const Board& board, Move* out) {
  Squares own = board.sides[board.turn], empty = ~board.occupied();
  int ahead = board.turn ? -8 : 8, king = board.king(board.turn);
  Squares single = std::rotl(board.kinds[PAWN] & own, ahead) & empty & ~LAST_RANKS;
  Squares fourthRank = Squares(0xff) << (board.turn ? 32 : 24);
  out = listPawnSteps(single, ahead, out);
  out = listPawnSteps(std::rotl(single, ahead) & empty & fourthRank, 2 * ahead, out);
  for (Squares rooks = board.inCheck ? 0 : board.rights & own; rooks;) {
    int way = takeFirst(rooks) > king ? 1 : -1;
    Squares between = way > 0 ? 6 * only(king) : 7 * only(king - 3);
    if (!(between & ~empty) && !board.isAttacked(king + way, !board.turn)) *out++ = king | (king + 2 * way) << 6;
  }
  return listOfficerMoves(board, empty, out);
}

inline std::vector<Move> legalMoves(const Board& board) {
  Move moves[MOST_MOVES];
  std::vector<Move> legal(moves, listQuietMoves(board, listCaptures(board, moves)));
  std::erase_if(legal, [&](Move move) { return !Board(board).make(move); });
  return legal;
}
