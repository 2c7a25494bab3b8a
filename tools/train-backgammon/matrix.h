#pragma once
#include <cstdlib>
#include <memory>

#include "position.h"

// The floats in a register, and how many registers a loop may fill with sums.
#ifdef __AVX512F__
constexpr int LANES = 16, SUMS = 16;
#else
constexpr int LANES = 8, SUMS = 8;
#endif
typedef float Vector __attribute__((vector_size(4 * LANES), may_alias));

inline float sumOf(Vector vector) {
  float sum = 0;
  for (int lane = 0; lane < LANES; lane++) sum += vector[lane];
  return sum;
}

// Row by row. Both sizes are multiples of LANES.
struct Matrix {
  struct alignas(Vector) Block {
    float lanes[LANES];
  };

  int rows, columns;
  std::vector<Block> blocks;

  Matrix(int rows = 0, int columns = 0) : rows(rows), columns(columns), blocks(rows * columns / LANES) {}

  int size() const { return rows * columns; }
  float* data() { return reinterpret_cast<float*>(blocks.data()); }
  const float* data() const { return reinterpret_cast<const float*>(blocks.data()); }
  float* operator[](int row) { return data() + row * columns; }
  const float* operator[](int row) const { return data() + row * columns; }

  void scale(float factor) {
    for (int i = 0; i < size(); i++) data()[i] *= factor;
  }

  Matrix transposed() const {
    Matrix result(columns, rows);
    for (int row = 0; row < rows; row++)
      for (int column = 0; column < columns; column++) result[column][row] = (*this)[row][column];
    return result;
  }
};

constexpr int TILE_ROWS = SUMS / 2;

// Keeps a tile of TILE_ROWS rows and WIDTH vectors of the result in registers.
template <int WIDTH>
inline void addTile(const float* a, int rowStep, int innerStep, const Matrix& b, int row, int column, Matrix& sum) {
  Vector tile[TILE_ROWS][WIDTH] = {};
  for (int inner = 0; inner < b.rows; inner++) {
    const Vector* from = reinterpret_cast<const Vector*>(b[inner] + column);
#pragma GCC unroll 8
    for (int r = 0; r < TILE_ROWS; r++)
      for (int w = 0; w < WIDTH; w++) tile[r][w] += a[(row + r) * rowStep + inner * innerStep] * from[w];
  }
#pragma GCC unroll 8
  for (int r = 0; r < TILE_ROWS; r++)
    for (int w = 0; w < WIDTH; w++) reinterpret_cast<Vector*>(sum[row + r] + column)[w] += tile[r][w];
}

enum Orientation { PLAIN, TRANSPOSED };

// sum += a b, with `a` transposed first if asked.
inline void addProduct(const Matrix& a, Orientation orientation, const Matrix& b, Matrix& sum) {
  const int rowStep = orientation == PLAIN ? a.columns : 1;
  const int innerStep = orientation == PLAIN ? 1 : a.columns;
  for (int column = 0; column < sum.columns; column += 2 * LANES)
    for (int row = 0; row < sum.rows; row += TILE_ROWS) {
      if (column + LANES == sum.columns) addTile<1>(a.data(), rowStep, innerStep, b, row, column, sum);
      else addTile<2>(a.data(), rowStep, innerStep, b, row, column, sum);
    }
}

inline Matrix product(const Matrix& a, Orientation orientation, const Matrix& b) {
  Matrix result(orientation == PLAIN ? a.rows : a.columns, b.columns);
  addProduct(a, orientation, b, result);
  return result;
}

// Gram-Schmidt, twice over, because once loses too much in single precision.
inline void orthonormaliseRows(Matrix& matrix) {
  const int width = matrix.columns / LANES;
  auto vectors = [&](int row) { return reinterpret_cast<Vector*>(matrix[row]); };
  auto dot = [&](int a, int b) {
    Vector sum = {};
    for (int w = 0; w < width; w++) sum += vectors(a)[w] * vectors(b)[w];
    return sumOf(sum);
  };
  std::vector<float> overlap(matrix.rows);
  for (int row = 0; row < matrix.rows; row++)
    for (int pass = 0; pass < 2; pass++) {
      for (int earlier = 0; earlier < row; earlier++) overlap[earlier] = dot(row, earlier);
      for (int earlier = 0; earlier < row; earlier++)
        for (int w = 0; w < width; w++) vectors(row)[w] -= overlap[earlier] * vectors(earlier)[w];
      const float shrink = 1 / std::sqrt(dot(row, row));
      for (int w = 0; w < width; w++) vectors(row)[w] *= shrink;
    }
}
