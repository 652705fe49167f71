// A no-guess board comes about in one of two ways.
//
// Where chance allows, whole boards are dealt until the solver clears one. That favours no solvable board
// over another, so the generator has no habits to learn.
//
// A large or dense board is almost never solvable by luck, so it is mended: wherever the solver sticks, a few
// mines are moved so that it can go on. That may spoil an earlier step, so the board is solved again from
// the first dig, and is only handed over after a pass that needed no mending.
#include "games/mines/rules/generator.hpp"

#include <algorithm>

#include "games/mines/rules/solver.hpp"

namespace qm::mines {
namespace {

using Mark = Knowledge::Mark;

// Dealing is worth trying up to this density, and up to this many mines times the density.
constexpr double densest_dealt = 0.25;
constexpr double heaviest_dealt = 40;
constexpr int most_deals = 3000;
// The solver's steps and the cells examined, for each cell of the field and in all.
constexpr std::int64_t effort_per_cell = 16'000;
constexpr std::int64_t most_effort = 24'000'000;
// A board that has not settled after so many passes is going round in circles.
constexpr int passes_per_deal = 400;
constexpr int blind_picks = 24;

class Dealer {
 public:
  Dealer(const Field& field, int mines, Cell first, Random& random)
      : board(field), mines_(mines), first_(first), random_(random) {
    spared_reach_ = field.area() - 1 - field.neighbours(first).size() >= mines ? 1 : 0;
    std::ranges::copy_if(field.cells(), std::back_inserter(deck_),
                         [this](Cell cell) { return may_mine(cell); });
  }

  bool may_mine(Cell cell) const { return board.field().distance(first_, cell) > spared_reach_; }

  void deal() {
    board.remove_mines();
    for (int dealt = 0; dealt < mines_; ++dealt) {
      std::swap(deck_[dealt], deck_[random_.between(dealt, std::ssize(deck_) - 1)]);
      board.set_mine(deck_[dealt], true);
    }
  }

  Board board;

 private:
  int mines_;
  Cell first_;
  Random& random_;
  int spared_reach_ = 0;
  Cells deck_;
};

class Search {
 public:
  Search(const Field& field, int mines, Cell first, Random& random)
      : field_(field),
        first_(first),
        random_(random),
        dealer_(field, mines, first, random),
        blank_(field, mines),
        solver_(blank_, &dealer_.board) {}

  const Board& board() const { return dealer_.board; }

  bool by_dealing() {
    for (int deals = 0; deals < most_deals; ++deals) {
      dealer_.deal();
      if (solve_afresh()) return true;
    }
    return false;
  }

  bool by_mending() {
    allowance_ = effort() + std::min(most_effort, effort_per_cell * field_.area());
    for (int pass = 0; effort() < allowance_; ++pass) {
      if (pass % passes_per_deal == 0) dealer_.deal();
      if (solve_afresh()) return true;
      // A solver that is left to undo its own past may never finish a pass.
      for (int mends = 0; mends < field_.area() && effort() < allowance_; ++mends) {
        mend();
        if (solver_.solve()) break;
      }
    }
    return false;
  }

 private:
  const Knowledge& known() const { return solver_.knowledge(); }
  std::int64_t effort() const { return solver_.steps() + examined_; }

  bool solve_afresh() {
    solver_.restart(blank_);
    solver_.dig(first_);
    return solver_.solve();
  }

  // Any of the cells that suit, each as likely as the rest.
  Cell pick(const auto& suits) {
    for (int tries = 0; tries < blind_picks; ++tries, ++examined_) {
      if (const Cell cell = field_.cells()[random_.below(field_.area())]; suits(cell)) return cell;
    }
    suitable_.clear();
    std::ranges::copy_if(field_.cells(), std::back_inserter(suitable_), suits);
    examined_ += field_.area() / 8;
    return suitable_.empty() ? no_cell : suitable_[random_.below(std::ssize(suitable_))];
  }

  bool touches(Cell cell, Mark mark) const {
    return std::ranges::any_of(field_.steps(), [&](int step) { return known().mark(cell + step) == mark; });
  }

  void mend() {
    const Cell clue = pick([this](Cell cell) { return known().is_clue(cell); });
    if (clue != no_cell) return decide(clue);
    // What is left lies behind a wall of mines.
    const Cell wall = pick([this](Cell cell) {
      return known().mark(cell) == Mark::mine && touches(cell, Mark::unknown) && touches(cell, Mark::open);
    });
    if (wall != no_cell) trade(wall, wall);
  }

  // Makes a clue's unknown cells all safe or all mines. It takes the way that moves fewer mines, leaning
  // to the one that keeps the unexplored ground as dense as the whole.
  void decide(Cell clue) {
    const Patch around = known().unknown_around(clue);
    const int surplus = known().unknown_mines() - known().unknown_cells() * board().mines() / field_.area();
    const bool fill = around.size() - known().need(clue) - surplus / 2 < known().need(clue);
    around.for_each(field_, [&](Cell cell) {
      if (board().is_mine(cell) != fill) trade(cell, clue);
    });
  }

  // Swaps what a cell holds with a cell away from `site`: an unexplored one, or failing that any.
  void trade(Cell cell, Cell site) {
    const bool mined = board().is_mine(cell);
    const auto suits = [&](Cell other) {
      return board().is_mine(other) != mined && field_.distance(site, other) > 1 && dealer_.may_mine(other);
    };
    Cell other = pick([&](Cell candidate) { return known().is_unknown(candidate) && suits(candidate); });
    if (other == no_cell) other = pick(suits);
    if (other == no_cell) return;
    dealer_.board.set_mine(cell, !mined);
    dealer_.board.set_mine(other, mined);
    solver_.reconsider(cell);
    solver_.reconsider(other);
  }

  const Field& field_;
  Cell first_;
  Random& random_;
  Dealer dealer_;
  Knowledge blank_;
  Solver solver_;
  Cells suitable_;
  std::int64_t examined_ = 0;
  std::int64_t allowance_ = 0;
};

}  // namespace

Random mine_stream(std::string_view seed) { return Random::named(seed_from_text(seed), "mines"); }

Board classic_board(const Field& field, int mines, Cell first, Random& random) {
  Dealer dealer(field, mines, first, random);
  dealer.deal();
  return dealer.board;
}

std::optional<Board> no_guess_board(const Field& field, int mines, Cell first, Random& random) {
  const double density = static_cast<double>(mines) / field.area();
  const bool worth_dealing = density <= densest_dealt && mines * density <= heaviest_dealt;
  Search search(field, mines, first, random);
  if ((worth_dealing && search.by_dealing()) || search.by_mending()) return search.board();
  return std::nullopt;
}

}  // namespace qm::mines
