// The backgammon trainer. `npm run train` builds and runs it.
#include <ctime>
#include <filesystem>
#include <iostream>

#include "run.h"

namespace {

constexpr int ROUNDS_PER_SAVE = 20;

void train(const std::string& folder, uint64_t seed, int rounds, int threads) {
  const std::string checkpoint = folder + "/checkpoint";
  Run run(seed);
  if (std::filesystem::exists(checkpoint)) run.passCheckpoint({checkpoint, Archive::READ});
  else if (std::filesystem::exists(folder + "/start")) run.refine(folder + "/start");
  while (run.round < rounds) {
    const int count = std::min(ROUNDS_PER_SAVE, rounds - run.round);
    double regret = 0;
    for (int i = 0; i < count; i++) regret += run.playRound(rounds, threads) / count;
    run.passCheckpoint({checkpoint, Archive::WRITE});
    run.passWeights({folder + "/weights", Archive::WRITE});
    std::printf("round %d of %d, %ld games, regret %.5f, %.0f core seconds\n", run.round, rounds, run.games, regret,
                double(std::clock()) / CLOCKS_PER_SEC);
    std::fflush(stdout);
  }
}

// For each position on standard input, as 52 counts, prints a line of its inputs and its chances.
// The tests compare the shipped engine with these.
void probe(const std::string& weights) {
  Run run(0);
  run.passWeights({weights, Archive::READ});
  const Nets nets = {run.judge.average, run.scout.average};
  for (Position position;;) {
    for (Checkers& checkers : position.side)
      for (uint8_t& count : checkers) {
        int given;
        if (!(std::cin >> given)) return;
        count = given;
      }
    float inputs[INPUTS];
    encode(position, inputs);
    for (float input : inputs) std::printf("%.7g ", input);
    for (float chance : evaluate(nets.judge, position)) std::printf("%.7g ", chance);
    std::printf("\n");
  }
}

}  // namespace

int main(int count, char** words) try {
  const std::vector<std::string> args(words + 1, words + count);
  if (args.size() == 5 && args[0] == "train")
    train(args[1], std::stoull(args[2]), std::stoi(args[3]), std::stoi(args[4]));
  else if (args.size() == 2 && args[0] == "probe")
    probe(args[1]);
  else
    throw std::runtime_error("usage: train FOLDER SEED ROUNDS THREADS | probe WEIGHTS");
} catch (const std::exception& error) {
  std::cerr << "trainer: " << error.what() << "\n";
  return 1;
}
