#pragma once
#include "net.h"

struct Candidate {
  // After the play, so the other side is about to roll.
  Position position;
  // For the side that played.
  float score;
};

// Lists the plays of a roll that the scout likes best, best first.
class PlayFinder {
 public:
  PlayFinder(const Net& scout, const Position& position)
      : scout(scout), position(position), start(scout, position.turned()) {
    for (int unit = 0; unit < SCOUT_NECK; unit++) lastLayer[unit / LANES][unit % LANES] = scout[2][unit][0];
  }

  const std::vector<Candidate>& shortlist(Roll roll, size_t most) {
    keep = most;
    mostPips = 0;
    best.clear();
    seen.clear();
    doublet = roll.high == roll.low;
    const int highFirst[] = {roll.high, roll.low, doublet ? roll.high : 0, roll.high, 0};
    const int lowFirst[] = {roll.low, roll.high, 0};
    extend(highFirst, BAR, 0, 0, start);
    if (!doublet) extend(lowFirst, BAR, 0, 0, start);
    return best;
  }

 private:
  const Net& scout;
  Position position;
  const ScoutSums start;
  Vector lastLayer[SCOUT_NECK / LANES];
  std::vector<Candidate> best;
  std::vector<uint64_t> seen;
  size_t keep;
  int mostPips;
  bool doublet;

  static uint64_t keyOf(int point) { return Random{uint64_t(point) << 32}.bits(); }

  // Any play can be made from the rear forwards, so later steps start no further back than `limit`.
  void extend(const int* dice, int limit, int pips, uint64_t key, const ScoutSums& sums) {
    Checkers &own = position.side[0], &other = position.side[1];
    const int die = *dice, rear = die ? rearPoint(own) : OFF;
    bool stuck = true;
    for (int from = rear; from > (rear == BAR ? BAR - 1 : OFF); from--) {
      if (!own[from]) continue;
      const int to = std::max(from - die, OFF);
      if (to == OFF ? rear > HOME || (from != die && from != rear) : other[BAR - to] > 1) continue;
      stuck = false;
      if (from > limit) continue;
      const bool hit = to != OFF && other[BAR - to];
      ScoutSums next = sums;
      next.add(scout, 1, from, own[from]--, -1);
      next.add(scout, 1, to, ++own[to], 1);
      if (hit) {
        next.add(scout, 0, BAR - to, other[BAR - to]--, -1);
        next.add(scout, 0, BAR, ++other[BAR], 1);
      }
      extend(dice + 1, from, pips + die, key + keyOf(to) - keyOf(from) + hit * keyOf(BAR + to), next);
      if (hit) other[BAR - to]++, other[BAR]--;
      own[to]--, own[from]++;
    }
    if (stuck) offer(pips, key, sums);
  }

  void offer(int pips, uint64_t key, const ScoutSums& sums) {
    if (pips < mostPips) return;
    if (pips > mostPips) best.clear(), seen.clear();
    mostPips = pips;
    if (!doublet) {
      if (std::find(seen.begin(), seen.end(), key) != seen.end()) return;
      seen.push_back(key);
    }
    const float score = position.side[0][OFF] == CHECKERS ? 1000 : sums.score(scout, lastLayer);
    if (best.size() == keep) {
      if (score <= best.back().score) return;
      best.pop_back();
    }
    auto place = best.end();
    while (place != best.begin() && place[-1].score < score) place--;
    best.insert(place, {position.turned(), score});
  }
};

// The mean, over all 21 rolls, of the chances after the play that the judge likes best.
inline Chances lookAhead(const Nets& nets, const Position& position) {
  constexpr int REPLIES = 3;
  constexpr float MARGIN = 0.06f;
  if (isSolved(position)) return evaluate(nets.judge, position);
  PlayFinder finder(nets.scout, position);
  Chances mean{};
  for (const Roll roll : ROLLS) {
    const auto& plays = finder.shortlist(roll, REPLIES);
    Chances best = evaluate(nets.judge, plays[0].position);
    for (size_t i = 1; i < plays.size() && plays[i].score > plays[0].score - MARGIN; i++) {
      const Chances chances = evaluate(nets.judge, plays[i].position);
      if (equity(chances) < equity(best)) best = chances;
    }
    for (int result = 0; result < RESULTS; result++) mean[result] += best[result] * roll.ways / 36;
  }
  return turned(mean);
}
