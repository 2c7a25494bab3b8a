#pragma once
#include "bearoff.h"

// The net's inputs. They are explained in src/games/backgammon/engine/inputs.ts, and a test holds
// the two equal.
constexpr int SIDE_UNITS = 101, SIDE_FEATURES = 61;
constexpr int FIRST_FEATURE = 1 + 2 * SIDE_UNITS;
constexpr int BOARD_INPUTS = 208, INPUTS = 336;

// The input that the `nth` checker on a point adds to, and how much it adds.
inline int unitOf(int side, int point, int nth) {
  return 1 + side * SIDE_UNITS + (point == OFF ? 100 : 4 * (point - 1) + std::min(nth, 4) - 1);
}
inline float unitWeight(int point, int nth) { return point == OFF ? 0.125f : nth > 3 ? 0.5f : 1; }

inline void encodeBoard(const Position& position, float* inputs) {
  static constexpr auto UNITS = [] {
    std::array<std::array<float, 4>, CHECKERS + 1> units{};
    for (int n = 1; n <= CHECKERS; n++) units[n] = {1, float(n > 1), float(n > 2), std::max(n - 3, 0) / 2.f};
    return units;
  }();
  inputs[0] = 1;
  std::fill(inputs + FIRST_FEATURE, inputs + BOARD_INPUTS, 0);
  for (int side = 0; side < 2; side++) {
    const Checkers& checkers = position.side[side];
    inputs[unitOf(side, OFF, 1)] = checkers[OFF] * unitWeight(OFF, 1);
    for (int point = 1; point <= BAR; point++)
      std::memcpy(inputs + unitOf(side, point, 1), &UNITS[checkers[point]], sizeof UNITS[0]);
  }
}

namespace features {

constexpr uint32_t BOARD = 0x1fffffe, ON_BAR = 1 << BAR, OWN_ZONE = 0x1fc, THEIR_HOME = 0x1f80000;

inline int highestBit(uint32_t bits) { return bits ? 31 - __builtin_clz(bits) : 0; }
inline bool several(uint32_t bits) { return bits & (bits - 1); }
inline float squash(float x) { return x / std::sqrt(1 + x * x); }

// By the blocks on the twelve points ahead of a checker; the nearest is the highest bit.
struct Freedom {
  uint8_t playable[4096], escaping[4096];

  Freedom() {
    for (int blocks = 0; blocks < 4096; blocks++) {
      auto open = [&](int pips) { return !(blocks >> (12 - pips) & 1); };
      const int farthest = blocks ? 12 - __builtin_ctz(blocks) : 0;
      playable[blocks] = escaping[blocks] = 0;
      for (const auto [high, low, ways] : ROLLS) {
        if (!open(high + low) || !(open(high) || open(low))) continue;
        playable[blocks] += ways;
        if (high + low > farthest) escaping[blocks] += ways;
      }
    }
  }
};
inline const Freedom FREEDOM;

// Bit p of a mask is this side's point p.
struct Survey {
  uint32_t held = 0, made = 0, spare = 0, blocks = 0, targets = 0;
  int pips = 0, outsidePips = 0, crossovers = 0, rear;
  float rolls;

  Survey(const Checkers& own, const Checkers& other) {
#pragma GCC unroll 25
    for (int point = 1; point <= BAR; point++) {
      const int count = own[point], against = point == BAR ? 0 : other[BAR - point];
      held |= (count > 0) << point;
      made |= (count > 1) << point;
      spare |= (count > 0 && count != 2) << point;
      blocks |= (against > 1) << point;
      targets |= (against == 1) << point;
      pips += count * point;
      outsidePips += count * std::max(point - HOME, 0);
      crossovers += count * ((point - 1) / 6);
    }
    rear = highestBit(held);
    rolls = BEAROFF.meanRolls(own) + outsidePips * 6 / 49.f;
  }

  int blocksAhead(int point) const { return (uint64_t(blocks) << 12 >> point) & 4095; }
};

// Writes the chance of hitting each of 24 points, then five totals.
inline void encodeShots(const Survey& own, int onBar, float* out) {
  const uint32_t open = BOARD & ~own.blocks, inPlay = own.held & BOARD;
#pragma GCC unroll 21
  for (const auto [high, low, ways] : ROLLS) {
    const uint32_t sources = onBar ? ON_BAR : inPlay;
    uint32_t byHigh = sources >> high & open, byLow = sources >> low & open;
    uint32_t reach = byHigh | byLow, pointed = 0;
    bool twice;
    if (high == low) {
      uint32_t front = onBar ? (byHigh ? inPlay | byHigh : 0) : inPlay;
      for (int move = onBar; move < 4; move++) reach |= front = front >> high & open;
      if (onBar < 3 && byHigh) pointed = own.made >> high & open;
      twice = several(reach & own.targets);
    } else {
      if (onBar == 1) {
        const uint32_t enteredHigh = byHigh;
        if (byLow) byHigh |= inPlay >> high & open;
        if (enteredHigh) byLow |= inPlay >> low & open;
        reach = byHigh | byLow | ((enteredHigh >> low | (byLow & ON_BAR >> low) >> high) & open);
      } else if (onBar == 0) {
        reach |= (byHigh >> low | byLow >> high) & open;
        pointed = own.spare >> high & own.spare >> low & open;
      }
      const uint32_t hitHigh = byHigh & own.targets, hitLow = byLow & own.targets;
      twice = (hitHigh && hitLow && several(hitHigh | hitLow)) ||
              ((hitHigh >> low | hitLow >> high) & reach & own.targets);
    }
    const uint32_t hits = reach & own.targets;
    const uint32_t covered = (own.spare >> high | own.spare >> low) & reach & own.held;
    const float share = ways / 36.f;
    for (uint32_t rest = hits; rest; rest &= rest - 1) out[__builtin_ctz(rest) - 1] += 2 * share;
    out[24] += share * (hits != 0);
    out[25] += 2 * share * twice;
    out[26] += share * highestBit(hits) / 8;
    out[27] += share * (((pointed | covered) & ~own.made & OWN_ZONE) != 0);
    out[28] += 2 * share * ((pointed & own.targets) != 0);
  }
}

// Writes how far each of the twelve rear points is blocked, then twelve totals.
inline void encodeContact(const Checkers& checkers, const Survey& own, int theirRear, float* out) {
  int fewestEscapes = 36, contactPips = 0, timing = 0, back = 0, zone = 0, prime = 0;
#pragma GCC unroll 25
  for (int point = 1; point <= BAR; point++) {
    const int count = checkers[point];
    if (point > 12 && point < BAR)
      out[point - 13] = (count > 0) * (36 - FREEDOM.playable[own.blocksAhead(point)]) / 36.f;
    if (point > 15) fewestEscapes = std::min<int>(fewestEscapes, FREEDOM.escaping[own.blocksAhead(point)]);
    if (point > BAR - theirRear) contactPips += count * (point + theirRear - BAR);
    if (point > 18) back += count;
    else if (point > HOME) timing += count * (point - HOME);
    if (point > 2 && point < 12) zone += count;
  }
  for (uint32_t run = own.blocks & ((1 << own.rear) - 1); run; run &= run >> 1) prime++;
  const int closed = __builtin_popcount(own.blocks & THEIR_HOME);
  const uint32_t anchors = own.made & (THEIR_HOME | 1 << 18);
  const uint32_t exposed = own.held & ~own.made & BOARD & ~((2 << (BAR - theirRear)) - 1);
  const int nextRear = highestBit(own.held ^ 1 << own.rear);

  out[12] = 1 - FREEDOM.escaping[own.blocksAhead(own.rear)] / 36.f;
  out[13] = 1 - fewestEscapes / 36.f;
  out[14] = closed * closed / 36.f;
  out[15] = checkers[BAR] ? out[14] : 0;
  out[16] = prime * prime / 36.f;
  out[17] = anchors ? (BAR - __builtin_ctz(anchors)) / 7.f : 0;
  out[18] = contactPips / 100.f;
  out[19] = timing / 40.f;
  out[20] = back / 4.f;
  out[21] = zone / 10.f;
  out[22] = __builtin_popcount(exposed) / 3.f;
  out[23] = own.rear <= 13 && nextRear && (checkers[own.rear] + checkers[nextRear]) % 2;
}

inline void encodeRace(const Checkers& checkers, const Survey& own, const Survey& other, float* out) {
  const float rollsToSave = std::max(own.outsidePips / 7.f, own.crossovers / 2.3f) + 0.5f;
  out[0] = own.pips / 100.f;
  out[1] = (own.rolls * 49 / 6 - own.pips) / 10;
  out[2] = own.outsidePips / 60.f;
  out[3] = own.crossovers / 15.f;
  out[4] = own.rear / 25.f;
  out[5] = checkers[OFF] > 0;
  out[6] = checkers[OFF] ? 0 : (1 + squash((rollsToSave - other.rolls) / 2)) / 2;
  out[7] = own.outsidePips == 0;
}

}  // namespace features

inline void encode(const Position& position, float* inputs) {
  using namespace features;
  std::fill(inputs + BOARD_INPUTS, inputs + INPUTS, 0);
  encodeBoard(position, inputs);
  const Survey surveys[2] = {{position.side[0], position.side[1]}, {position.side[1], position.side[0]}};
  const bool contact = surveys[0].rear + surveys[1].rear > BAR;
  for (int side = 0; side < 2; side++) {
    float* out = inputs + FIRST_FEATURE + side * SIDE_FEATURES;
    const Checkers& checkers = position.side[side];
    encodeRace(checkers, surveys[side], surveys[1 - side], out);
    if (!contact) continue;
    encodeShots(surveys[side], checkers[BAR], out + 8);
    encodeContact(checkers, surveys[side], surveys[1 - side].rear, out + 37);
  }
  float* out = inputs + FIRST_FEATURE + 2 * SIDE_FEATURES;
  const float lead = surveys[1].rolls - surveys[0].rolls + 0.5f;
  const float race = squash(2 * lead / std::sqrt(surveys[0].rolls + surveys[1].rolls));
  out[0] = !contact;
  out[contact ? 1 : 2] = race;
}
