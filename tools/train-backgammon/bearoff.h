#pragma once
#include "position.h"

// The one-sided bear-off table. It is the same as src/games/backgammon/engine/bearoff.ts.
class Bearoff {
 public:
  Bearoff() : all(POSITIONS), first(POSITIONS) {
    for (int n = 0; n < 22; n++)
      for (int k = 0; k <= HOME; k++)
        choose[n][k] = k == 0 ? 1 : n == 0 ? 0 : choose[n - 1][k - 1] + choose[n - 1][k];
    Checkers home{};
    fill(home, 1, CHECKERS);
    for (const Rolls& rolls : all) means.push_back(rolls.mean);
  }

  // Checkers outside the home board count as standing on its last point.
  float meanRolls(const Checkers& checkers) const { return means[indexOf(checkers)]; }

  // Both sides must have all their checkers home.
  Chances chances(const Position& position) const {
    const int mine = indexOf(position.side[0]), theirs = indexOf(position.side[1]);
    const float win = noLater(all[mine], all[theirs]);
    const float gammon = position.side[1][OFF] ? 0 : noLater(all[mine], first[theirs]);
    const float gammoned = position.side[0][OFF] ? 0 : 1 - noLater(first[mine], all[theirs]);
    return {win - gammon, gammon, 0, 1 - win - gammoned, gammoned, 0};
  }

 private:
  static constexpr int POSITIONS = 54264, MOST_ROLLS = 32;

  struct Rolls {
    bool known;
    double mean;
    float exactly[MOST_ROLLS];
    // The best position after 1 to 4 moves of each die.
    int after[4][7];
  };

  int choose[22][HOME + 1];
  // The rolls needed to bear off all checkers, and to bear off the first.
  std::vector<Rolls> all, first;
  // Apart from the rest, because every evaluation reads it.
  std::vector<float> means;

  int indexOf(const Checkers& checkers) const {
    int index = 0, sum = CHECKERS - checkers[OFF];
    for (int point = 1; point <= HOME; point++) {
      index += choose[sum + HOME - point][HOME + 1 - point];
      sum -= checkers[point];
    }
    return index;
  }

  static float noLater(const Rolls& a, const Rolls& b) {
    float chance = 0, done = 0;
    for (int rolls = 0; rolls < MOST_ROLLS; rolls++) {
      done += a.exactly[rolls];
      chance += done * b.exactly[rolls];
    }
    return std::min(chance, 1.f);
  }

  void fill(Checkers& home, int point, int left) {
    if (point > HOME) {
      home[OFF] = left;
      solve(all, home, CHECKERS);
      solve(first, home, 1);
      return;
    }
    for (int count = 0; count <= left; count++) {
      home[point] = count;
      fill(home, point + 1, left - count);
    }
  }

  int solve(std::vector<Rolls>& table, const Checkers& home, int goal) {
    const int index = indexOf(home);
    Rolls& rolls = table[index];
    if (rolls.known) return index;
    rolls.known = true;
    if (home[OFF] >= goal) {
      rolls.exactly[0] = 1;
      for (auto& moves : rolls.after) std::fill(moves, moves + 7, index);
      return index;
    }
    std::vector<int> successors[7];
    const int rear = rearPoint(home);
    for (int die = 1; die <= 6; die++)
      for (int from = std::min(die, rear); from <= rear; from++)
        if (home[from]) successors[die].push_back(solve(table, moved(home, from, die), goal));

    auto better = [&](int a, int b) { return a < 0 || table[b].mean < table[a].mean ? b : a; };
    for (int moves = 0; moves < 4; moves++)
      for (int die = 1; die <= 6; die++) {
        int best = -1;
        for (int next : successors[die])
          best = better(best, moves ? table[next].after[moves - 1][die] : next);
        rolls.after[moves][die] = best;
      }
    rolls.mean = 1;
    for (const auto [high, low, ways] : ROLLS) {
      int best = high == low ? rolls.after[3][high] : -1;
      if (high != low) {
        for (int next : successors[high]) best = better(best, table[next].after[0][low]);
        for (int next : successors[low]) best = better(best, table[next].after[0][high]);
      }
      rolls.mean += table[best].mean * ways / 36;
      for (int n = 1; n < MOST_ROLLS; n++) rolls.exactly[n] += table[best].exactly[n - 1] * ways / 36;
    }
    return index;
  }

  static Checkers moved(Checkers home, int from, int die) {
    home[from]--;
    home[std::max(from - die, OFF)]++;
    return home;
  }
};

inline const Bearoff BEAROFF;
