// The squares that each piece attacks, as bitboards. Square 0 is a1, and 63 is h8.
#pragma once
#include <array>
#include <bit>
#include <cstdint>
#include <vector>
#ifdef __BMI2__
#include <immintrin.h>
#endif

using Squares = uint64_t;

enum Kind { NONE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING };

constexpr Squares only(int square) { return Squares(1) << square; }

inline int takeFirst(Squares& squares) {
  int square = std::countr_zero(squares);
  squares &= squares - 1;
  return square;
}

// The bits of `squares` that lie in `mask`, moved together.
inline uint64_t compress(Squares squares, Squares mask) {
#ifdef __BMI2__
  return _pext_u64(squares, mask);
#else
  uint64_t bits = 0;
  for (int at = 0; mask; at++) bits |= (squares >> takeFirst(mask) & 1) << at;
  return bits;
#endif
}

class Attacks {
 public:
  Squares pawn[2][64], knight[64], king[64];

  Attacks() {
    const Steps jumps = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
    const Steps diagonal = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    const Steps straight = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Squares full = ~Squares(0);
    for (int square = 0; square < 64; square++) {
      pawn[0][square] = walk(square, {{1, 1}, {-1, 1}}, full);
      pawn[1][square] = walk(square, {{1, -1}, {-1, -1}}, full);
      knight[square] = walk(square, jumps, full);
      king[square] = walk(square, diagonal, full) | walk(square, straight, full);
      bishops[square] = tabulate(square, diagonal);
      rooks[square] = tabulate(square, straight);
    }
  }

  Squares bishop(int square, Squares occupied) const { return bishops[square].at(occupied); }
  Squares rook(int square, Squares occupied) const { return rooks[square].at(occupied); }

 private:
  using Steps = std::vector<std::array<int, 2>>;

  struct Slider {
    // The squares on which a piece would shorten a ray.
    Squares mask = 0;
    std::vector<Squares> reach;

    Squares at(Squares occupied) const { return reach[compress(occupied, mask)]; }
  };

  Slider bishops[64], rooks[64];

  static Squares walk(int square, const Steps& steps, Squares occupied) {
    Squares reached = 0;
    for (auto [right, up] : steps) {
      for (int file = square % 8 + right, rank = square / 8 + up; !((file | rank) & ~7); file += right, rank += up) {
        reached |= only(8 * rank + file);
        if (occupied & only(8 * rank + file)) break;
      }
    }
    return reached;
  }

  static Slider tabulate(int square, const Steps& steps) {
    Slider slider;
    for (int other = 0; other < 64; other++) {
      if (walk(square, steps, only(other)) != walk(square, steps, 0)) slider.mask |= only(other);
    }
    Squares subset = 0;
    do slider.reach.push_back(walk(square, steps, subset));
    while ((subset = (subset - slider.mask) & slider.mask));
    return slider;
  }
};

inline const Attacks ATTACKS;
