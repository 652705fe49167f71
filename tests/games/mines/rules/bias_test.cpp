// Leaving out the boards that need a guess must shift the mines a little, since some patterns force one.
// These check that the generator adds nothing to that shift, and that it is small.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>

#include "games/mines/rules/generator.hpp"
#include "games/mines/rules/solver.hpp"
#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

// Sums over boards that are all first dug in the middle.
struct Census {
  Census(const Size& size, bool no_guess, int boards)
      : field(size.width, size.height),
        first(field.at(size.width / 2, size.height / 2)),
        mines(field.places()) {
    Random random(size.mines, no_guess);
    for (int count = 0; count < boards; ++count) {
      const Board board = no_guess ? no_guess_board(field, size.mines, first, random).value()
                                   : classic_board(field, size.mines, first, random);
      for (const Cell cell : field.cells()) {
        if (!board.is_mine(cell)) continue;
        ++mines[cell];
        touching += board.number(cell);
      }
    }
  }

  // Those that may hold a mine.
  Cells cells() const {
    Cells all(field.cells().begin(), field.cells().end());
    std::erase_if(all, [this](Cell cell) { return field.distance(cell, first) <= 1; });
    return all;
  }

  std::map<std::string, double> by_region() const {
    std::map<std::string, double> sums{{"touching", touching}};
    for (const Cell cell : cells()) {
      sums[field.neighbours(cell).size() < 8 ? "edge" : "inland"] += mines[cell];
      sums[field.column(cell) < field.width() / 2 ? "left" : "right"] += mines[cell];
      sums[field.row(cell) < field.height() / 2 ? "top" : "bottom"] += mines[cell];
      sums["distance " + std::to_string(std::min(7, field.distance(cell, first)))] += mines[cell];
    }
    return sums;
  }

  Field field;
  Cell first;
  std::vector<double> mines;
  double touching = 0;
};

int boards_for(const Size& size) { return amount(400'000, 4'000'000) / size.mines; }

TEST(Bias, ClassicBoardsFavourNoCell) {
  for (const Size& size : sizes) {
    const Census census(size, false, boards_for(size));
    const double cells = census.cells().size();
    const double expected = boards_for(size) * size.mines / cells;
    double chi_square = 0;
    for (const Cell cell : census.cells())
      chi_square += std::pow(census.mines[cell] - expected, 2) / (expected * (1 - size.mines / cells));
    EXPECT_NEAR(chi_square, cells, 4 * std::sqrt(2 * cells)) << size.id;
  }
}

TEST(Bias, NoGuessBoardsAreCloseToClassicOnesInEveryRegionAndCell) {
  for (const Size& size : sizes) {
    const std::string id(size.id);
    SCOPED_TRACE(id);
    const Census fair(size, true, boards_for(size));
    const std::map<std::string, double> usual = Census(size, false, boards_for(size)).by_region();
    for (const auto& [region, sum] : fair.by_region()) {
      EXPECT_NEAR(sum / usual.at(region), 1, 0.05) << region;
      std::printf("%s, %s: %+.1f%%\n", id.c_str(), region.c_str(), 100 * (sum / usual.at(region) - 1));
    }
    const double expected = 1.0 * boards_for(size) * size.mines / fair.cells().size();
    std::vector<double> shifts;
    for (const Cell cell : fair.cells()) shifts.push_back(fair.mines[cell] / expected - 1);
    const auto [lowest, highest] = std::ranges::minmax(shifts);
    std::printf("%s, cells: %+.0f%% to %+.0f%%\n", id.c_str(), 100 * lowest, 100 * highest);
    // The lowest are two cells in from a corner, where a mine most often leaves a pair that cannot be told
    // apart.
    const double noise = 3 / std::sqrt(expected);
    EXPECT_GT(lowest, -0.2 - noise);
    EXPECT_LT(highest, 0.08 + noise);
  }
}

// Shuffles as the generator does, until a board needs no guess. Every such board is then equally likely.
Board first_fair_deal(const Field& field, int mines, Cell first, Random random) {
  Cells deck(field.cells().begin(), field.cells().end());
  std::erase_if(deck, [&](Cell cell) { return field.distance(cell, first) <= 1; });
  for (Board board(field);; board.remove_mines()) {
    for (int laid = 0; laid < mines; ++laid) {
      std::swap(deck[laid], deck[random.between(laid, std::ssize(deck) - 1)]);
      board.set_mine(deck[laid], true);
    }
    if (needs_no_guess(board, first)) return board;
  }
}

TEST(Bias, AStandardRectangleIsTheFirstFairDealAndIsNeverMended) {
  Random random;
  for (const Size& size : sizes) {
    const Field field(size.width, size.height);
    for (int round = 0; round < amount(1, 20); ++round) {
      for (const Cell first : field.cells()) {
        const Board expected = first_fair_deal(field, size.mines, first, random);
        ASSERT_TRUE(no_guess_board(field, size.mines, first, random) == expected) << size.id;
      }
    }
  }
}

}  // namespace
}  // namespace qm::mines
