// The trainer's three steps, which main.ts runs. Files hold a `Net` or `Record`s as memory does.
#include <atomic>
#include <cstdio>
#include <fstream>
#include <string>
#include <thread>

#include "learner.h"

using Arguments = std::span<char*>;

// The share of a position's target that comes from the game's result.
constexpr float RESULT_SHARE = 0.03f;
// One position in so many is kept out of the fit, to measure it by.
constexpr int HELD_OUT = 50;

template <typename Item>
void appendFile(const char* path, std::vector<Item>& items) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  if (!file || file.tellg() == 0 || file.tellg() % sizeof(Item)) {
    throw std::runtime_error(std::string(path) + " is missing, or another trainer wrote it.");
  }
  size_t first = items.size(), bytes = file.tellg();
  items.resize(first + bytes / sizeof(Item));
  file.seekg(0).read(reinterpret_cast<char*>(&items[first]), bytes);
}

// The file is whole or absent, wherever the run is stopped.
void writeFile(const std::string& path, std::span<const std::byte> bytes) {
  std::string draft = path + ".part";
  std::ofstream file(draft, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()), bytes.size()).flush();
  if (!file || std::rename(draft.c_str(), path.c_str())) throw std::runtime_error("Cannot write " + path);
}

// "-" is the net that knows only material.
Net readNet(const char* path) {
  std::vector<Net> nets;
  if (path == std::string("-")) return {};
  appendFile(path, nets);
  return nets[0];
}

template <typename Work>
void inParallel(int count, int threads, Work work) {
  std::atomic<int> next = 0;
  std::vector<std::jthread> team;
  while (threads-- > 0) {
    team.emplace_back([&] {
      for (int index; (index = next++) < count;) work(index);
    });
  }
}

// play NET OUT GAMES NODES SEED THREADS
void play(Arguments arguments) {
  Net net = readNet(arguments[0]);
  std::vector<std::vector<Record>> games(std::stoi(arguments[2]));
  int nodes = std::stoi(arguments[3]);
  uint64_t seed = std::stoull(arguments[4]) << 24;
  inParallel(games.size(), std::stoi(arguments[5]), [&](int game) { games[game] = playGame(net, net, nodes, seed + game); });
  std::vector<Record> records;
  for (auto& game : games) records.insert(records.end(), game.begin(), game.end());
  writeFile(arguments[1], std::as_bytes(std::span(records)));
  std::printf("%zu games, %zu positions\n", games.size(), records.size());
}

// fit OUT START_NET PASSES RATE DECAY ODDS_SCALE FADE SEED GAMES_FILE...
// With "-" for the net it starts from random weights.
void fit(Arguments arguments) {
  std::vector<Record> records;
  for (char* path : arguments.subspan(8)) appendFile(path, records);
  float oddsScale = std::stof(arguments[5]);
  setTargets(records, oddsScale, std::stof(arguments[6]), RESULT_SHARE);
  std::erase_if(records, [](const Record& record) { return !record.isQuiet; });
  std::span<const Record> all = records;
  auto studied = all.first(all.size() - all.size() / HELD_OUT), unseen = all.subspan(studied.size());
  uint64_t seed = std::stoull(arguments[7]);
  auto learner = std::make_unique<Learner>(oddsScale, std::mt19937_64(seed));
  if (arguments[1] != std::string("-")) learner->load(readNet(arguments[1]));
  size_t count = std::stod(arguments[2]) * studied.size();
  learner->fit(studied, count, std::stof(arguments[3]), std::stof(arguments[4]), seed);
  auto net = learner->quantised();
  writeFile(arguments[0], std::as_bytes(std::span(net.get(), 1)));
  std::printf("fitted to %zu positions: error %.5f, and %.5f on unseen ones\n", studied.size(),
              learner->errorOn(studied.last(unseen.size())), learner->errorOn(unseen));
}

// duel NET OTHER_NET GAMES NODES THREADS
void duel(Arguments arguments) {
  Net net = readNet(arguments[0]), other = readNet(arguments[1]);
  int games = std::stoi(arguments[2]), nodes = std::stoi(arguments[3]);
  std::atomic<int> halfPoints = 0;
  inParallel(games, std::stoi(arguments[4]), [&](int game) {
    if (game % 2) halfPoints += 2 - playGame(other, net, nodes, game / 2)[0].halfPoints;
    else halfPoints += playGame(net, other, nodes, game / 2)[0].halfPoints;
  });
  std::printf("%.1f%% of %d games\n", 50. * halfPoints / games, games);
}

int main(int count, char** words) try {
  std::string step = count > 1 ? words[1] : "";
  Arguments arguments(words + std::min(count, 2), words + count);
  if (step == "play" && arguments.size() == 6) play(arguments);
  else if (step == "fit" && arguments.size() > 8) fit(arguments);
  else if (step == "duel" && arguments.size() == 5) duel(arguments);
  else throw std::runtime_error("Run this through tools/train-chess/main.ts.");
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
