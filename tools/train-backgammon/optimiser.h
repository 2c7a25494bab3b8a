#pragma once
#include "matrix.h"

// SOAP (Vyas and others, 2024): Adam, run in the eigenbases of the gradient's row and column
// covariances. A board's inputs are strongly correlated, which plain Adam cannot see.
class Optimiser {
 public:
  explicit Optimiser(const Matrix& weights)
      : inputs(weights.rows), outputs(weights.columns), momentum(weights.rows, weights.columns), variance(momentum) {}

  void step(Matrix& weights, const Matrix& gradient, float rate, int stepsDone) {
    const bool young = stepsDone < 200;
    if (young || stepsDone % 4 == 0) {
      inputs.observe(gradient.transposed());
      outputs.observe(gradient);
    }
    if (stepsDone % (young ? 5 : 48) == 0) {
      const Matrix plainMomentum = rotatedBack(momentum);
      inputs.refine();
      outputs.refine();
      momentum = rotated(plainMomentum);
    }

    Matrix update = rotated(gradient);
    const float debias = std::sqrt(1 - std::pow(VARIANCE_DECAY, stepsDone + 1));
    for (int i = 0; i < update.size(); i++) {
      float &m = momentum.data()[i], &v = variance.data()[i], &g = update.data()[i];
      m += (1 - MOMENTUM_DECAY) * (g - m);
      v += (1 - VARIANCE_DECAY) * (g * g - v);
      g = debias * m / (std::sqrt(v) + 1e-5f);
    }
    update = rotatedBack(update);
    for (int i = 0; i < update.size(); i++)
      weights.data()[i] -= rate * (update.data()[i] + WEIGHT_DECAY * weights.data()[i]);
  }

  std::vector<Matrix*> state() {
    return {&inputs.covariance, &inputs.rows, &inputs.columns, &outputs.covariance,
            &outputs.rows,      &outputs.columns, &momentum,   &variance};
  }

 private:
  static constexpr float MOMENTUM_DECAY = 0.92f, VARIANCE_DECAY = 0.99f, WEIGHT_DECAY = 0.04f;

  struct Basis {
    // The eigenvectors are kept both as rows and as columns.
    Matrix covariance, rows, columns;

    explicit Basis(int size) : covariance(size, size), rows(size, size) {
      for (int i = 0; i < size; i++) rows[i][i] = 1;
      columns = rows;
    }

    void observe(const Matrix& samples) {
      covariance.scale(0.98f);
      addProduct(samples, TRANSPOSED, samples, covariance);
    }

    // One step of power iteration. The ridge keeps unused inputs from making it singular.
    void refine() {
      Matrix ridged = covariance;
      float trace = 1e-20f;
      for (int i = 0; i < ridged.rows; i++) trace += ridged[i][i];
      ridged.scale(1 / trace);
      for (int i = 0; i < ridged.rows; i++) ridged[i][i] += 2e-6f;
      rows = product(rows, PLAIN, ridged);
      orthonormaliseRows(rows);
      columns = rows.transposed();
    }
  };

  Basis inputs, outputs;
  Matrix momentum, variance;

  Matrix rotated(const Matrix& m) const { return product(product(inputs.rows, PLAIN, m), PLAIN, outputs.columns); }
  Matrix rotatedBack(const Matrix& m) const { return product(product(inputs.columns, PLAIN, m), PLAIN, outputs.rows); }
};
