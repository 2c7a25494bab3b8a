#pragma once
#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "inputs.h"
#include "matrix.h"

// One matrix for each layer, with a row for each input. The units are ReLU, and unit 0 of every
// layer is held at 1, so its row is the bias.
using Net = std::vector<Matrix>;

// The judge gives the chances of the six results. The scout only ranks the plays of one roll.
constexpr int JUDGE_WIDTH = 384, JUDGE_NECK = 128, SCOUT_WIDTH = 64, SCOUT_NECK = 32;
// Last layers are padded to fill the widest register.
constexpr int OUTPUTS = 16;
inline const std::vector<int> JUDGE_SHAPE = {INPUTS, JUDGE_WIDTH, JUDGE_NECK, JUDGE_NECK, OUTPUTS};
inline const std::vector<int> SCOUT_SHAPE = {BOARD_INPUTS, SCOUT_WIDTH, SCOUT_NECK, OUTPUTS};

inline Net randomNet(const std::vector<int>& shape, Random& random) {
  Net net;
  for (size_t layer = 1; layer < shape.size(); layer++) {
    Matrix& weights = net.emplace_back(shape[layer - 1], shape[layer]);
    const float range = layer + 1 == shape.size() ? 0.02f : std::sqrt(6.f / weights.rows);
    for (int i = 0; i < weights.size(); i++) weights.data()[i] = range * (2 * random.fraction() - 1);
  }
  return net;
}

// Play is bound by how fast weights come from the cache, so it uses half precision where the processor
// converts it. The top 16 bits of a float would not do: they shift every equity by a hundredth.
#if defined(__AVX512F__)
typedef __m256i Packed;
inline Packed narrow(Vector vector) { return _mm512_cvtps_ph(vector, _MM_FROUND_TO_NEAREST_INT); }
inline Vector widen(Packed packed) { return _mm512_cvtph_ps(packed); }
#elif defined(__F16C__)
typedef __m128i Packed;
inline Packed narrow(Vector vector) { return _mm256_cvtps_ph(vector, _MM_FROUND_TO_NEAREST_INT); }
inline Vector widen(Packed packed) { return _mm256_cvtph_ps(packed); }
#else
typedef Vector Packed;
inline Packed narrow(Vector vector) { return vector; }
inline Vector widen(Packed packed) { return packed; }
#endif

// The same shape, with the packed rows at the start of its memory.
inline Matrix packed(const Matrix& weights) {
  Matrix result(weights.rows, weights.columns);
  for (int run = 0; run < weights.size() / LANES; run++)
    reinterpret_cast<Packed*>(result.data())[run] = narrow(reinterpret_cast<const Vector*>(weights.data())[run]);
  return result;
}

// The nets as they play.
struct Nets {
  Net judge, scout;

  Nets(const Net& unpackedJudge, const Net& scout) : scout(scout) {
    for (const Matrix& weights : unpackedJudge) judge.push_back(packed(weights));
  }
};

// Most inputs and most units are zero, and their rows are skipped.
inline int listActive(const float* inputs, int size, bool rectify, int* active) {
  int count = 0;
#ifdef __AVX512F__
  __m512i rows = _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  for (int row = 0; row < size; row += LANES, rows = _mm512_add_epi32(rows, _mm512_set1_epi32(LANES))) {
    const __m512 values = _mm512_load_ps(inputs + row), zero = {};
    const __mmask16 mask = _mm512_cmp_ps_mask(rectify ? values : _mm512_abs_ps(values), zero, _CMP_GT_OQ);
    _mm512_storeu_si512(active + count, _mm512_maskz_compress_epi32(mask, rows));
    count += __builtin_popcount(mask);
  }
#elif defined(__AVX2__)
  static const auto SET_BITS = [] {
    std::array<std::array<int, 8>, 256> places{};
    for (int mask = 0; mask < 256; mask++)
      for (int bit = 0, found = 0; bit < 8; bit++)
        if (mask >> bit & 1) places[mask][found++] = bit;
    return places;
  }();
  for (int row = 0; row < size; row += LANES) {
    const __m256 values = _mm256_load_ps(inputs + row), zero = {};
    const int mask = _mm256_movemask_ps(rectify ? __m256(values > zero) : __m256(values != zero));
    const __m256i places = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(SET_BITS[mask].data()));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(active + count), _mm256_add_epi32(places, _mm256_set1_epi32(row)));
    count += __builtin_popcount(mask);
  }
#else
  for (int row = 0; row < size; row++) {
    active[count] = row;
    count += rectify ? inputs[row] > 0 : inputs[row] != 0;
  }
#endif
  return count;
}

template <int COLUMNS>
inline void applyLayer(const Matrix& weights, const float* inputs, bool rectify, float* out) {
  constexpr int RUNS = COLUMNS / LANES, TILE = std::min(RUNS, RUNS % 12 ? SUMS : SUMS * 3 / 2);
  int active[512];
  const int count = listActive(inputs, weights.rows, rectify, active);
  for (int first = 0; first < RUNS; first += TILE) {
    Vector sums[TILE] = {};
    for (int i = 0; i < count; i++) {
      const Packed* row = reinterpret_cast<const Packed*>(weights.data()) + active[i] * RUNS + first;
#pragma GCC unroll 24
      for (int run = 0; run < TILE; run++) sums[run] += inputs[active[i]] * widen(row[run]);
    }
#pragma GCC unroll 24
    for (int run = 0; run < TILE; run++) reinterpret_cast<Vector*>(out)[first + run] = sums[run];
  }
}

inline Chances softmax(const float* logits, const Position& position) {
  const auto possible = possibleResults(position);
  const float top = std::max(logits[0], logits[3]);
  Chances chances;
  float sum = 0;
  for (int result = 0; result < RESULTS; result++)
    sum += chances[result] = possible[result] ? std::exp(std::min(logits[result] - top, 60.f)) : 0;
  for (float& chance : chances) chance /= sum;
  return chances;
}

inline Chances netChances(const Net& judge, const Position& position) {
  alignas(Vector) float even[JUDGE_WIDTH], odd[JUDGE_WIDTH];
  encode(position, even);
  applyLayer<JUDGE_WIDTH>(judge[0], even, false, odd);
  odd[0] = 1;
  applyLayer<JUDGE_NECK>(judge[1], odd, true, even);
  even[0] = 1;
  applyLayer<JUDGE_NECK>(judge[2], even, true, odd);
  odd[0] = 1;
  applyLayer<OUTPUTS>(judge[3], odd, true, even);
  return softmax(even, position);
}

// The game is over, or the bear-off table knows the rest.
inline bool isSolved(const Position& position) {
  const int theirRear = rearPoint(position.side[1]);
  return theirRear == OFF || (theirRear <= HOME && rearPoint(position.side[0]) <= HOME);
}

inline Chances evaluate(const Net& judge, const Position& position) {
  if (!isSolved(position)) return netChances(judge, position);
  if (position.side[1][OFF] < CHECKERS) return BEAROFF.chances(position);
  const Checkers& loser = position.side[0];
  Chances lost{};
  lost[loser[OFF] ? 3 : rearPoint(loser) > 18 ? 5 : 4] = 1;
  return lost;
}

// The scout's first layer, kept up to date as checkers move.
struct ScoutSums {
  Vector sums[SCOUT_WIDTH / LANES];

  ScoutSums(const Net& scout, const Position& position) {
    std::memcpy(sums, scout[0][0], sizeof sums);
    for (int side = 0; side < 2; side++)
      for (int point = OFF; point <= BAR; point++)
        for (int nth = position.side[side][point]; nth > 0; nth--) add(scout, side, point, nth, 1);
  }

  void add(const Net& scout, int side, int point, int nth, float sign) {
    const Vector* row = reinterpret_cast<const Vector*>(scout[0][unitOf(side, point, nth)]);
    for (int w = 0; w < SCOUT_WIDTH / LANES; w++) sums[w] += sign * unitWeight(point, nth) * row[w];
  }

  // `lastLayer` is the first column of the scout's last matrix.
  float score(const Net& scout, const Vector* lastLayer) const {
    const Vector zero = {};
    alignas(Vector) float units[SCOUT_WIDTH];
    for (int w = 0; w < SCOUT_WIDTH / LANES; w++) reinterpret_cast<Vector*>(units)[w] = sums[w] > 0 ? sums[w] : zero;
    units[0] = 1;
    // Partial sums, so that the additions need not wait for each other.
    constexpr int WIDTH = SCOUT_NECK / LANES, PARTS = 8 / WIDTH;
    Vector parts[PARTS][WIDTH] = {};
    const Vector* rows = reinterpret_cast<const Vector*>(scout[1].data());
#pragma GCC unroll 64
    for (int unit = 0; unit < SCOUT_WIDTH; unit++)
      for (int w = 0; w < WIDTH; w++) parts[unit % PARTS][w] += units[unit] * rows[WIDTH * unit + w];
    Vector total = {};
    for (int w = 0; w < WIDTH; w++) {
      Vector second = {};
      for (auto& part : parts) second += part[w];
      if (w == 0) second[0] = 1;
      total += (second > 0 ? second : zero) * lastLayer[w];
    }
    return sumOf(total);
  }
};
