#pragma once
#include "position.h"

// Where self-play games begin. Some kinds of game hardly ever come up from the opening position,
// yet a strong opponent steers into them, so a share of the games starts inside one.
namespace starts {

// Puts up to `count` of the side's unplaced checkers on a point, unless the other side is there.
inline void place(Position& position, int side, int point, int count) {
  Checkers& own = position.side[side];
  if (point != BAR && position.side[1 - side][BAR - point]) return;
  count = std::min<int>(count, own[OFF]);
  own[OFF] -= count;
  own[point] += count;
}

// Scatters the unplaced checkers, mostly in pairs, until `off` are left.
inline void scatter(Position& position, int side, int lowest, int highest, Random& random, int off = 0) {
  for (int tries = 0; position.side[side][OFF] > off; tries++) {
    const int point = random.between(lowest, std::min(BAR, highest + tries / 40));
    const int count = position.side[side][point] || random.below(4) == 0 ? 1 : 2;
    place(position, side, point, std::min(count, position.side[side][OFF] - off));
  }
}

inline Position unplaced() {
  Position position{};
  position.side[0][OFF] = position.side[1][OFF] = CHECKERS;
  return position;
}

inline Position opening() {
  Position position{};
  for (Checkers& own : position.side) own[24] = 2, own[13] = 5, own[8] = 3, own[6] = 5;
  return position;
}

// The opening position with some checkers sent back, as after an exchange of hits. A side that has
// many sent back lets the other build a few points.
inline Position skirmish(Random& random) {
  Position position = opening();
  const int sentBack[2] = {random.below(7), random.below(3)};
  for (int side = 0; side < 2; side++)
    for (int sent = sentBack[side]; sent > 0; sent--) {
      Checkers& own = position.side[side];
      own[own[6] > 2 && random.below(2) ? 6 : own[13] > 1 ? 13 : own[8] ? 8 : 6]--;
      own[random.between(20, 24)]++;
    }
  Checkers& other = position.side[1];
  for (int made = random.below(1 + sentBack[0] / 2); made > 0; made--) {
    const int from = other[13] > 1 ? 13 : 6;
    other[from] -= 2, other[OFF] += 2;
    place(position, 1, random.between(4, 9), 2);
    other[from] += other[OFF], other[OFF] = 0;
  }
  return position;
}

inline void buildPrime(Position& position, int side, Random& random) {
  const int front = random.between(2, random.below(4) ? 5 : 8);
  for (int length = random.between(3, 6); length > 0; length--) place(position, side, front + length - 1, 2);
}

// Side 0 takes one to three anchors, deep ones more often, and has some more checkers back.
inline void placeAnchors(Position& position, Random& random) {
  const int draw = random.below(10);
  for (int anchors = draw < 2 ? 1 : draw < 8 ? 2 : 3; anchors > 0;) {
    const int point = std::max(random.between(20, 24), random.between(19, 24));
    if (position.side[0][point]) continue;
    place(position, 0, point, 2);
    anchors--;
  }
  for (int spares = std::min(random.below(6), random.below(6)); spares > 0; spares--)
    place(position, 0, random.between(20, BAR), 1);
}

// Anchors against a side that is anywhere from escaping its last checker to bearing off.
inline Position backGame(Random& random) {
  Position position = unplaced();
  placeAnchors(position, random);
  const int stage = random.below(10);
  if (stage < 7) place(position, 1, 6, 2);
  if (random.below(6)) place(position, 0, 6, 2);
  if (stage < 3) {
    place(position, 1, random.between(14, BAR), random.below(3));
    scatter(position, 1, 4, 13, random);
  } else if (stage < 7) {
    scatter(position, 1, random.between(2, 4), random.between(7, 11), random);
  } else {
    scatter(position, 1, 1, random.between(4, 7), random, random.below(2) ? random.below(9) : 0);
  }
  // Its timing: from a board that is still to be built to one that has crashed.
  if (random.below(2))
    for (int point = 5, last = random.between(2, 5); point >= last; point--) place(position, 0, point, 2);
  scatter(position, 0, random.below(4) ? random.between(3, 4) : 1, random.between(6, 18), random);
  return position;
}

inline Position primeAgainstPrime(Random& random) {
  Position position = unplaced();
  for (int side = 0; side < 2; side++) buildPrime(position, side, random);
  for (int side = 0; side < 2; side++)
    scatter(position, side, 21, BAR, random, position.side[side][OFF] - random.between(1, 3));
  for (int side = 0; side < 2; side++) scatter(position, side, 4, 14, random);
  return position;
}

// A late hit: one side must contain a straggler or two of a side that has begun to bear off. It may
// still have checkers back, to pick up another.
inline Position containment(Random& random) {
  Position position = unplaced();
  if (random.below(2)) place(position, 0, random.between(21, 24), random.between(1, 3));
  for (int stragglers = random.below(4) ? 1 : 2; stragglers > 0; stragglers--)
    place(position, 1, random.between(22, BAR), 1);
  scatter(position, 1, 1, random.between(2, 6), random, random.below(13));
  if (random.below(3)) buildPrime(position, 0, random);
  scatter(position, 0, 3, random.between(10, 24), random);
  return position;
}

}  // namespace starts

inline Position startingPosition(Random& random) {
  const int draw = random.below(100);
  const Position position = draw < 44   ? starts::opening()
                            : draw < 56 ? starts::skirmish(random)
                            : draw < 90 ? starts::backGame(random)
                            : draw < 93 ? starts::primeAgainstPrime(random)
                                        : starts::containment(random);
  return random.below(2) ? position : position.turned();
}
