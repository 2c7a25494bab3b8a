#pragma once
#include <atomic>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <thread>

#include "learner.h"

// Reads or writes raw values, so that one list of them serves both ways.
class Archive {
 public:
  enum Mode { READ, WRITE };

  Archive(const std::string& path, Mode mode) : path(path), mode(mode) {
    file = std::fopen((mode == READ ? path : path + ".part").c_str(), mode == READ ? "rb" : "wb");
    if (!file) throw std::runtime_error("cannot open " + path);
  }

  // A file takes its name only when it is whole.
  void finish() {
    if (std::fclose(file)) throw std::runtime_error("cannot finish " + path);
    if (mode == WRITE) std::rename((path + ".part").c_str(), path.c_str());
  }

  template <class Value>
  void pass(Value* values, size_t count = 1) {
    const size_t done = mode == READ ? std::fread(values, sizeof(Value), count, file)
                                     : std::fwrite(values, sizeof(Value), count, file);
    if (done != count) throw std::runtime_error(path + " is cut short");
  }

  template <class Value>
  void passList(std::vector<Value>& values) {
    size_t count = values.size();
    pass(&count);
    values.resize(count);
    pass(values.data(), count);
  }

  void passMatrix(Matrix& matrix) {
    int shape[] = {matrix.rows, matrix.columns};
    pass(shape, 2);
    if (shape[0] != matrix.rows || shape[1] != matrix.columns) throw std::runtime_error(path + " has another shape");
    pass(matrix.data(), matrix.size());
  }

 private:
  std::string path;
  Mode mode;
  std::FILE* file;
};

// A training run. In each round the nets learn from earlier games while new ones are played, so
// the result depends on the seed and not on the number of threads.
struct Run {
  // The first rounds learn from single rolls, which is cheap and good enough for a poor net.
  static constexpr int SAMPLED_ROUNDS = 120;
  // A run that starts from trained weights joins the schedule here.
  static constexpr int REFINING_ROUND = 560;
  // Fewer lessons than this would be learnt by heart.
  static constexpr size_t FEWEST_EXACT_LESSONS = 45000;
  static constexpr size_t MOST_LESSONS = 300000, MOST_RANKINGS = 400000;

  Random random;
  Learner judge{JUDGE_SHAPE, random}, scout{SCOUT_SHAPE, random};
  std::vector<Lesson> lessons;
  std::vector<Ranking> rankings;
  int round = 0;
  long games = 0;

  explicit Run(uint64_t seed) : random{seed} {}

  // Gives the mean regret of the round's lessons.
  double playRound(int lastRound, int threadCount) {
    const bool exact = round >= SAMPLED_ROUNDS;
    const Nets nets = {judge.average, scout.average};
    std::vector<GameData> played(exact ? 100 : round < 20 ? 300 : 1000);
    const uint64_t seed = random.bits();
    std::atomic<size_t> nextGame = 0;
    auto playGames = [&] {
      for (size_t game; (game = nextGame++) < played.size();)
        played[game] = SelfPlay(nets, exact, Random{seed + game}.bits()).play(lessons);
    };
    std::vector<std::thread> threads;
    for (int i = 1; i < threadCount; i++) threads.emplace_back(playGames);
    if (lessons.size() > (exact ? FEWEST_EXACT_LESSONS : 0))
      learn(1e-3f * std::max(0.01f, 1 - float(round) / lastRound));
    playGames();
    for (std::thread& thread : threads) thread.join();

    double regret = 0;
    const size_t before = lessons.size();
    for (const GameData& data : played) {
      lessons.insert(lessons.end(), data.lessons.begin(), data.lessons.end());
      rankings.insert(rankings.end(), data.rankings.begin(), data.rankings.end());
      regret += data.regret;
    }
    regret /= std::max<size_t>(1, lessons.size() - before);
    // Old targets go stale more slowly as the net settles.
    keepLatest(lessons, std::min<size_t>(MOST_LESSONS, 50000 + 250 * std::max(0, round - SAMPLED_ROUNDS)));
    keepLatest(rankings, exact ? MOST_RANKINGS : 100000);
    games += played.size();
    round++;
    return regret;
  }

  void passCheckpoint(Archive archive) {
    archive.pass(&random), archive.pass(&round), archive.pass(&games);
    for (Learner* learner : {&judge, &scout}) {
      archive.pass(&learner->steps);
      for (size_t layer = 0; layer < learner->net.size(); layer++) {
        archive.passMatrix(learner->net[layer]), archive.passMatrix(learner->average[layer]);
        for (Matrix* matrix : learner->optimisers[layer].state()) archive.passMatrix(*matrix);
      }
    }
    archive.passList(lessons), archive.passList(rankings);
    archive.finish();
  }

  // The judge's matrices, then the scout's: each as rows, columns and floats.
  void passWeights(Archive archive) {
    for (Learner* learner : {&judge, &scout})
      for (Matrix& weights : learner->average) archive.passMatrix(weights);
    archive.finish();
  }

  void refine(const std::string& weights) {
    passWeights({weights, Archive::READ});
    for (Learner* learner : {&judge, &scout}) learner->net = learner->average;
    round = REFINING_ROUND;
  }

 private:
  void learn(float rate) {
    for (int step = 0; step < 28; step++) teachJudge(judge, lessons, rate, random);
    for (int step = 0; step < 8; step++) teachScout(scout, rankings, 2 * rate, random);
  }

  template <class Value>
  static void keepLatest(std::vector<Value>& values, size_t count) {
    if (values.size() > count) values.erase(values.begin(), values.end() - count);
  }
};
