#pragma once
#include "plays.h"
#include "starts.h"

// For the judge. Rivals are two plays of one roll, and the gap between them is taught as well.
struct Lesson {
  Position positions[2];
  Chances targets[2];
  bool rivals;
};

// For the scout: some plays of one roll, with the judge's equities.
constexpr int RANKED = 4;
struct Ranking {
  Candidate plays[RANKED];
};

struct GameData {
  std::vector<Lesson> lessons;
  std::vector<Ranking> rankings;
  // What the judge's first choices lost to their rivals, by the lookahead.
  double regret = 0;
};

// Plays one cubeless game and turns it into lessons. A target is a position's value one roll on,
// plus a fading share of the errors that the judge turned out to make later in the game. When
// `exact`, that value is the mean over all rolls, so no luck is left in the target.
class SelfPlay {
 public:
  SelfPlay(const Nets& nets, bool exact, uint64_t seed) : nets(nets), exact(exact), random{seed} {}

  GameData play(const std::vector<Lesson>& earlier) {
    const bool revisit = exact && !earlier.empty() && random.fraction() < REVISITS;
    Position position = revisit ? mostMisjudged(earlier) : startingPosition(random);
    while (turns.size() < MOST_TURNS && !isSolved(position) && !isCutShort(position))
      position = playTurn(position);
    learnBackwards();
    return std::move(data);
  }

 private:
  static constexpr size_t MOST_TURNS = 250;
  static constexpr float LAMBDA = 0.75f, RIVAL_SPREAD = 0.04f, EXPLORATION = 0.06f, REVISITS = 0.15f;

  struct Turn {
    Lesson lesson;
    // The judge's own opinion of its first choice.
    Chances expected;
    int better;
  };

  const Nets& nets;
  const bool exact;
  Random random;
  std::vector<Turn> turns;
  GameData data;

  // Playing on from the judge's worst mistakes finds the kinds of position that nobody thought of.
  Position mostMisjudged(const std::vector<Lesson>& lessons) {
    Position worst{};
    float largest = -1;
    for (int draw = 0; draw < 40; draw++) {
      const Lesson& lesson = lessons[random.below(lessons.size())];
      const float error = std::abs(equity(evaluate(nets.judge, lesson.positions[0])) - equity(lesson.targets[0]));
      if (error > largest) largest = error, worst = lesson.positions[0];
    }
    return worst;
  }

  // Races and decided games are easy and long, so many of them are cut short.
  bool isCutShort(const Position& position) {
    if (!exact || turns.empty()) return false;
    const Chances& c = turns.back().expected;
    const bool decided = std::abs(c[0] + c[1] + c[2] - 0.5f) > 0.44f;
    return random.fraction() < (hasContact(position) ? 0 : 0.07f) + (decided ? 0.03f : 0);
  }

  Position playTurn(const Position& position) {
    std::vector<Candidate> plays = PlayFinder(nets.scout, position).shortlist(random.roll(), exact ? 24 : 6);
    for (Candidate& play : plays) play.score = -equity(evaluate(nets.judge, play.position));
    const Candidate scoutsChoice = plays[0];
    std::stable_sort(plays.begin(), plays.end(), [](auto& a, auto& b) { return a.score > b.score; });
    if (plays.size() > 1) {
      const Candidate& any = plays[random.below(plays.size())];
      data.rankings.push_back({{plays[0], rivalOf(plays), scoutsChoice, any}});
    }

    Turn& turn = turns.emplace_back();
    auto& [positions, targets, rivals] = turn.lesson;
    positions[0] = plays[0].position;
    targets[0] = turn.expected = evaluate(nets.judge, positions[0]);
    if (!exact) return positions[0];

    targets[0] = lookAhead(nets, positions[0]);
    rivals = plays.size() > 1;
    if (!rivals) return positions[0];
    positions[1] = rivalOf(plays).position;
    targets[1] = lookAhead(nets, positions[1]);
    turn.better = equity(targets[1]) < equity(targets[0]);
    data.regret += equity(targets[0]) - equity(targets[turn.better]);
    return positions[random.fraction() < EXPLORATION ? 1 - turn.better : turn.better];
  }

  // Close plays are drawn most, but one that the judge rates low may be drawn too.
  const Candidate& rivalOf(const std::vector<Candidate>& plays) {
    auto weight = [&](size_t i) { return std::pow(1 + (plays[0].score - plays[i].score) / RIVAL_SPREAD, -4.f); };
    float rest = 0;
    for (size_t i = 1; i < plays.size(); i++) rest += weight(i);
    rest *= random.fraction();
    size_t chosen = 1;
    while (chosen + 1 < plays.size() && (rest -= weight(chosen)) > 0) chosen++;
    return plays[chosen];
  }

  void learnBackwards() {
    Chances laterError{};
    Lesson single{};
    bool halfFilled = false;
    for (size_t t = turns.size(); t-- > 0;) {
      auto& [lesson, expected, better] = turns[t];
      if (!exact && t + 1 < turns.size()) lesson.targets[0] = turned(turns[t + 1].expected);
      for (int i = 0; i <= lesson.rivals; i++) correct(lesson.targets[i], lesson.positions[i], turned(laterError));
      for (int result = 0; result < RESULTS; result++)
        laterError[result] = lesson.targets[better][result] - expected[result];

      if (isSolved(lesson.positions[0]) || (lesson.rivals && isSolved(lesson.positions[1]))) continue;
      if (lesson.rivals) {
        data.lessons.push_back(lesson);
      } else {
        // Positions without a rival share a lesson.
        if (halfFilled) data.lessons.push_back(joined(single, lesson));
        single = lesson;
        halfFilled = !halfFilled;
      }
    }
  }

  static Lesson joined(const Lesson& a, const Lesson& b) {
    return {{a.positions[0], b.positions[0]}, {a.targets[0], b.targets[0]}, false};
  }

  static void correct(Chances& target, const Position& position, const Chances& error) {
    const auto possible = possibleResults(position);
    float sum = 0;
    for (int result = 0; result < RESULTS; result++)
      sum += target[result] = possible[result] ? std::max(0.f, target[result] + LAMBDA * error[result]) : 0;
    for (float& chance : target) chance /= sum;
  }
};
