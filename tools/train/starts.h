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

// The opening position with some checkers sent back, as after an exchange of hits.
inline Position skirmish(Random& random) {
  Position position = opening();
  for (int side = 0; side < 2; side++)
    for (int sent = random.below(side ? 3 : 5); sent > 0; sent--) {
      Checkers& own = position.side[side];
      own[own[6] > 3 && random.below(2) ? 6 : 13]--;
      own[random.between(20, 24)]++;
    }
  return position;
}

// One to three anchors against a side that is coming home.
inline Position backGame(Random& random) {
  Position position = unplaced();
  for (int anchors = random.between(1, 3); anchors > 0; anchors--) place(position, 0, random.between(20, 24), 2);
  scatter(position, 0, 20, 24, random, position.side[0][OFF] - random.below(3));
  place(position, 0, 6, 2);
  place(position, 1, 6, 2);
  if (random.below(3) == 0) place(position, 1, random.between(18, 24), 1);
  scatter(position, 1, 3, random.between(8, 13), random);
  scatter(position, 0, 3, random.between(8, 16), random);
  return position;
}

inline void buildPrime(Position& position, int side, Random& random) {
  const int front = random.between(2, random.below(4) ? 5 : 8);
  for (int length = random.between(3, 6); length > 0; length--) place(position, side, front + length - 1, 2);
}

inline Position primeAgainstPrime(Random& random) {
  Position position = unplaced();
  for (int side = 0; side < 2; side++) buildPrime(position, side, random);
  for (int side = 0; side < 2; side++)
    scatter(position, side, 21, BAR, random, position.side[side][OFF] - random.between(1, 3));
  for (int side = 0; side < 2; side++) scatter(position, side, 4, 14, random);
  return position;
}

// A late hit: one side must contain a straggler or two of a side that has begun to bear off.
inline Position container(Random& random) {
  Position position = unplaced();
  place(position, 1, random.between(22, BAR), random.below(4) ? 1 : 2);
  scatter(position, 1, 1, random.between(2, 5), random, random.below(13));
  if (random.below(3)) buildPrime(position, 0, random);
  scatter(position, 0, 3, random.between(10, 24), random);
  return position;
}

}  // namespace starts

inline Position startingPosition(Random& random) {
  const int draw = random.below(100);
  const Position position = draw < 72   ? starts::opening()
                            : draw < 82 ? starts::skirmish(random)
                            : draw < 90 ? starts::backGame(random)
                            : draw < 95 ? starts::primeAgainstPrime(random)
                                        : starts::container(random);
  return random.below(2) ? position : position.turned();
}
