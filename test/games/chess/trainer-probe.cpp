// Plays random games by the trainer's rules, with the net on the standard input. For each position it
// prints the ply, the count of legal moves, the evaluation and the move that it goes on with.
#include <cstdio>

#include "moves.h"
#include "net.h"

int main() {
  static Net net;
  if (!std::fread(&net, 1, sizeof net, stdin)) return 1;
  Evaluator evaluator(net);
  std::mt19937_64 random(1);
  for (int game = 0; game < 20; game++) {
    Board board = Board::start();
    for (int ply = 0; std::popcount(board.occupied()) > 7 && ply < 150; ply++) {
      auto moves = legalMoves(board);
      if (moves.empty()) break;
      Move move = moves[random() % moves.size()];
      int from = fromOf(move), to = toOf(move);
      std::printf("%d %zu %d %c%d%c%d%s\n", ply, moves.size(), evaluator.evaluate(board), 'a' + from % 8, 1 + from / 8,
                  'a' + to % 8, 1 + to / 8, promotionOf(move) ? "q" : "");
      board.make(move);
    }
  }
}
