#include "games/mines/rules/chances.hpp"

#include <algorithm>

#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

// Tries every way to lay the mines under the turf, and counts those that give the numbers in sight.
class BruteForce {
 public:
  explicit BruteForce(const Game& game) : game_(game), trial_(game.field()), mined_(game.field().places()) {
    for (const Cell cell : game.field().cells())
      (game.cover(cell) == Game::Cover::open ? open_ : turf_).push_back(cell);
    lay_from(0);
  }

  double chance(Cell cell) const { return 1.0 * mined_[cell] / layouts_; }

 private:
  void lay_from(std::size_t next) {
    if (trial_.mines() == game_.board().mines()) return count_if_it_fits();
    for (std::size_t i = next; i < turf_.size(); ++i) {
      trial_.set_mine(turf_[i], true);
      lay_from(i + 1);
      trial_.set_mine(turf_[i], false);
    }
  }

  void count_if_it_fits() {
    for (const Cell cell : open_)
      if (trial_.number(cell) != game_.board().number(cell)) return;
    ++layouts_;
    for (const Cell cell : turf_) mined_[cell] += trial_.is_mine(cell);
  }

  const Game& game_;
  Board trial_;
  Cells open_;
  Cells turf_;
  std::vector<int> mined_;
  int layouts_ = 0;
};

// After lucky digs here and there, until no more than so many cells are covered.
Game scattered(const Plan& plan, int seed, int most_covered) {
  Random random(seed, 0);
  Game game = dealt(plan, seed);
  int left =
      game.field().area() - std::ssize(game.apply({.cell = any_of(game.field().cells(), random)}).opened);
  Cells safe = covered(game, false);
  random.shuffle(safe);
  for (std::size_t i = 0; i < safe.size() && left > most_covered; ++i)
    left -= std::ssize(game.apply({.cell = safe[i]}).opened);
  return game;
}

void expect_sound(const Game& game, const Chances& chances) {
  double sum = 0;
  Cells safe;
  for (const Cell cell : game.field().cells()) {
    const double chance = chances.of_mine[cell];
    ASSERT_TRUE(chance >= 0 && chance <= 1) << chance;
    ASSERT_NE(chance, game.board().is_mine(cell) ? 0 : 1);
    if (chance == 0 && game.cover(cell) != Game::Cover::open) safe.push_back(cell);
    sum += chance;
  }
  EXPECT_EQ(chances.safe, safe);
  if (chances.exact) {
    EXPECT_NEAR(sum, game.board().mines(), 1e-6);
  }
}

TEST(Chances, AreThoseOfBruteForceAndAnEstimateClaimsNoFalseCertainty) {
  int estimates = 0;
  for (int seed = 0; seed < amount(300, 10'000) && !HasFailure(); ++seed) {
    Plan plan = classic(5 + seed % 3, 3 + seed % 4, 0);
    plan.shape = &shapes()[seed % 2 == 0 ? 0 : seed % 9];
    plan.mines = std::min(2 + seed % 11, plan.field().area() - 1);
    const Game game = scattered(plan, seed, 15);
    SCOPED_TRACE(picture(game) + " with " + std::to_string(plan.mines));
    const BruteForce truth(game);
    const Chances exact = work_out_chances(game.sight());
    const Chances rough = work_out_chances(game.sight(), seed % 700);
    EXPECT_TRUE(exact.exact);
    estimates += !rough.exact;
    for (const Chances* chances : {&exact, &rough}) {
      expect_sound(game, *chances);
      for (const Cell cell : game.field().cells()) {
        const double chance = chances->of_mine[cell];
        if (!chances->exact && chance > 0 && chance < 1) continue;
        EXPECT_NEAR(chance, truth.chance(cell), 1e-12);
        EXPECT_EQ(chance == 0 || chance == 1, truth.chance(cell) == 0 || truth.chance(cell) == 1);
      }
    }
  }
  EXPECT_GT(estimates, 50);
}

TEST(Chances, BeforeAnyDigAreTheDensity) {
  const Game game = dealt(classic(100, 100, 2060), 1);
  EXPECT_NEAR(work_out_chances(game.sight()).of_mine[game.field().at(7, 7)], 0.206, 1e-12);
}

TEST(Chances, WithNoEffortAreMarkedAsEstimatesAndAreNearTheTruth) {
  double error = 0;
  int cells = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const Game game = scattered(classic(16, 16, 50), seed, 180);
    const Chances exact = work_out_chances(game.sight());
    const Chances rough = work_out_chances(game.sight(), 0);
    ASSERT_TRUE(exact.exact);
    ASSERT_FALSE(rough.exact);
    for (const Cell cell : game.field().cells()) {
      cells += game.cover(cell) != Game::Cover::open;
      error += std::abs(exact.of_mine[cell] - rough.of_mine[cell]);
    }
  }
  EXPECT_LT(error / cells, 0.05);
}

TEST(Chances, AreSoundWhereClassicGamesAreLost) {
  int losses = 0;
  for (int seed = 0; seed < amount(18, 900); ++seed) {
    Game game = dealt(Plan::standard(sizes.back(), shapes()[seed % 9], false), seed);
    sweep(game);
    if (game.phase() != Game::Phase::lost) continue;
    ++losses;
    const Chances chances = work_out_chances(game.sight());
    expect_sound(game, chances);
    EXPECT_TRUE(chances.exact && chances.safe.empty()) << "the bot guessed without need in game " << seed;
  }
  EXPECT_GT(losses, 5);
}

TEST(Chances, AreSoundOnTheLargestBoards) {
  int estimates = 0;
  for (int seed = 0; seed < amount(1, 10); ++seed) {
    for (const int mines : {30, 600, 2060, 4000, 9000}) {
      for (const int percent_dug : {3, 15, 50}) {
        SCOPED_TRACE(std::to_string(mines) + " mines, " + std::to_string(percent_dug) + "% dug");
        const Game game =
            scattered(classic(100, 100, mines), seed, 10'000 - (10'000 - mines) * percent_dug / 100);
        const Chances chances = work_out_chances(game.sight());
        expect_sound(game, chances);
        estimates += !chances.exact;
      }
    }
  }
  EXPECT_GT(estimates, 0);
}

// Crosses, joined corner to corner, with a 1 halfway along each arm. Either every centre is a mine or every
// tip is, and on so bare a field the centres are likelier by more than a double can tell from certainty.
TEST(Chances, WhatIsOnlyVeryLikelyIsNotCalledCertain) {
  constexpr int crosses = 4;
  constexpr int last = 4 * crosses;
  const Field field(100, 100, [](int x, int y) {
    if (std::max(x, y) > last) return y > last + 1;
    return x == y || (std::abs(x - y) <= 4 && (x + y) % 8 == 4);
  });
  Knowledge seen(field, 3 * crosses + 1);
  for (const Cell cell : field.cells()) {
    if (field.row(cell) > last || field.row(cell) % 2 == 0) continue;
    seen.set_number(cell, 1);
    seen.set(cell, Knowledge::Mark::open);
  }
  const Chances chances = work_out_chances(seen);
  EXPECT_NEAR(chances.of_mine[field.at(2, 2)], 1, 1e-12);
  EXPECT_LT(chances.of_mine[field.at(2, 2)], 1);
  EXPECT_TRUE(chances.safe.empty());
}

}  // namespace
}  // namespace qm::mines
