#pragma once
#include "optimiser.h"
#include "self-play.h"

// Small enough for a chunk's units to stay in the cache.
constexpr int CHUNK = 128;

// Trains one net by gradient steps. What plays is a moving average of its weights.
struct Learner {
  Net net, average;
  std::vector<Optimiser> optimisers;
  int steps = 0;

  Learner(const std::vector<int>& shape, Random& random) : net(randomNet(shape, random)), average(net) {
    for (const Matrix& weights : net) optimisers.emplace_back(weights);
  }

  // `fill` writes a chunk of inputs; `differentiate` turns their outputs into the loss's gradient.
  template <class Fill, class Differentiate>
  void step(int chunks, float rate, Fill fill, Differentiate differentiate) {
    Net gradients, backwards;
    for (const Matrix& weights : net) {
      gradients.emplace_back(weights.rows, weights.columns);
      backwards.push_back(backwards.empty() ? Matrix() : weights.transposed());
    }
    for (int chunk = 0; chunk < chunks; chunk++) {
      std::vector<Matrix> units = {Matrix(CHUNK, net[0].rows)};
      fill(units[0]);
      for (const Matrix& weights : net) {
        if (units.size() > 1) rectify(units.back());
        units.push_back(product(units.back(), PLAIN, weights));
      }
      Matrix error(CHUNK, OUTPUTS);
      differentiate(units.back(), error);
      for (size_t layer = net.size(); layer-- > 0;) {
        addProduct(units[layer], TRANSPOSED, error, gradients[layer]);
        if (layer == 0) break;
        error = product(error, PLAIN, backwards[layer]);
        maskInactive(error, units[layer]);
      }
    }
    const float warmed = rate * std::min(1.f, (steps + 1) / 100.f);
    const float follow = std::max(0.01f, 20.f / (steps + 20));
    for (size_t layer = 0; layer < net.size(); layer++) {
      optimisers[layer].step(net[layer], gradients[layer], warmed, steps);
      float* mean = average[layer].data();
      for (int i = 0; i < net[layer].size(); i++) mean[i] += follow * (net[layer].data()[i] - mean[i]);
    }
    steps++;
  }

  static void rectify(Matrix& units) {
    for (int i = 0; i < units.size(); i++) units.data()[i] = std::max(units.data()[i], 0.f);
    for (int row = 0; row < units.rows; row++) units[row][0] = 1;
  }

  static void maskInactive(Matrix& error, const Matrix& units) {
    for (int i = 0; i < error.size(); i++) error.data()[i] = units.data()[i] > 0 ? error.data()[i] : 0;
    for (int row = 0; row < error.rows; row++) error[row][0] = 0;
  }
};

// Cross-entropy on each position, and the squared error of the gap between close rivals, since
// that gap is what chooses a play.
inline void teachJudge(Learner& judge, const std::vector<Lesson>& lessons, float rate, Random& random) {
  constexpr float GAP_WEIGHT = 5, CLOSE = 0.12f;
  const Lesson* drawn[CHUNK / 2];
  auto fill = [&](Matrix& inputs) {
    for (auto& lesson : drawn) __builtin_prefetch(lesson = &lessons[random.below(lessons.size())]);
    for (int row = 0; row < CHUNK; row++) encode(drawn[row / 2]->positions[row % 2], inputs[row]);
  };
  auto differentiate = [&](const Matrix& logits, Matrix& error) {
    for (int row = 0; row < CHUNK; row += 2) {
      const auto& [positions, targets, rivals] = *drawn[row / 2];
      const Chances chances[2] = {softmax(logits[row], positions[0]), softmax(logits[row + 1], positions[1])};
      const float gap = equity(chances[0]) - equity(chances[1]), wanted = equity(targets[0]) - equity(targets[1]);
      const float pull = rivals * GAP_WEIGHT * (gap - wanted) / (1 + std::abs(gap * wanted) / (CLOSE * CLOSE));
      for (int i = 0; i < 2; i++)
        for (int result = 0; result < RESULTS; result++) {
          const float slope = chances[i][result] * (POINTS[result] - equity(chances[i]));
          error[row + i][result] = chances[i][result] - targets[i][result] + (i ? -pull : pull) * slope;
        }
    }
  };
  judge.step(16, rate, fill, differentiate);
}

// Cross-entropy between the scout's and the judge's soft choices among the plays of one roll.
inline void teachScout(Learner& scout, const std::vector<Ranking>& rankings, float rate, Random& random) {
  constexpr float TEMPERATURE = 0.04f;
  auto soften = [](std::array<float, RANKED> scores) {
    const float top = *std::max_element(scores.begin(), scores.end());
    float sum = 0;
    for (float& score : scores) sum += score = std::exp((score - top) / TEMPERATURE);
    for (float& score : scores) score /= sum;
    return scores;
  };
  const Ranking* drawn[CHUNK / RANKED];
  auto fill = [&](Matrix& inputs) {
    for (auto& ranking : drawn) ranking = &rankings[random.below(rankings.size())];
    for (int row = 0; row < CHUNK; row++) encodeBoard(drawn[row / RANKED]->plays[row % RANKED].position, inputs[row]);
  };
  auto differentiate = [&](const Matrix& scores, Matrix& error) {
    for (int row = 0; row < CHUNK; row += RANKED) {
      std::array<float, RANKED> given, wanted;
      for (int i = 0; i < RANKED; i++) given[i] = scores[row + i][0], wanted[i] = drawn[row / RANKED]->plays[i].score;
      given = soften(given), wanted = soften(wanted);
      for (int i = 0; i < RANKED; i++) error[row + i][0] = given[i] - wanted[i];
    }
  };
  scout.step(32, rate, fill, differentiate);
}
