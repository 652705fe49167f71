#pragma once

#include "games/mines/rules/board.hpp"
#include "games/mines/rules/knowledge.hpp"

namespace qm::mines {

// Draws every conclusion that one number allows, or two, and looks again only where something has changed.
class Solver {
 public:
  // With a board, it digs the cells that it proves safe and goes on from their numbers.
  explicit Solver(Knowledge start, const Board* board = nullptr);

  const Knowledge& knowledge() const { return knowledge_; }
  // The cells settled and the clues compared so far.
  std::int64_t steps() const { return steps_; }

  void restart(const Knowledge& start) { knowledge_ = start; }
  void dig(Cell cell);
  // Goes as far as it can. True if that is to the end.
  bool solve();
  // A mine has been put in this cell of the board, or taken from it.
  void reconsider(Cell cell);

 private:
  // Cells to look at, each listed once.
  class Agenda {
   public:
    explicit Agenda(int places) : listed_(places) {}

    bool empty() const { return cells_.empty(); }
    void add(Cell cell);
    Cell take();

   private:
    Cells cells_;
    std::vector<std::uint8_t> listed_;
  };

  void settle(Cell cell, Knowledge::Mark mark);
  void apply(const Deduction& deduction);

  Knowledge knowledge_;
  const Board* board_;
  Agenda singly_;
  Agenda in_pairs_;
  std::int64_t steps_ = 0;
};

// Whether single numbers, pairs of numbers and the count of mines clear the board from this first dig.
bool needs_no_guess(const Board& board, Cell first);

}  // namespace qm::mines
