#include "games/farm/rules/staging.hpp"

namespace qm::farm {
namespace {

constexpr double tough = 1e6;

TEST(Strike, HitsHardestAtTheCentreAndOnlyWithinReach) {
  StagedDay stage;
  for (const float away : {0.f, 40 * sweet_spot, 40.f, 55.f, 57.f})
    stage.plant(middle + Vec2{away, 0}, tough);
  EXPECT_EQ(stage.run_until(Kind::strike, middle), 30);
  const auto hits = stage.all(Kind::hit);
  const std::array expected{1.3, 1.0, 0.8, 0.8};
  ASSERT_EQ(hits.size(), expected.size());
  for (std::size_t i = 0; i < hits.size(); ++i) EXPECT_NEAR(hits[i].amount, expected[i], 1e-6);
  EXPECT_EQ(stage.last(Kind::strike).amount, 4);
}

TEST(Strike, AndStompKeepTheirPaceBetweenTicks) {
  DaySetup setup = bare_setup();
  setup.stats.strike_interval = 0.405;
  setup.stats.stomp_cooldown = 0.322;
  StagedDay stage(setup);
  stage.run(ticks(81), middle, true);
  EXPECT_EQ(stage.count(Kind::strike), 200);
  EXPECT_EQ(stage.count(Kind::stomp), 252);
}

TEST(Stillness, HalvesTheStrikeButNotTheStomp) {
  StagedDay stage;
  stage.plant(middle, tough);
  stage.run(ticks(2), middle);
  EXPECT_NEAR(stage.last(Kind::hit).amount, 0.65, 1e-6);
  stage.run(1, middle, true);
  EXPECT_EQ(stage.last(Kind::hit).amount, 2);
}

TEST(Stillness, EndsWithAMoveButNotWithATremble) {
  StagedDay stage;
  for (int i = 0; i < ticks(2); ++i) stage.run(1, middle + Vec2{i % 2 * 5.f, 0});
  EXPECT_EQ(stage->farmer.strength, 0.5f);
  stage.run(1, middle + Vec2{30, 0});
  EXPECT_EQ(stage->farmer.strength, 1);
}

TEST(Stomp, ReachesFartherAndPaysHalfAgain) {
  StagedDay stage;
  stage.plant(middle + Vec2{69, 0}, 2, PlantKind::mushroom);
  stage.plant(middle + Vec2{71, 0}, 2);
  stage.plant(middle, 3, PlantKind::mushroom);
  stage.run(1, middle, true);
  EXPECT_EQ(stage.last(Kind::pulled).amount, 9);
  stage.run_until(Kind::pulled, middle);
  EXPECT_EQ(stage.last(Kind::pulled).amount, 6);
  EXPECT_EQ(stage->plants.size(), 1U);
  EXPECT_EQ(stage->summary.best_stomp, 1);
}

TEST(Stomp, RepeatsWhileHeldAndStopsOnRelease) {
  StagedDay stage;
  EXPECT_EQ(stage.run_until(Kind::stomp, middle, true), 1);
  EXPECT_EQ(stage.run_until(Kind::stomp, middle, true), 21);
  stage.run(20, middle, true);
  stage.run(60, middle);
  EXPECT_EQ(stage.count(Kind::stomp), 2);
}

TEST(Stomp, RemembersATapThatCameAMomentEarly) {
  for (const auto& [wait, stomps] : {std::pair{2, 1}, {14, 2}}) {
    StagedDay stage;
    stage.run(1, middle, true);
    stage.run(wait, middle);
    stage.run(1, middle, true);
    stage.run(60, middle);
    EXPECT_EQ(stage.count(Kind::stomp), stomps) << wait;
  }
}

TEST(Criticals, TripleTheDamageAsOftenAsStated) {
  DaySetup setup = bare_setup();
  setup.stats.crit_chance = 0.2;
  StagedDay stage(setup);
  for (int i = 0; i < 10; ++i) stage.plant(middle, tough);
  stage.run(ticks(40), middle, true);
  for (const DayEvent& hit : stage.all(Kind::hit)) {
    if (hit.by != Actor::stomp) continue;
    ASSERT_EQ(hit.amount, hit.critical ? 6 : 2);
  }
  EXPECT_NEAR(1.0 * stage->summary.criticals / stage.count(Kind::hit), 0.2, 0.03);
}

TEST(Firecracker, HurtsNeighboursWithoutAChain) {
  DaySetup setup = bare_setup();
  setup.stats.burst_share = 0.5;
  StagedDay stage(setup);
  for (const float away : {0.f, 80.f, 160.f}) stage.plant(middle + Vec2{away, 0}, 1);
  stage.run(1, middle, true);
  EXPECT_EQ(stage.last(Kind::pulled).by, Actor::burst);
  ASSERT_EQ(stage->plants.size(), 1U);
  EXPECT_EQ(stage->plants[0].health, 1);
  EXPECT_EQ(stage->summary.best_stomp, 2);
}

TEST(Stamina, EndsTheDayOnTheTick) {
  StagedDay stage(DaySetup{});
  EXPECT_EQ(stage.run_until(Kind::day_ended, middle), 600);
  const std::uint64_t hash = stage.day.hash();
  EXPECT_TRUE(stage.day.step(Command::at(corner, true)).empty());
  EXPECT_EQ(stage.day.hash(), hash);
}

TEST(Coffee, RewardsOnlyThePlayerUpToItsCap) {
  DaySetup setup = bare_setup();
  setup.stats = {
      .spawn_rate = 0, .max_plants = 0, .stamina = 10, .coffee_sip = 0.2, .coffee_cap = 1, .hens = 1};
  StagedDay stage(setup);
  stage.plant({280, 500}, 1);
  stage.run_until(Kind::pulled, middle);
  EXPECT_EQ(stage.count(Kind::coffee), 0);
  for (int i = 0; i < 8; ++i) stage.plant(middle, 1);
  stage.run_until(Kind::day_ended, middle, true);
  EXPECT_EQ(stage.count(Kind::coffee), 5);
  EXPECT_EQ(stage->tick, ticks(11));
}

}  // namespace
}  // namespace qm::farm
