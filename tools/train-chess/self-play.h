#pragma once
#include <memory>

#include "search.h"

// One position of a game, as the file of games holds it.
struct Record {
  Squares occupied;
  // Four bits for each occupied square, in order.
  uint8_t pieces[16];
  // The search's value, and the game's score in half points. Both are white's.
  int16_t value;
  uint8_t halfPoints;
  uint8_t turn;
  // Neither in check nor about to capture: only such positions are for the net to judge.
  bool isQuiet;
  bool isLast;
  // White's score as the net is to learn it, out of 65535.
  uint16_t target;

  static Record of(const Board& board, Choice choice) {
    Record record = {};
    record.occupied = board.occupied();
    int count = 0;
    for (Squares rest = record.occupied; rest; count++) {
      record.pieces[count / 2] |= board.pieces[takeFirst(rest)] << count % 2 * 4;
    }
    record.value = board.turn ? -choice.value : choice.value;
    record.turn = board.turn;
    record.isQuiet = !board.inCheck && board.isQuiet(choice.move) && std::abs(choice.value) < MATE / 2;
    return record;
  }

  int piece(int index) const { return pieces[index / 2] >> index % 2 * 4 & 15; }
};

// Four to ten random plies, of which few give material away.
inline Board randomOpening(std::mt19937_64& random) {
  Board board = Board::start();
  for (int plies = 4 + random() % 7; plies > 0;) {
    auto moves = legalMoves(board);
    Move move = moves[random() % moves.size()];
    bool isOdd = !board.gainsAtLeast(move, 0) || (board.pieces[fromOf(move)] & 7) == KING;
    Board next = board;
    next.make(move);
    if ((isOdd && random() % 3) || legalMoves(next).empty()) continue;
    board = next;
    plies--;
  }
  return board;
}

inline std::vector<Record> playGame(const Net& white, const Net& black, int nodes, uint64_t seed) {
  std::mt19937_64 random(seed);
  Board board = randomOpening(random);
  auto first = std::make_shared<Search>(white);
  std::shared_ptr<Search> searches[] = {first, &white == &black ? first : std::make_shared<Search>(black)};
  // Some games go on to mate, so that the net also knows lopsided positions.
  int winningLead = random() % 8 ? 1000 : MATE / 2;
  std::vector<Record> records;
  std::vector<uint64_t> keys;
  int halfPoints = 1;
  for (int decidedPlies = 0, levelPlies = 0;;) {
    if (legalMoves(board).empty()) {
      if (board.inCheck) halfPoints = 2 * board.turn;
      break;
    }
    if (board.halfmoves >= MOST_HALFMOVES || board.isDead() || std::ranges::count(keys, board.key()) > 1) break;
    Choice choice = searches[board.turn]->choose(board, keys, nodes);
    records.push_back(Record::of(board, choice));
    decidedPlies = std::abs(choice.value) > winningLead ? decidedPlies + 1 : 0;
    levelPlies = std::abs(choice.value) < 25 && board.halfmoves > 10 ? levelPlies + 1 : 0;
    if (decidedPlies >= 4) halfPoints = records.back().value > 0 ? 2 : 0;
    if (decidedPlies >= 4 || levelPlies >= 12) break;
    keys.push_back(board.key());
    board.make(choice.move);
    if (board.halfmoves == 0) keys.clear();
  }
  for (Record& record : records) record.halfPoints = halfPoints;
  records.back().isLast = true;
  return records;
}
