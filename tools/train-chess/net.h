// The net in whole numbers, as src/games/chess/engine/net.ts describes it.
#pragma once
#include <algorithm>
#include <cstring>

#include "board.h"

// A set of squares for each side, black's upside down.
typedef Squares Pair __attribute__((vector_size(16)));

inline Pair theirs(Pair pair) {
  typedef uint8_t Bytes __attribute__((vector_size(16)));
  return Pair(__builtin_shufflevector(Bytes(pair), Bytes(pair), 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
}

// Written by terms-header.ts.
#include "terms.h"

// By term, and then by side.
using Counts = std::array<int16_t, 2 * TERMS>;

inline Counts countTerms(const Squares* kinds, const Squares* sides) {
  Pair men[KING + 1], terms[TERMS];
  for (int kind = PAWN; kind <= KING; kind++) {
    men[kind] = Pair{kinds[kind] & sides[0], __builtin_bswap64(kinds[kind] & sides[1])};
  }
  findTerms(men, terms);
  Counts counts;
  Squares sets[2 * TERMS];
  std::memcpy(sets, terms, sizeof sets);
#pragma GCC unroll 128
  for (int at = 0; at < 2 * TERMS; at++) counts[at] = std::popcount(sets[at]);
  return counts;
}

constexpr int UNITS = 128, INPUTS = 768, PHASES = 8;
// A term unit's sum has this many bits more than its level.
constexpr int TERM_UNITS = 32, TERM_SHIFT = 3;
// What stands for 1 in a unit, and in an output weight.
constexpr int UNIT_ONE = 255, OUTPUT_ONE = 128;
// What an output of 1 is worth, in hundredths of a pawn.
constexpr int OUTPUT_WORTH = 200;

// What a side's squares are XORed with, so that it plays upwards with its king on the left.
constexpr int flipOf(int side, int king) { return (side ? 56 : 0) | (king & 4 ? 7 : 0); }
constexpr int inputOf(int side, int flip, int piece, int square) {
  return 64 * ((piece & 7) - 1 + (piece >> 3 == side ? 0 : 6)) + (square ^ flip);
}
constexpr int phaseOf(int men) { return (men - 1) / 4; }
// For white.
constexpr int materialOf(int piece) { return piece >> 3 ? -WORTH[piece & 7] : WORTH[piece & 7]; }

struct alignas(64) Net {
  int16_t inputs[INPUTS][UNITS], biases[UNITS];
  // The side to move's, then the other's.
  int16_t outputs[PHASES][2][UNITS];
  int16_t terms[2][TERMS][TERM_UNITS], termBiases[TERM_UNITS], termOutputs[PHASES][TERM_UNITS];
  // In hundredths of a pawn.
  int16_t offsets[PHASES];
};

// Keeps the units' sums for the last board with the kings on the same wings, and adds what differs.
class Evaluator {
 public:
  explicit Evaluator(const Net& net) : net(net) {
    for (Cache& cache : caches)
      for (auto& sums : cache.sums) std::copy_n(net.biases, UNITS, sums);
  }

  int evaluate(const Board& board) {
    int flips[] = {flipOf(0, board.king(0)), flipOf(1, board.king(1))};
    Cache& cache = caches[(flips[0] & 1) | (flips[1] & 2)];
    Squares changed = cache.board.sides[0] ^ board.sides[0];
    for (int kind = PAWN; kind <= KING; kind++) changed |= cache.board.kinds[kind] ^ board.kinds[kind];
    for (Squares gone = changed & cache.board.occupied(); gone;) {
      int square = takeFirst(gone);
      add<-1>(cache, flips, cache.board.pieces[square], square);
    }
    for (Squares come = changed & board.occupied(); come;) {
      int square = takeFirst(come);
      add<1>(cache, flips, board.pieces[square], square);
    }
    cache.board = board;

    int phase = phaseOf(std::popcount(board.occupied())), total = weighTerms(board, phase);
    for (int side = 0; side < 2; side++) {
      const int16_t* weights = net.outputs[phase][side ^ board.turn];
      for (int unit = 0; unit < UNITS; unit++) {
        int16_t level = std::clamp<int16_t>(cache.sums[side][unit], 0, UNIT_ONE);
        total += int16_t(level * weights[unit]) * level;
      }
    }
    int learned = int64_t(total) * OUTPUT_WORTH / (UNIT_ONE * UNIT_ONE * OUTPUT_ONE) + net.offsets[phase];
    return learned + (board.turn ? -cache.material : cache.material);
  }

 private:
  struct alignas(64) Cache {
    int16_t sums[2][UNITS];
    Board board;
    int material = 0;
  };

  const Net& net;
  Cache caches[4];

  int weighTerms(const Board& board, int phase) const {
    typedef int16_t HalfRow __attribute__((vector_size(TERM_UNITS), may_alias));
    auto halves = [](const int16_t* row) { return reinterpret_cast<const HalfRow*>(row); };
    Counts counts = countTerms(board.kinds, board.sides);
    HalfRow low = halves(net.termBiases)[0], high = halves(net.termBiases)[1];
#pragma GCC unroll 2
    for (int term = 0; term < TERMS; term++) {
      for (int side = 0; side < 2; side++) {
        const HalfRow* row = halves(net.terms[side ^ board.turn][term]);
        low += row[0] * counts[2 * term + side];
        high += row[1] * counts[2 * term + side];
      }
    }
    int16_t sums[TERM_UNITS];
    std::memcpy(sums, &low, sizeof low);
    std::memcpy(sums + TERM_UNITS / 2, &high, sizeof high);
    int total = 0;
    for (int unit = 0; unit < TERM_UNITS; unit++) {
      int16_t level = std::clamp<int16_t>(sums[unit] >> TERM_SHIFT, 0, UNIT_ONE);
      total += int16_t(level * net.termOutputs[phase][unit]) * level;
    }
    return total;
  }

  template <int SIGN>
  void add(Cache& cache, const int* flips, int piece, int square) {
    cache.material += SIGN * materialOf(piece);
    for (int side = 0; side < 2; side++) {
      const int16_t* row = net.inputs[inputOf(side, flips[side], piece, square)];
#pragma GCC ivdep
      for (int unit = 0; unit < UNITS; unit++) cache.sums[side][unit] += SIGN * row[unit];
    }
  }
};
