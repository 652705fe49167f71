#include "games/farm/rules/staging.hpp"

namespace qm::farm {
namespace {

StagedDay infested(InfestationPlan plan, int grid = usual_grid) {
  DaySetup setup = bare_setup();
  setup.stats.strike_interval = 1000;
  setup.toughness = 2;
  setup.grid = grid;
  plan.start_tick = ticks(3);
  setup.infestation = plan;
  StagedDay stage(setup);
  EXPECT_EQ(stage.run_until(Kind::infestation_warning, corner), ticks(1));
  EXPECT_EQ(stage.run_until(Kind::infestation_began, corner), ticks(2));
  return stage;
}

StagedDay kings_day() {
  return infested({.kind = PlantKind::toadstool, .health_factor = 2, .seeds = 5, .rounds = 3, .king = true},
                  largest_grid);
}

void pull_all(StagedDay& stage, Plant::Role role) {
  for (Plant& plant : stage->plants)
    if (plant.role == role) systems::hurt(stage.state(), plant, {.by = Actor::strike, .damage = 1e9});
  stage.run(1, corner);
}

TEST(Infestation, BringsABossAndFourteenPlantsAndThenFiveASecond) {
  StagedDay stage = infested({.kind = PlantKind::burr});
  EXPECT_EQ(stage->boss->position, middle);
  EXPECT_EQ(stage->boss->health, (40 + 4 * 6) * 2);
  EXPECT_EQ(stage->plants.size(), 14U);
  stage.run(ticks(3), corner);
  EXPECT_EQ(stage->plants.size(), 29U);
  stage.run(ticks(10), corner);
  EXPECT_EQ(stage->plants.size(), 44U);
  for (const Plant& plant : stage->plants) EXPECT_TRUE(plant.kind == PlantKind::burr && plant.plot != 24);
}

TEST(Infestation, GrowsWithTheBoard) {
  StagedDay stage = infested({}, largest_grid);
  stage.run(ticks(6), corner);
  EXPECT_EQ(stage->plants.size(), 23U + 50U);
}

TEST(Infestation, CrowdsWildPlantsOutOfAFullBoard) {
  StagedDay stage({.stats = {.damage = 0, .spawn_rate = 100, .max_plants = 49},
                   .infestation = InfestationPlan{.start_tick = 60}});
  stage.run(ticks(7), corner);
  EXPECT_EQ(stage->plague.born, 44);
  EXPECT_EQ(stage->plants.size(), 48U);
  EXPECT_EQ(stage->summary.pulled.total(), 0);
}

TEST(Infestation, ClearingThePlagueTakesHalfTheBossesHealth) {
  StagedDay stage = infested({});
  pull_all(stage, Plant::Role::plague);
  EXPECT_NEAR(stage->boss->health / stage->boss->max_health, 1 - 0.5 * 14 / 44, 1e-9);
  stage.run(ticks(6), corner);
  pull_all(stage, Plant::Role::plague);
  EXPECT_NEAR(stage->boss->health / stage->boss->max_health, 0.5, 1e-9);
}

TEST(Infestation, ABossPaysTwentyFivePlantsAndItsSeeds) {
  StagedDay stage = infested({.kind = PlantKind::burr, .seeds = 2});
  systems::hurt_boss(stage.state(), {.by = Actor::strike, .damage = 1e9});
  EXPECT_FALSE(stage->boss);
  stage.day.stop();
  EXPECT_DOUBLE_EQ(stage->summary.coins_left, 75);
  EXPECT_EQ(stage->summary.seeds, 2);
  EXPECT_EQ(stage->summary.boss, DaySummary::BossResult::defeated);
}

TEST(Infestation, OnlyThePlayerHurtsABoss) {
  DaySetup setup = bare_setup();
  setup.stats.hens = 6;
  setup.stats.goat_charges = 6;
  setup.infestation = InfestationPlan{};
  StagedDay stage(setup);
  stage.run_until(Kind::day_ended, corner);
  ASSERT_GT(stage.count(Kind::boss_hit), 0);
  for (const DayEvent& hit : stage.all(Kind::boss_hit)) EXPECT_EQ(hit.by, Actor::plague);
  EXPECT_EQ(stage->summary.boss, DaySummary::BossResult::escaped);
}

TEST(King, FightsThreeRoundsHoweverHardHeIsHit) {
  StagedDay stage = kings_day();
  const double full = (40 + 12 * 6) * 2 * 2;
  EXPECT_EQ(stage->boss->health, full);
  const auto smite = [&] { systems::hurt_boss(stage.state(), {.by = Actor::strike, .damage = 1e9}); };
  for (const int thirds : {2, 1}) {
    smite();
    stage.run_until(Kind::boss_landed, corner);
    EXPECT_EQ(stage->boss->guards, 8);
    smite();
    EXPECT_DOUBLE_EQ(stage->boss->health, full * thirds / 3);
    pull_all(stage, Plant::Role::guard);
    EXPECT_FALSE(stage->boss->shielded());
  }
  smite();
  EXPECT_EQ(stage.run_until(Kind::day_ended, corner), ticks(3));
  EXPECT_EQ(stage->summary.seeds, 5);
  EXPECT_EQ(stage->summary.coins_lost(), 0);
}

TEST(King, SuffersThePlaguesLossOnceHisShieldFalls) {
  StagedDay stage = kings_day();
  systems::hurt_boss(stage.state(), {.damage = 1e9});
  stage.run(ticks(6), corner);
  const double before = stage->boss->health;
  pull_all(stage, Plant::Role::plague);
  EXPECT_EQ(stage->boss->health, before);
  for (int round = 0; round < 2; ++round) {
    pull_all(stage, Plant::Role::guard);
    stage.run(ticks(1), corner);
  }
  EXPECT_NEAR(before - stage->boss->health, stage->boss->max_health / 2, 1e-6);
}

TEST(DayPlan, TheFirstInfestationComesOnDayThreeToSix) {
  std::array<int, 8> first_days{};
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    StoryState story{.seed = seed};
    while (!plan_day(story).infestation) ++story.days;
    ++first_days.at(story.days + 1);
  }
  EXPECT_EQ(first_days[3] + first_days[4] + first_days[5] + first_days[6], 100);
  EXPECT_GT(std::min(first_days[3], first_days[6]), 10);
}

TEST(DayPlan, LaterOnesFollowTheChanceAndHalfAreLargeFromTheThirdField) {
  for (const auto& [field, chance, large_share] : {std::tuple{1, 0.34, 0.0}, {2, 0.38, 0.5}}) {
    StoryState story{.place = {.field = field}, .lifetime = {.infestations = 1}};
    double infestations = 0;
    double large = 0;
    for (; story.days < 3000; ++story.days) {
      const DaySetup setup = plan_day(story);
      if (!setup.infestation) continue;
      const bool is_large = setup.grid == large_grid;
      ++infestations;
      large += is_large;
      ASSERT_EQ(setup.infestation->health_factor, is_large ? 1.4 : 1);
      ASSERT_EQ(setup.infestation->seeds, is_large ? 2 : 1);
      ASSERT_LE(setup.infestation->start_tick + ticks(6), ticks(setup.stats.stamina));
    }
    EXPECT_NEAR(infestations / story.days, chance, 0.03);
    EXPECT_NEAR(large / infestations, large_share, 0.05);
  }
}

}  // namespace
}  // namespace qm::farm
