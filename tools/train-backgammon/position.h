#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <vector>

constexpr int OFF = 0, HOME = 6, BAR = 25, CHECKERS = 15;

// One side's checkers by its own point numbers, from OFF to BAR.
using Checkers = std::array<uint8_t, 26>;

// Side 0 is about to roll.
struct Position {
  Checkers side[2];

  Position turned() const { return {{side[1], side[0]}}; }
};

inline int rearPoint(const Checkers& checkers) {
  int point = BAR;
  while (point > OFF && !checkers[point]) point--;
  return point;
}

inline bool hasContact(const Position& position) {
  return rearPoint(position.side[0]) + rearPoint(position.side[1]) > BAR;
}

// The chances of a single win, a gammon and a backgammon, then of the same three losses.
constexpr int RESULTS = 6;
using Chances = std::array<float, RESULTS>;
constexpr Chances POINTS = {1, 2, 3, -1, -2, -3};

inline Chances turned(const Chances& c) { return {c[3], c[4], c[5], c[0], c[1], c[2]}; }

inline float equity(const Chances& chances) {
  float sum = 0;
  for (int result = 0; result < RESULTS; result++) sum += chances[result] * POINTS[result];
  return sum;
}

inline std::array<bool, RESULTS> possibleResults(const Position& position) {
  std::array<bool, RESULTS> possible;
  const bool contact = hasContact(position);
  for (int winner = 0; winner < 2; winner++) {
    const Checkers& loser = position.side[1 - winner];
    possible[3 * winner] = true;
    possible[3 * winner + 1] = !loser[OFF];
    possible[3 * winner + 2] = !loser[OFF] && (contact || rearPoint(loser) > 18);
  }
  return possible;
}

struct Roll {
  int high, low, ways;
};

constexpr auto ROLLS = [] {
  std::array<Roll, 21> rolls{};
  int count = 0;
  for (int high = 1; high <= 6; high++)
    for (int low = 1; low <= high; low++) rolls[count++] = {high, low, high == low ? 1 : 2};
  return rolls;
}();

// SplitMix64, so that a seed gives the same run with any standard library.
struct Random {
  uint64_t counter;

  uint64_t bits() {
    uint64_t z = counter += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }
  float fraction() { return (bits() >> 40) / float(1 << 24); }
  int below(int limit) { return bits() % limit; }
  int between(int least, int most) { return least + below(most - least + 1); }
  Roll roll() {
    const int first = between(1, 6), second = between(1, 6);
    return {std::max(first, second), std::min(first, second), 1};
  }
};
