#include <set>

#include "games/orbita/rules/staging.hpp"

// Each sum is worked from the guardian's text.
namespace qm::orbita {
namespace {

class EachGuardian : public EntryTest {
 protected:
  EachGuardian() : EntryTest(guardians()) {}
  Stage fresh(const Ids& held = {}) const { return Stage(held, id); }

  Stage stage = fresh();
  StopState& now = stage.state.now;
};

TEST_F(EachGuardian, surveyor) {
  EXPECT_EQ(fresh().play({1, 17, 49, 65}), Scores(40, 1));
  EXPECT_EQ(fresh({"broken_mirror"}).play({2, 16}), Scores(20, 1));
  EXPECT_EQ(fresh().play({1, 2, 16}), Scores(30 + 2 * 10, 1 + 2));
}

TEST_F(EachGuardian, gatekeeper) {
  EXPECT_EQ(stage.play({1, 16, 17}), Scores(10 + 3 + 3, 1));
  EXPECT_EQ(stage.state.marked(), cells({1}));
  EXPECT_EQ(fresh({"comet"}).play({1}).new_marks, cells({1}));
  EXPECT_EQ(fresh().play({1, 31}), Scores(20 + 10, 1 + 1));
}

TEST_F(EachGuardian, moth) {
  EXPECT_EQ(stage.marks({5, 2, 3, 4}).play({1}), Scores(10 + 30, 1 + 3));
  EXPECT_EQ(stage.state.marked(), cells({1, 2, 3, 4}));
  stage.swap({6});
  EXPECT_EQ(stage.state.marked(), cells({1, 2, 3, 4}));
  stage.play({7});
  EXPECT_EQ(stage.state.marked(), cells({1, 3, 4}));
}

TEST_F(EachGuardian, miller) {
  EXPECT_EQ(stage.play({1, 16}), Scores(20 + 10, 1 + 1));
  EXPECT_EQ(stage.state.marked(), cells({61, 62}));
  stage.swap({6});
  EXPECT_EQ(stage.play({63, 64, 65}), Scores(30 + 30 + 30, 1 + 3 + 3));
  EXPECT_EQ(stage.state.marked(), row_cells(4));
}

TEST_F(EachGuardian, armadillo) {
  EXPECT_EQ(now.tray.size(), 8 - a);
  stage.play({1});
  EXPECT_EQ(now.tray.size(), 8 - a);
  EXPECT_EQ(stage.next_stop().state.now.tray.size(), 8);
}

TEST_F(EachGuardian, mule) {
  EXPECT_EQ(now.swaps, 3 - a);
  EXPECT_EQ(stage.next_stop().state.now.swaps, 3);
}

TEST_F(EachGuardian, hare) {
  EXPECT_EQ(now.hands, 4 - a);
  EXPECT_EQ(stage.next_stop().state.now.hands, 4);
}

TEST_F(EachGuardian, rhea) {
  for (Stage each : {fresh(), fresh({"glove"})}) {
    EXPECT_EQ(each.refusal(Action::play(each.deal(plain(from(6, a + 1))))), Refusal::too_many_balls);
    EXPECT_EQ(each.play(plain(from(6, a))), Scores(3 * a, 1));
    EXPECT_EQ(each.refusal(Action::swap(0b1111)), std::nullopt);
  }
}

TEST_F(EachGuardian, taxman) {
  stage.coins(static_cast<int>(2 * a - 1)).play({1});
  stage.swap({6, 7});
  EXPECT_EQ(stage.state.coins, a - 1);
  stage.swap({8});
  stage.swap({9});
  EXPECT_EQ(stage.state.coins, 0);
}

TEST_F(EachGuardian, rain_cloud) {
  EXPECT_EQ(fresh().play({3, 18, 48, 63}), Scores(40 + 60, 1 + 6));
  EXPECT_EQ(fresh().marks({2, 3, 4, 5}).play({1}), Scores(10 + 30, 1 + 3));
}

TEST_F(EachGuardian, jaguar) {
  EXPECT_EQ(fresh().play({1, 16}), Scores(20, 1));
  EXPECT_EQ(fresh().marks({3, 4, 5}).play({1, 2}), Scores(20 + 30, 1 + 3));
  EXPECT_EQ(fresh().play({1, 2, 16, 31}), Scores(40 + 30, 1 + 3));
}

TEST_F(EachGuardian, librarian) {
  EXPECT_EQ(stage.level(Pattern::duque, 9).play({1, 16}), Scores(20 + 10, 1 + 1));
  EXPECT_EQ(stage.next_stop().state.level(Pattern::duque), 9);
}

TEST_F(EachGuardian, cuca) {
  Stage two = fresh({"sieve", "odd_sock"});
  EXPECT_EQ(two.play({3}), Scores(10 + figures_of("odd_sock").a, 1));
  two.act(Action::move(0, 1));
  EXPECT_EQ(two.play({5}), Scores(10, 1 + figures_of("sieve").a));
  EXPECT_EQ(fresh({"hourglass"}).state.now.hands, 4);
  EXPECT_EQ(fresh({"golden_hen"}).collect(), fresh().collect() + figures_of("golden_hen").a);
}

TEST_F(EachGuardian, anteater) {
  const Picks picks = stage.deal({65}, {1, 2, 3, 4, 5, 6, 7});
  now.globe = {};
  EXPECT_EQ(stage.act(Action::play(picks)), Scores(10, 1));
  ASSERT_EQ(now.tray.size(), 7 - a);
  // The strays are spared.
  EXPECT_EQ(now.tray[4 - a].number, 5 - a);
  EXPECT_EQ(now.tray[5 - a].number, 6);
  EXPECT_EQ(now.tray.back().number, 7);

  Stage swapping = fresh();
  swapping.act(Action::swap(1));
  EXPECT_EQ(swapping.state.now.globe.size(), 40 - 8 - 1);
}

TEST_F(EachGuardian, capybara) {
  const orbita::Setup usual{.seed = "A"};
  const orbita::Setup guarded{.seed = "A", .guardian = row(guardians(), id)};
  // Targets are rounded to tens at this size.
  EXPECT_NEAR(orbita::Run(guarded).state().now.target, a * orbita::Run(usual).state().now.target, 5);
  EXPECT_EQ(target_of(stage.state, 2), target_of(Stage().state, 2));
}

TEST_F(EachGuardian, curupira) {
  const double factor = figures_of("firecracker").a;
  EXPECT_EQ(fresh({"firecracker"}).play({1, 16, 31}), Scores(30 + 30, times(1, factor) + 3));
  EXPECT_EQ(fresh({"sieve", "firecracker"}).play({2}), Scores(10, times(1 + figures_of("sieve").a, factor)));
}

TEST_F(EachGuardian, boto) {
  EXPECT_EQ(stage.play({1, 6, 16}), Scores(10 + 10, 1 + 1));
  EXPECT_EQ(stage.state.marked(), cells({1, 16}));
  EXPECT_EQ(fresh({"sieve"}).play({special(2, "crystal")}), Scores(0, 1));
  EXPECT_EQ(fresh().play({1, 7}), Scores(13, 1));
}

TEST_F(EachGuardian, iara) {
  stage.marks({5, 32}).play({1, 47});
  EXPECT_EQ(stage.state.marked(), cells({2, 48}));
  stage.swap({6});
  EXPECT_EQ(stage.state.marked(), cells({2, 48}));
}

TEST_F(EachGuardian, saci) {
  const auto stray = [this](Ball ball) { return stage.state.is_stray(ball); };
  EXPECT_EQ(now.globe.count_if(stray) + now.tray.count_if(stray), 16 + a);
  stage.next_stop();
  EXPECT_EQ(now.globe.size() + now.tray.size(), 40);
}

TEST_F(EachGuardian, toucan) {
  EXPECT_EQ(fresh().play({1, 2, 3, 16}), Scores(40 + 30, 1 + 3));
  EXPECT_EQ(fresh().marks({31, 46, 61}).play({1, 2, 3, 16}), Scores(40 + 10 + 30, 1 + 1 + 3));
  // The corners are not a line.
  EXPECT_EQ(fresh().play({1, 5, 61, 65}), Scores(40 + 10 + 30, 1 + 1 + 3));
}

TEST_F(EachGuardian, tortoise) {
  for (const double target : {10.0, 100.0, 777.0, 1000.0}) {
    Stage each = fresh();
    each.state.now.target = target;
    const Outcome capped = each.play({3, 18, 48, 63});
    EXPECT_LE(capped.score, target * a / 100);
    EXPECT_GT(capped.score, target * a / 100 - capped.chips / 10 - 1);
    EXPECT_EQ(capped, Scores(capped.chips, capped.mult));
  }
  EXPECT_EQ(stage.play({3, 18, 48, 63}), Scores(40 + 60 + 30, 1 + 6 + 3));
}

TEST_F(EachGuardian, werewolf) {
  now.target = 10'000;
  stage.swap({6});
  stage.play({1});
  EXPECT_EQ(now.target, 10'000 + 100 * a);
  stage.play({2});
  EXPECT_EQ(now.target, std::floor((100 + a) * (100 + a)));
  now.score = now.target - 10;
  EXPECT_TRUE(stage.play({3}).passes);
}

TEST_F(EachGuardian, spider) {
  EXPECT_EQ(stage.play({1, 16}), Scores(20 + 10, 1 + 1));
  EXPECT_EQ(stage.play({31, 46, 61}), Scores(30, 1));
  EXPECT_EQ(stage.play({2, 3, 4, 5}), Scores(40 + 60 + 30, 1 + 6 + 3));
}

TEST_F(EachGuardian, frog) {
  EXPECT_EQ(stage.refusal(Action::swap(stage.deal(plain(from(6, a + 1))))), Refusal::too_many_balls);
  stage.swap(plain(from(6, a)));
  EXPECT_EQ(stage.play({21, 22, 23, 24}), Scores(12, 1));
}

TEST_F(EachGuardian, tamarin) {
  for (const Finish& finish : finishes()) {
    for (const Engraving& engraving : engravings()) {
      Stage each = fresh();
      EXPECT_EQ(each.engrave(1, engraving.id).play({special(1, finish.id), 16}, {special(2, finish.id)}),
                Scores(20 + 10, 1 + 1));
      EXPECT_EQ(each.state.coins, 0);
      EXPECT_EQ(each.state.now.swaps, 3);
    }
  }
  EXPECT_EQ(fresh({"sieve"}).play({2}), Scores(10, 1 + figures_of("sieve").a));
}

TEST_F(EachGuardian, boitata) {
  stage.marks({2, 3, 4, 5}).swap({6});
  EXPECT_EQ(stage.play({1}), Scores(10 + 30, 1 + 3));
  EXPECT_EQ(stage.state.marked(), 0U);
  EXPECT_EQ(stage.play({31, 32, 34, 35}), Scores(40 + 60 + 30, 1 + 6 + 3));
}

TEST_F(EachGuardian, mapinguari) {
  stage.act(Action::play(0b111));
  EXPECT_EQ(now.tray.size(), 5);
  stage.act(Action::swap(1));
  EXPECT_EQ(now.tray.size(), 8);
  stage.act(Action::play(0b1111));
  stage.act(Action::play(0b1111));
  EXPECT_EQ(now.tray.size(), 8);
}

TEST_F(EachGuardian, clockmaker) {
  const double chips = figures_of("odd_sock").a;
  const double mult = figures_of("sieve").a;
  Stage two = fresh({"sieve", "odd_sock"});
  two.swap({6});
  EXPECT_EQ(two.play({7}), Scores(3 + chips, 1 + mult));
  EXPECT_EQ(two.play({11}), Scores(3 + chips, 1));
  EXPECT_EQ(two.play({13}), Scores(3, 1));
  EXPECT_EQ(two.next_stop().play({7}), Scores(3 + chips, 1 + mult));
}

TEST_F(EachGuardian, night) {
  EXPECT_EQ(fresh({"bunting"}).play({1, 16}), Scores(20 + 10, 0));
  EXPECT_EQ(fresh().play({1, 2, 16, 31}), Scores(40 + 30 + 10, 1 + 3 + 1));
  EXPECT_EQ(fresh().play({1, 2, 3, 4}), Scores(40 + 60, 1 + 6));
  EXPECT_EQ(fresh().marks({2, 3, 4, 5}).play({1}), Scores(10 + 30, 1 + 3));
}

TEST(Guardians, TheFinalFourHoldOnlyTheTwelfthStopAndNoneComesTwiceBeforeIt) {
  std::set<int> ever;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    std::set<int> met;
    for (int room = 0; room < 8; ++room) {
      const int guardian = guardian_of_room(seed, room);
      ASSERT_EQ(guardians()[guardian].final, room == 3);
      ASSERT_LE(guardians()[guardian].first_room, room);
      ASSERT_FALSE(met.contains(guardian));
      if (room < 4) met.insert(guardian);
    }
    ever.merge(met);
  }
  EXPECT_EQ(ever.size(), guardians().size());
  EXPECT_EQ(std::ranges::count_if(guardians(), &Guardian::final), 4);
}

TEST(Guardians, OneIsShownFromTheStartOfItsRoomAndHoldsItsThirdStop) {
  Stage stage;
  int shown = none;
  for (int stop = 1; stop <= 18; ++stop) {
    if (stop % 3 == 1) shown = stage.state.guardian;
    EXPECT_EQ(stage.state.guardian, shown);
    EXPECT_EQ(stage.state.guardian_here(), stop % 3 == 0 ? shown : none);
    stage.collect();
  }
}

}  // namespace
}  // namespace qm::orbita
