#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <ostream>
#include <vector>

#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/rules/run.hpp"

// A known card, on which tests name each cell by its number. The globe's strays are 6 to 13 and 21 to 28.
//
//    1 16 31 46 61
//    2 17 32 47 62
//    3 18  * 48 63
//    4 19 34 49 64
//    5 20 35 50 65
namespace qm::orbita {

using Numbers = std::vector<int>;
using Ids = std::vector<std::string_view>;

// The stage's constellation is Cassiopeia, which this number completes once the others are marked.
inline constexpr int last_star = 62;
inline Numbers other_stars() { return {2, 19, 32, 49}; }

int cell(int number);
Cells cells(const Numbers& numbers);
// `count` numbers in a row.
Numbers from(int first, double count);
Numbers numbers_in(Cells set);

// A ball that can be written as just its number.
struct StagedBall : Ball {
  StagedBall(int plain) : Ball{static_cast<std::uint8_t>(plain)} {}
};
using Balls = std::vector<StagedBall>;
StagedBall special(int number, std::string_view finish);
inline Balls plain(const Numbers& numbers) { return {numbers.begin(), numbers.end()}; }

// The row of a table, which must be there.
int row(const auto& table, std::string_view id) {
  const int found = index_of(table, id);
  EXPECT_NE(found, none) << id;
  return std::max(found, 0);
}
inline Figures figures_of(std::string_view amulet) { return amulets()[row(amulets(), amulet)].figures; }

// A first stop with no coins, and a target that is out of reach.
class Stage {
 public:
  explicit Stage(const Ids& held = {}, std::string_view guardian = "");

  Stage& marks(const Numbers& numbers);
  Stage& coins(int amount);
  Stage& level(Pattern pattern, int to);
  Stage& engrave(int number, std::string_view engraving);
  // Makes these the whole tray, and gives the places of `hand` in it.
  Picks deal(const Balls& hand, const Balls& waiting = {});

  // These fail the test if the action is refused.
  Outcome act(const Action& action);
  Outcome play(const Balls& hand, const Balls& waiting = {}) {
    return act(Action::play(deal(hand, waiting)));
  }
  Outcome swap(const Balls& hand, const Balls& waiting = {}) {
    return act(Action::swap(deal(hand, waiting)));
  }
  // Passes the stop as it stands, and gives what it paid.
  int collect();
  // Straight to the shop, with this much to spend.
  Stage& shop(int amount);
  Stage& next_stop();

  std::optional<Refusal> refusal(const Action& action) const { return Run(state).refusal(action); }
  Laws laws() const { return laws_of(state); }

  State state;
};

// Mult is rounded to tenths each time that it is multiplied.
inline double tenths(double mult) { return std::floor(mult * 10 + 0.5) / 10; }
inline double times(double mult, double factor, int how_often = 1) {
  for (; how_often > 0; --how_often) mult = tenths(mult * factor);
  return mult;
}

// Equals an outcome with these chips and this mult, and their product for its score.
struct Scores {
  double chips = 0;
  double mult = 0;
};
bool operator==(const Outcome& outcome, Scores expected);
std::ostream& operator<<(std::ostream& out, Scores scores);
std::ostream& operator<<(std::ostream& out, const Outcome& outcome);
std::ostream& operator<<(std::ostream& out, const Run& run);
std::ostream& operator<<(std::ostream& out, Refusal refusal);

// For suites in which each test is named after a row of a table, and is given that row's figures.
class EntryTest : public testing::Test {
 protected:
  explicit EntryTest(const auto& table)
      : id(testing::UnitTest::GetInstance()->current_test_info()->name()),
        a(table[row(table, id)].figures.a),
        b(table[row(table, id)].figures.b) {}

  std::string_view id;
  double a;
  double b;
};

class EachAmulet : public EntryTest {
 protected:
  EachAmulet() : EntryTest(amulets()) {}
  Stage fresh() const { return Stage({id}); }

  Stage stage = fresh();
};

}  // namespace qm::orbita
