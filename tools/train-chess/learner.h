#pragma once
#include <span>

#include "layers.h"

inline float chanceOf(float logit) { return 1 / (1 + std::exp(-std::clamp(logit, -20.f, 20.f))); }

// Temporal differences: a position's target is a fading average of the values that the search found
// from there on, with a share of the game's result. That is far less noisy than the result alone.
inline void setTargets(std::span<Record> records, float oddsScale, float fade, float resultShare) {
  float future = 0;
  for (size_t at = records.size(); at-- > 0;) {
    Record& record = records[at];
    float result = record.halfPoints / 2.f;
    if (record.isLast) future = result;
    future = fade * future + (1 - fade) * chanceOf(record.value / oddsScale);
    record.target = 65535 * ((1 - resultShare) * future + resultShare * result);
  }
}

// Fits the net to games. Its output is the sum of the material and of the two layers' outputs.
class Learner {
 public:
  Learner(float oddsScale, std::mt19937_64 random) : oddsScale(oddsScale), squareLayer(random), termLayer(random) {}

  // Draws `count` positions, while the rate falls from `rate` to nearly nothing.
  void fit(std::span<const Record> records, size_t count, float rate, float decay, uint64_t seed) {
    std::mt19937_64 random(seed);
    std::vector<Record> batch(BATCH);
    for (size_t done = 0; done < count;) {
      for (Record& record : batch) record = records[random() % records.size()];
      for (const Record& record : batch) study(record);
      done += BATCH;
      float warmth = std::min(done / (50.f * BATCH), 1.f);
      float stride = rate * warmth * std::max(1 - float(done) / count, 0.01f);
      squareLayer.step(stride, decay);
      termLayer.step(stride, decay);
      offsets.step(stride, 0);
    }
  }

  // The mean square of the error in the expected score.
  double errorOn(std::span<const Record> records) {
    double sum = 0;
    for (const Record& record : records) sum += std::pow(predict(Example(record)) - scoreOf(record), 2);
    return sum / records.size();
  }

  void load(const Net& net) {
    squareLayer.load(net);
    termLayer.load(net);
    for (int phase = 0; phase < PHASES; phase++) offsets.values[0][phase] = float(net.offsets[phase]) / OUTPUT_WORTH;
  }

  std::unique_ptr<Net> quantised() const {
    auto net = std::make_unique<Net>();
    squareLayer.quantise(*net);
    termLayer.quantise(*net);
    for (int phase = 0; phase < PHASES; phase++) net->offsets[phase] = lrintf(OUTPUT_WORTH * offsets.values[0][phase]);
    return net;
  }

 private:
  static constexpr int BATCH = 2048;

  // The lead in hundredths of a pawn at which the odds of winning are e to 1.
  float oddsScale;
  SquareLayer squareLayer;
  TermLayer termLayer;
  Parameters<1, PHASES> offsets;

  // For the side to move.
  static float scoreOf(const Record& record) { return (record.turn ? 65535 - record.target : record.target) / 65535.f; }

  float predict(const Example& example) {
    float fixed = float(example.material) / OUTPUT_WORTH + offsets.values[0][example.phase];
    return chanceOf((fixed + squareLayer.forward(example) + termLayer.forward(example)) * (OUTPUT_WORTH / oddsScale));
  }

  void study(const Record& record) {
    Example example(record);
    float chance = predict(example);
    // Between the slope of the squared error and that of the cross-entropy, so that a clear lead counts too.
    float slope = (chance - scoreOf(record)) * (chance * (1 - chance) + 0.02f);
    offsets.gradients[0][example.phase] += slope;
    squareLayer.backward(example, slope);
    termLayer.backward(example, slope);
  }
};
