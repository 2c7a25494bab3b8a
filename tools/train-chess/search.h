// A small alpha-beta search, for moves of about a thousand nodes.
#pragma once
#include <cmath>

#include "moves.h"
#include "net.h"

constexpr int MATE = 30000, MOST_PLIES = 48;
// Self-play gives up sooner than the rules do, since a long shuffle teaches nothing.
constexpr int MOST_HALFMOVES = 70;

struct Choice {
  Move move = 0;
  int value = 0;
};

class Search {
 public:
  explicit Search(const Net& net) : evaluator(net) {}

  // Deepens until it has spent `leastNodes`. `earlier` has the keys of the game's positions before this.
  Choice choose(const Board& board, const std::vector<uint64_t>& earlier, int leastNodes) {
    keys = earlier;
    rootAt = keys.size();
    keys.resize(rootAt + MOST_PLIES + 1);
    nodes = 0;
    int value = 0;
    for (int depth = 1; nodes < leastNodes && depth < 20; depth++) {
      for (int width = depth < 3 ? 2 * MATE : 40;; width *= 4) {
        int alpha = value - width, beta = value + width;
        value = search(board, depth, alpha, beta, 0);
        if (value > alpha && value < beta) break;
      }
    }
    return {rootMove, value};
  }

 private:
  enum Bound : uint8_t { AT_LEAST = 1, AT_MOST = 2 };
  struct Entry {
    uint16_t check;
    Move move;
    int16_t value;
    uint8_t depth, bound;
  };
  struct Evaluation {
    uint16_t check;
    int16_t value;
  };
  static constexpr int ENTRIES = 1 << 14;

  Evaluator evaluator;
  Entry table[ENTRIES] = {};
  Evaluation evaluations[ENTRIES] = {};
  int16_t history[16][64] = {};
  Move killers[MOST_PLIES + 1] = {}, rootMove = 0;
  std::vector<uint64_t> keys;
  int rootAt = 0, nodes = 0;

  // Moves with their priorities in the upper half, from which the best is taken each time.
  struct Queue {
    int entries[MOST_MOVES], size = 0;

    void add(Move move, int priority) { entries[size++] = priority * 65536 + move; }

    Move take() {
      int best = 0, most = entries[0];
      for (int at = 1; at < size; at++) {
        best = entries[at] > most ? at : best;
        most = std::max(most, entries[at]);
      }
      entries[best] = entries[--size];
      return most;
    }
  };

  static void queueCaptures(const Board& board, Queue& queue) {
    Move moves[MOST_MOVES];
    for (Move *move = moves, *end = listCaptures(board, moves); move < end; move++) {
      int gain = (board.pieces[toOf(*move)] & 7) + promotionOf(*move);
      queue.add(*move, 8 * gain - (board.pieces[fromOf(*move)] & 7));
    }
  }

  void queueQuietMoves(const Board& board, Queue& queue, int ply) {
    Move moves[MOST_MOVES];
    for (Move *move = moves, *end = listQuietMoves(board, moves); move < end; move++) {
      queue.add(*move, *move == killers[ply] ? 20000 : historyOf(board, *move));
    }
  }

  int16_t& historyOf(const Board& board, Move move) { return history[board.pieces[fromOf(move)]][toOf(move)]; }

  int guess(const Board& board) {
    uint64_t key = board.key();
    Evaluation& known = evaluations[key % ENTRIES];
    if (known.check != key >> 48) known = {uint16_t(key >> 48), int16_t(std::clamp(evaluator.evaluate(board), -9000, 9000))};
    return known.value * (256 - board.halfmoves) / 256;
  }

  bool isDrawn(const Board& board, int ply) {
    if (board.halfmoves >= MOST_HALFMOVES || board.isDead()) return true;
    int now = rootAt + ply;
    for (int at = now - 4; at >= std::max(now - board.halfmoves, 0); at -= 2) {
      if (keys[at] == keys[now]) return true;
    }
    return false;
  }

  int quiesce(const Board& board, int alpha, int beta, int ply) {
    nodes++;
    if (ply >= MOST_PLIES) return guess(board);
    int standing = board.inCheck ? ply - MATE : guess(board), best = standing;
    if (best >= beta) return best;
    Queue queue;
    queueCaptures(board, queue);
    if (board.inCheck) queueQuietMoves(board, queue, ply);
    while (queue.size && best < beta) {
      Move move = queue.take();
      if (board.inCheck && best > -MATE / 2 && board.isQuiet(move)) continue;
      if (!board.inCheck && !board.gainsAtLeast(move, std::max(alpha - standing - 200, 0))) continue;
      Board next = board;
      if (next.make(move)) best = std::max(best, -quiesce(next, -beta, -std::max(alpha, best), ply + 1));
    }
    return best;
  }

  int search(const Board& board, int depth, int alpha, int beta, int ply) {
    uint64_t key = keys[rootAt + ply] = board.key();
    if (ply > 0 && isDrawn(board, ply)) return 0;
    if (board.inCheck) depth = std::max(depth, 0) + 1;
    if (depth <= 0 || ply >= MOST_PLIES) return quiesce(board, alpha, beta, ply);
    nodes++;

    bool isScout = beta == alpha + 1;
    Entry& entry = table[key % ENTRIES];
    bool isKnown = entry.check == key >> 48;
    Move first = isKnown ? entry.move : 0;
    if (isKnown && isScout && entry.depth >= depth && entry.bound & (entry.value >= beta ? AT_LEAST : AT_MOST)) {
      return entry.value;
    }
    int standing = board.inCheck ? -MATE : guess(board);
    if (isScout && standing >= beta && beta > -MATE / 2) {
      if (standing - 80 * depth >= beta) return standing;
      if (depth >= 2 && board.halfmoves > 0 && board.hasOfficers()) {
        Board next = board;
        next.pass();
        if (-search(next, depth - 4, -beta, 1 - beta, ply + 1) >= beta) return beta;
      }
    }

    int best = -2 * MATE, floor = alpha, tried = 0, quietCount = 0;
    Move bestMove = first, quiets[MOST_MOVES];
    auto refutes = [&](Move move, bool isLate) {
      Board next = board;
      if (!next.make(move)) return false;
      int reduction = isLate && depth >= 3 && tried >= 2 ? 1 + (tried > 6) * isScout + depth / 7 : 0;
      int value = floor + 1;
      if (reduction) value = -search(next, std::max(depth - 1 - reduction, 1), -floor - 1, -floor, ply + 1);
      if (value > floor && (isScout || tried)) value = -search(next, depth - 1, -floor - 1, -floor, ply + 1);
      if (value > floor && !isScout) value = -search(next, depth - 1, -beta, -floor, ply + 1);
      tried++;
      if (board.isQuiet(move)) quiets[quietCount++] = move;
      best = std::max(best, value);
      if (value > floor) floor = value, bestMove = move;
      return value >= beta;
    };
    auto mayPrune = [&] { return ply > 0 && !board.inCheck && best > -MATE / 2; };
    [&] {
      Queue captures, losing, quiet;
      if (first && isCandidate(board, first) && refutes(first, false)) return;
      for (queueCaptures(board, captures); captures.size;) {
        Move move = captures.take();
        if (move == first) continue;
        if (!board.gainsAtLeast(move, 0)) losing.add(move, 0);
        else if (refutes(move, false)) return;
      }
      for (queueQuietMoves(board, quiet, ply); quiet.size;) {
        if (mayPrune() && (quietCount > 3 + depth * depth || standing + 100 + 100 * depth <= floor)) break;
        Move move = quiet.take();
        if (move == first || (mayPrune() && !board.gainsAtLeast(move, -50 * depth))) continue;
        if (refutes(move, true)) return;
      }
      while (losing.size) {
        Move move = losing.take();
        if ((!mayPrune() || board.gainsAtLeast(move, -100 * depth)) && refutes(move, true)) return;
      }
    }();
    if (tried == 0) return board.inCheck ? ply - MATE : 0;

    if (best >= beta && board.isQuiet(bestMove)) {
      killers[ply] = bestMove;
      int bonus = std::min(200 * depth, 1400);
      for (int at = 0; at < quietCount; at++) {
        int16_t& merit = historyOf(board, quiets[at]);
        merit += (quiets[at] == bestMove ? bonus : -bonus) - merit * bonus / 8192;
      }
    }
    if (ply == 0) rootMove = bestMove;
    // A mate's distance depends on the ply, so only its move is kept.
    int bound = std::abs(best) > MATE / 2 ? 0 : (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    entry = {uint16_t(key >> 48), bestMove, int16_t(best), uint8_t(depth), uint8_t(bound)};
    return best;
  }

  // The table's move may be another position's.
  static bool isCandidate(const Board& board, Move move) {
    int from = fromOf(move), kind = board.pieces[from] & 7;
    Squares own = board.sides[board.turn];
    if (!(own & only(from)) || own & only(toOf(move))) return false;
    if (kind != PAWN && !promotionOf(move) && board.attackers(toOf(move), board.occupied()) & only(from)) return true;
    Move moves[MOST_MOVES];
    Move* end = board.isQuiet(move) ? listQuietMoves(board, moves) : listCaptures(board, moves);
    return std::find(moves, end, move) != end;
  }
};
