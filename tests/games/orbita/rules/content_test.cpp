#include <set>

#include "games/orbita/rules/staging.hpp"

// Special balls, engravings, globes and difficulties, and the check that every row of a table has its test.
namespace qm::orbita {
namespace {

std::multiset<std::string_view> tests_in(std::string_view name) {
  std::multiset<std::string_view> names;
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  for (int index = 0; index < all.total_test_suite_count(); ++index) {
    const testing::TestSuite& suite = *all.GetTestSuite(index);
    if (suite.name() != name) continue;
    for (int test = 0; test < suite.total_test_count(); ++test) names.insert(suite.GetTestInfo(test)->name());
  }
  return names;
}

std::multiset<std::string_view> ids_in(const auto& table) {
  std::multiset<std::string_view> ids;
  for (const auto& entry : table) ids.insert(entry.id);
  return ids;
}

TEST(Content, EveryEntryHasATestOfItsOwn) {
  EXPECT_EQ(amulets().size(), 77U);
  EXPECT_EQ(guardians().size(), 29U);
  EXPECT_EQ(tests_in("EachAmulet"), ids_in(amulets()));
  EXPECT_EQ(tests_in("EachGuardian"), ids_in(guardians()));
  EXPECT_EQ(tests_in("EachSpecialBall"), ids_in(finishes().subspan(1)));
  EXPECT_EQ(tests_in("EachEngraving"), ids_in(engravings()));
  EXPECT_EQ(tests_in("EachGlobe"), ids_in(globes()));
}

class EachSpecialBall : public EntryTest {
 protected:
  EachSpecialBall() : EntryTest(finishes()) {}
  StagedBall ball(int number) const { return special(number, id); }

  Stage stage;
};

TEST_F(EachSpecialBall, gold) {
  stage.swap({ball(2)}, {ball(3)});
  EXPECT_EQ(stage.play({ball(1)}, {ball(3)}), Scores(10, 1));
  EXPECT_EQ(stage.state.coins, a);
}

TEST_F(EachSpecialBall, ruby) {
  EXPECT_EQ(stage.play({ball(1), 16}, {ball(2)}), Scores(20 + 10, 1 + a + 1));
  EXPECT_EQ(stage.play({ball(1)}), Scores(3, 1 + a));
}

TEST_F(EachSpecialBall, sapphire) { EXPECT_EQ(stage.play({ball(1)}, {ball(2)}), Scores(10 + a, 1)); }

TEST_F(EachSpecialBall, crystal) {
  EXPECT_EQ(stage.play({ball(1), 16, 31}, {ball(2)}), Scores(30 + 30, times(1 + 3, a)));
}

TEST_F(EachSpecialBall, pearl) {
  EXPECT_EQ(stage.play({16}, {ball(1), ball(2)}), Scores(10, 1 + 2 * a));
  EXPECT_EQ(stage.play({ball(1)}), Scores(10, 1));
}

TEST_F(EachSpecialBall, binary) {
  EXPECT_EQ(stage.play({ball(18)}), Scores(10 + 10, 1 + 1));
  EXPECT_EQ(stage.state.marked(), cells({18, 48}));
  EXPECT_EQ(stage.marks({1}).play({ball(1)}).new_marks, 0U);
}

TEST_F(EachSpecialBall, feather) {
  EXPECT_EQ(Stage().play({ball(1)}), Scores(10 + a, 1));
  stage.state.balls.insert_sorted(ball(1));
  for (int stop = 0; stop < 10; ++stop)
    EXPECT_EQ(std::ranges::count(stage.next_stop().state.now.tray, Ball(ball(1))), 1);
  for (const int number : from(6, 10)) stage.state.balls.insert_sorted(ball(number));
  EXPECT_EQ(stage.next_stop().state.now.tray.size(), 8);
}

class EachEngraving : public EntryTest {
 protected:
  EachEngraving() : EntryTest(engravings()) {}
  Stage fresh() const { return Stage().engrave(1, id); }

  Stage stage = fresh();
};

TEST_F(EachEngraving, gem) {
  EXPECT_EQ(fresh().play({1, 2, 16}), Scores(30 + 2 * (10 + a), 1 + 2));
  EXPECT_EQ(fresh().play({16, 31}), Scores(20 + 10 + a, 1 + 1));
  EXPECT_EQ(fresh().play({1, 32, 47}), Scores(30 + 10, 1 + 1));
}

TEST_F(EachEngraving, flame) {
  EXPECT_EQ(fresh().marks({1, 2, 3}).play({4, 5}), Scores(20 + 10 + 30, 1 + 1 + 3 + 2 * a));
  EXPECT_EQ(fresh().marks({1, 5, 61}).play({65}), Scores(10 + 30, 1 + 3 + a));
  EXPECT_EQ(fresh().play({1}), Scores(10, 1));
}

TEST_F(EachEngraving, coin) {
  for (const int number : {1, 1, 2}) stage.play({number});
  EXPECT_EQ(stage.state.coins, a);
}

TEST_F(EachEngraving, ring) {
  EXPECT_EQ(stage.play({1, 16}), Scores(10 * (1 + a) + 10 + 10, 1 + 1));
  EXPECT_EQ(stage.play({1}), Scores(3, 1));
}

TEST_F(EachEngraving, sunspot) {
  const StopState& now = stage.next_stop().state.now;
  EXPECT_EQ(stage.state.marked(), cells({1}));
  // Its ball sits the stop out.
  EXPECT_EQ(now.globe.size() + now.tray.size(), 40 - 1);
  EXPECT_EQ(stage.play({2, 3, 4, 5}), Scores(40 + 60 + 30, 1 + 6 + 3));
}

TEST_F(EachEngraving, bolt) {
  for (const int number : {1, 1, 2}) stage.play({number});
  EXPECT_EQ(stage.state.now.swaps, 3 + a);
}

class EachGlobe : public EntryTest {
 protected:
  EachGlobe() : EntryTest(globes()) {}
  int strays() const {
    return state.balls.count_if([this](Ball ball) { return state.is_stray(ball); });
  }

  State state = orbita::Run(orbita::Setup{.seed = "A", .globe = row(globes(), id)}).state();
  Laws laws = laws_of(state);
};

TEST_F(EachGlobe, brass) {
  EXPECT_EQ(strays(), a);
  EXPECT_TRUE(state.amulets.empty());
}

TEST_F(EachGlobe, silver) { EXPECT_EQ(state.now.swaps, 3 + a); }

TEST_F(EachGlobe, copper) {
  EXPECT_EQ(state.coins, a);
  EXPECT_EQ(laws.interest_cap, Laws().interest_cap + b);
}

TEST_F(EachGlobe, glass) {
  EXPECT_EQ(state.now.swaps, 3 - a);
  EXPECT_EQ(strays(), b);
}

TEST_F(EachGlobe, iron) {
  EXPECT_EQ(state.now.hands, 4 + a);
  EXPECT_EQ(laws.slots, 5 - b);
}

TEST_F(EachGlobe, nebula) {
  EXPECT_EQ(strays(), a);
  ASSERT_FALSE(state.amulets.empty());
  for (const Held held : state.amulets) EXPECT_EQ(type_of(held).family, Family::strays);
}

TEST_F(EachGlobe, jewel) {
  EXPECT_EQ(state.balls.count_if([](Ball ball) { return ball.finish != 0; }), a);
  EXPECT_EQ(laws.interest_cap, 0);
}

TEST(Difficulties, EachKeepsAllThoseBeforeIt) {
  ASSERT_EQ(difficulties().size(), 6U);
  const Laws usual;
  for (int difficulty = 1; difficulty <= 6; ++difficulty) {
    SCOPED_TRACE(difficulty);
    const auto figure = [difficulty](std::string_view id) {
      const int index = row(difficulties(), id);
      return index < difficulty ? difficulties()[index].figures.a : 0;
    };
    const State state = orbita::Run(orbita::Setup{.seed = "A", .difficulty = difficulty}).state();
    EXPECT_EQ(laws_of(state).stop_pay, usual.stop_pay - figure("nightfall"));
    EXPECT_EQ(state.now.swaps, 3 - figure("midnight"));
    EXPECT_EQ(laws_of(state).price_change, figure("small_hours"));
    for (int room = 0; room < 4; ++room) {
      const double target = target_of(Stage().state, 3 * room + 1) * (1 + figure("twilight") / 100) *
                            std::pow(1 + figure("darkest_hour") / 100, room);
      EXPECT_NEAR(target_of(state, 3 * room + 1), target, target / 100);
    }
  }
}

}  // namespace
}  // namespace qm::orbita
