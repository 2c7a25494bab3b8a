// The net's two hidden layers in floats. `backward` follows `forward` on the same example.
#pragma once
#include "parameters.h"
#include "self-play.h"

// A position as the net takes it. View 0 is the side to move's, and view 1 the other side's.
struct Example {
  int men = 0, material = 0, phase, inputs[2][32];
  float counts[2][TERMS];

  explicit Example(const Record& record) {
    Squares kinds[KING + 1] = {}, sides[2] = {};
    int pieces[32], places[32];
    for (Squares rest = record.occupied; rest; men++) {
      int piece = pieces[men] = record.piece(men), square = places[men] = takeFirst(rest);
      kinds[piece & 7] |= only(square);
      sides[piece >> 3] |= only(square);
      material += materialOf(piece ^ 8 * record.turn);
    }
    phase = phaseOf(men);
    Counts bySide = countTerms(kinds, sides);
    for (int view = 0; view < 2; view++) {
      int side = view ^ record.turn, flip = flipOf(side, std::countr_zero(kinds[KING] & sides[side]));
      for (int man = 0; man < men; man++) inputs[view][man] = inputOf(side, flip, pieces[man], places[man]);
      for (int term = 0; term < TERMS; term++) counts[view][term] = bySide[2 * term + side];
    }
  }
};

// An input's weights are its own plus those of its piece's rank and file. What is shared is learned
// from few games, and `decay` keeps the rest small.
class SquareLayer {
 public:
  explicit SquareLayer(std::mt19937_64& random) : output(random) {
    lines.scatter(random, 0.04f);
    std::ranges::fill(biases.values[0], 0.3f);
    combine();
  }

  float forward(const Example& example) {
    alignas(64) float sums[2 * UNITS];
    for (int view = 0; view < 2; view++) {
      Row sum = rowAt(biases.values[0]);
      for (int man = 0; man < example.men; man++) sum += rowAt(weights[example.inputs[view][man]]);
      rowAt(sums + view * UNITS) = sum;
    }
    return output.forward(example.phase, sums);
  }

  void backward(const Example& example, float slope) {
    alignas(64) float slopes[2 * UNITS];
    output.backward(example.phase, slope, slopes);
    for (int view = 0; view < 2; view++) {
      Row row = rowAt(slopes + view * UNITS);
      rowAt(biases.gradients[0]) += row;
      for (int man = 0; man < example.men; man++) rowAt(squares.gradients[example.inputs[view][man]]) += row;
    }
  }

  void step(float rate, float decay) {
    for (int input = 0; input < INPUTS; input++) {
      rowAt(lines.gradients[rankRow(input)]) += rowAt(squares.gradients[input]);
      rowAt(lines.gradients[fileRow(input)]) += rowAt(squares.gradients[input]);
    }
    squares.step(rate, decay);
    lines.step(rate, decay / 8);
    biases.step(rate, 0);
    output.step(rate, decay);
    combine();
  }

  // The reverse of `quantise`. What a rank or a file has in common goes to its shared row.
  void load(const Net& net) {
    lines = {};
    for (int unit = 0; unit < UNITS; unit++) {
      for (int input = 0; input < INPUTS; input++) squares.values[input][unit] = float(net.inputs[input][unit]) / UNIT_ONE;
      for (auto rowOf : {rankRow, fileRow}) {
        for (int input = 0; input < INPUTS; input++) lines.values[rowOf(input)][unit] += squares.values[input][unit] / 8;
        for (int input = 0; input < INPUTS; input++) squares.values[input][unit] -= lines.values[rowOf(input)][unit];
      }
      biases.values[0][unit] = float(net.biases[unit]) / UNIT_ONE;
    }
    output.load([&](int phase, int unit) { return float(net.outputs[phase][unit / UNITS][unit % UNITS]) / OUTPUT_ONE; });
    combine();
  }

  void quantise(Net& net) const {
    for (int unit = 0; unit < UNITS; unit++) {
      for (int input = 0; input < INPUTS; input++) net.inputs[input][unit] = lrintf(UNIT_ONE * weights[input][unit]);
      net.biases[unit] = lrintf(UNIT_ONE * biases.values[0][unit]);
      for (int row = 0; row < 2 * PHASES; row++) {
        net.outputs[row / 2][row % 2][unit] = lrintf(OUTPUT_ONE * output.weight(row / 2, row % 2 * UNITS + unit));
      }
    }
  }

 private:
  using Row = Floats<UNITS>;

  Parameters<INPUTS, UNITS> squares;
  Parameters<12 * 16, UNITS> lines;
  Parameters<1, UNITS> biases;
  Output<PHASES, 2 * UNITS> output;
  alignas(64) float weights[INPUTS][UNITS];

  static Row& rowAt(float* first) { return *reinterpret_cast<Row*>(first); }
  static int rankRow(int input) { return input / 64 * 16 + input / 8 % 8; }
  static int fileRow(int input) { return input / 64 * 16 + 8 + input % 8; }

  void combine() {
    for (int input = 0; input < INPUTS; input++) {
      const float *rank = lines.values[rankRow(input)], *file = lines.values[fileRow(input)];
      for (int unit = 0; unit < UNITS; unit++) weights[input][unit] = squares.values[input][unit] + rank[unit] + file[unit];
    }
  }
};

class TermLayer {
 public:
  explicit TermLayer(std::mt19937_64& random) : output(random) {
    weights.scatter(random, 0.04f);
    std::ranges::fill(biases.values[0], 0.4f);
  }

  float forward(const Example& example) {
    Row sums[] = {rowAt(biases.values[0]), {}};
    for (int term = 0; term < TERMS; term++) {
      sums[0].add(rowAt(weights.values[term]), SCALE * example.counts[0][term]);
      sums[1].add(rowAt(weights.values[TERMS + term]), SCALE * example.counts[1][term]);
    }
    alignas(64) float total[TERM_UNITS];
    rowAt(total) = sums[0];
    rowAt(total) += sums[1];
    return output.forward(example.phase, total);
  }

  void backward(const Example& example, float slope) {
    alignas(64) float slopes[TERM_UNITS];
    output.backward(example.phase, slope, slopes);
    Row row = rowAt(slopes);
    rowAt(biases.gradients[0]) += row;
    for (int view = 0; view < 2; view++) {
      for (int term = 0; term < TERMS; term++) {
        rowAt(weights.gradients[view * TERMS + term]).add(row, example.counts[view][term]);
      }
    }
  }

  // Every example has a say in these few weights, so they need little decay.
  void step(float rate, float decay) {
    weights.step(rate, decay / 32);
    biases.step(rate, 0);
    output.step(rate, decay / 4);
  }

  void load(const Net& net) {
    for (int unit = 0; unit < TERM_UNITS; unit++) {
      for (int row = 0; row < 2 * TERMS; row++) weights.values[row][unit] = net.terms[row / TERMS][row % TERMS][unit] / (ONE * SCALE);
      biases.values[0][unit] = net.termBiases[unit] / ONE;
    }
    output.load([&](int phase, int unit) { return float(net.termOutputs[phase][unit]) / OUTPUT_ONE; });
  }

  void quantise(Net& net) const {
    for (int unit = 0; unit < TERM_UNITS; unit++) {
      for (int row = 0; row < 2 * TERMS; row++) {
        net.terms[row / TERMS][row % TERMS][unit] = lrintf(ONE * SCALE * weights.values[row][unit]);
      }
      net.termBiases[unit] = lrintf(ONE * biases.values[0][unit]);
      for (int phase = 0; phase < PHASES; phase++) {
        net.termOutputs[phase][unit] = lrintf(OUTPUT_ONE * output.weight(phase, unit));
      }
    }
  }

 private:
  using Row = Floats<TERM_UNITS>;
  // Brings the counts near 1.
  static constexpr float SCALE = 0.25f;
  // What stands for 1 in a unit's sum.
  static constexpr float ONE = UNIT_ONE << TERM_SHIFT;

  Parameters<2 * TERMS, TERM_UNITS> weights;
  Parameters<1, TERM_UNITS> biases;
  Output<PHASES, TERM_UNITS> output;

  static Row& rowAt(float* first) { return *reinterpret_cast<Row*>(first); }
};
