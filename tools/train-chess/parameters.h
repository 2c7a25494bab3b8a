#pragma once
#include <algorithm>
#include <cmath>
#include <random>

// A row of weights in a form that the compiler keeps in registers.
template <int WIDTH>
struct __attribute__((may_alias)) Floats {
  typedef float Vector __attribute__((vector_size(32), may_alias));
  Vector vectors[WIDTH / 8];

  void add(const Floats& other, float factor) {
#pragma GCC unroll 32
    for (int at = 0; at < WIDTH / 8; at++) vectors[at] += factor * other.vectors[at];
  }

  void operator+=(const Floats& other) { add(other, 1); }
};

// A table of weights that AdamW trains.
template <int ROWS, int WIDTH>
struct alignas(64) Parameters {
  float values[ROWS][WIDTH] = {}, gradients[ROWS][WIDTH] = {};
  float means[ROWS][WIDTH] = {}, squares[ROWS][WIDTH] = {};

  void scatter(std::mt19937_64& random, float most) {
    for (auto& row : values)
      for (float& value : row) value = most * (int(random() % 2001) - 1000) / 1000;
  }

  // Uses up the gradients.
  void step(float rate, float decay) {
    for (int row = 0; row < ROWS; row++) {
      for (int at = 0; at < WIDTH; at++) {
        float gradient = gradients[row][at];
        float mean = means[row][at] += 0.1f * (gradient - means[row][at]);
        float square = squares[row][at] += 0.005f * (gradient * gradient - squares[row][at]);
        values[row][at] -= rate * (mean / std::sqrt(square + 1e-6f) + decay * values[row][at]);
        gradients[row][at] = 0;
      }
    }
  }
};

// Clips units to 0..1, squares and weighs them. A phase's weights are its own plus a common row.
template <int PHASES, int WIDTH>
class Output {
 public:
  explicit Output(std::mt19937_64& random) { common.scatter(random, 0.1f); }

  // The limit keeps the whole-number net's products within 16 bits.
  float weight(int phase, int unit) const {
    return std::clamp(common.values[0][unit] + own.values[phase][unit], -1.f, 1.f);
  }

  // `weightOf(phase, unit)` gives each weight.
  void load(auto weightOf) {
    for (int unit = 0; unit < WIDTH; unit++) {
      float& mean = common.values[0][unit] = 0;
      for (int phase = 0; phase < PHASES; phase++) mean += weightOf(phase, unit) / PHASES;
      for (int phase = 0; phase < PHASES; phase++) own.values[phase][unit] = weightOf(phase, unit) - mean;
    }
  }

  float forward(int phase, const float* __restrict sums) {
    float total = 0;
    for (int unit = 0; unit < WIDTH; unit++) {
      float level = levels[unit] = std::min(std::max(sums[unit], 0.f), 1.f);
      total += level * level * weight(phase, unit);
    }
    return total;
  }

  // After `forward`. Writes the slope of each unit's sum.
  void backward(int phase, float slope, float* __restrict slopes) {
    for (int unit = 0; unit < WIDTH; unit++) {
      float level = levels[unit];
      own.gradients[phase][unit] += slope * level * level;
      slopes[unit] = 2 * slope * weight(phase, unit) * (level < 1 ? level : 0);
    }
  }

  void step(float rate, float decay) {
    for (auto& row : own.gradients)
      for (int unit = 0; unit < WIDTH; unit++) common.gradients[0][unit] += row[unit];
    own.step(rate, decay);
    common.step(rate, decay / 8);
  }

 private:
  Parameters<PHASES, WIDTH> own;
  Parameters<1, WIDTH> common;
  alignas(64) float levels[WIDTH] = {};
};
