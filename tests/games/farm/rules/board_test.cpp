#include "games/farm/rules/staging.hpp"

namespace qm::farm {
namespace {

StagedDay stage_with(double Stats::* stat, double value) {
  DaySetup setup = bare_setup();
  setup.stats.*stat = value;
  return StagedDay(setup);
}

DaySetup harmless() { return {.seed = 1, .stats = {.damage = 0, .stamina = 100}}; }

TEST(Spawning, StartsGrowsAndStopsInProportionToTheBoard) {
  for (const auto& [grid, first, most] : {std::array{7, 14, 30}, {8, 18, 39}, {9, 23, 50}}) {
    DaySetup setup = harmless();
    setup.grid = grid;
    StagedDay stage(setup);
    EXPECT_EQ(std::ssize(stage->plants), first);
    stage.run(ticks(10), corner);
    EXPECT_EQ(std::ssize(stage->plants), first + 15);
    stage.run(ticks(20), corner);
    EXPECT_EQ(std::ssize(stage->plants), most);
  }
}

TEST(Spawning, ComesInPatches) {
  constexpr int boards = 200;
  int neighbours = 0;
  for (int seed = 0; seed < boards; ++seed) {
    const Day day({.seed = static_cast<std::uint64_t>(seed)});
    for (const Plant& a : day.state().plants)
      for (const Plant& b : day.state().plants)
        neighbours += b.plot == a.plot + 7 || (b.plot == a.plot + 1 && b.plot % 7 != 0);
  }
  const double by_chance = 84 * (14.0 / 49) * (13.0 / 48);
  EXPECT_GT(1.0 * neighbours / boards, 1.4 * by_chance);
}

TEST(Spawning, FollowsTheMixAndGoldenLuck) {
  PerPlant<int> counts;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Day day({.seed = seed, .stats = {.golden_chance = 0.1}, .mix = {{2, 1}}});
    for (const Plant& plant : day.state().plants) ++counts[plant.kind];
  }
  EXPECT_NEAR(1.0 * counts[PlantKind::golden] / counts.total(), 0.1, 0.02);
  EXPECT_NEAR(1.0 * counts[PlantKind::burr] / counts.total(), 0.3, 0.03);
}

TEST(Spawning, HealthRisesWithProgressAndNoFurther) {
  for (const auto& [progress, health] : {std::pair{0, 6.0}, {50, 8.4}, {100, 10.8}, {500, 10.8}}) {
    const Day day({.toughness = 3, .goal = 100, .progress = 1.0 * progress});
    EXPECT_DOUBLE_EQ(day.state().plants.front().health, health);
  }
}

TEST(Coins, AreDrawnInWithinTheMagnetAndLostOutsideIt) {
  StagedDay stage = stage_with(&Stats::gleaning_share, 0.25);
  stage.coin(middle + Vec2{49, 0}, 1);
  stage.coin(middle + Vec2{51, 0}, 8);
  stage.run(60, middle);
  EXPECT_EQ(stage->summary.coins, 1);
  stage.day.stop();
  EXPECT_EQ(stage->summary.coins, 3);
  EXPECT_EQ(stage->summary.coins_gleaned, 2);
  EXPECT_EQ(stage->summary.coins_lost(), 6);
}

TEST(Coins, CaughtInMidHopFollowAPlayerWhoHasMovedOn) {
  for (const bool passes_over : {true, false}) {
    StagedDay stage;
    systems::scatter_coins(stage.state(), middle, 6, 3);
    stage.run(1, passes_over ? middle : Vec2{});
    stage.run(90, Vec2{});
    EXPECT_EQ(stage->summary.coins, passes_over ? 6 : 0);
  }
}

TEST(Coins, InFlightAtDuskAreKept) {
  StagedDay stage;
  stage.coin(middle + Vec2{49, 0}, 5);
  stage.run(2, middle);
  EXPECT_EQ(stage->summary.coins, 0);
  stage.day.stop();
  EXPECT_EQ(stage->summary.coins, 5);
}

TEST(Coins, MergeOnACrowdedBoard) {
  StagedDay stage;
  systems::scatter_coins(stage.state(), middle, 500, 500);
  EXPECT_EQ(std::ssize(stage->coins), max_coins);
  stage.day.stop();
  EXPECT_EQ(stage->summary.coins_left, 500);
}

TEST(Coins, AllFlyInWhenTheGoalIsReached) {
  DaySetup setup = bare_setup();
  setup.goal = 10;
  setup.progress = 9;
  StagedDay stage(setup);
  stage.coin(corner, 100);
  stage.plant(middle, 1);
  stage.plant(middle, 1);
  stage.run(ticks(2), middle, true);
  EXPECT_EQ(stage.count(Kind::goal_reached), 1);
  EXPECT_GE(stage->summary.coins, 100);
  EXPECT_FALSE(stage.day.over());
}

TEST(Hens, WalkAndPeckAtTheirPace) {
  StagedDay stage = stage_with(&Stats::hens, 1);
  const Vec2 start = stage->hens[0].position;
  stage.plant(start + Vec2{0, -30}, 100, PlantKind::mushroom);
  const EntityId burr = stage.plant({100, 200}, 100, PlantKind::burr).id;
  stage.run(60, corner);
  EXPECT_NEAR(distance(start, stage->hens[0].position), 95, 0.01);
  stage.plant(stage->hens[0].position, 100);
  stage.run_until(Kind::hit, corner);
  EXPECT_EQ(stage.run_until(Kind::hit, corner), 54);
  for (const DayEvent& hit : stage.all(Kind::hit))
    EXPECT_TRUE(hit.id == burr && hit.amount == 1 && hit.by == Actor::hen);
}

TEST(Hens, NeverShareAPlant) {
  StagedDay stage = stage_with(&Stats::hens, 3);
  const EntityId first = stage.plant({280, 400}, 100).id;
  const EntityId second = stage.plant({500, 100}, 100).id;
  stage.run(5, corner);
  EXPECT_EQ(stage->hens[0].target, first);
  EXPECT_EQ(stage->hens[1].target, second);
  EXPECT_EQ(stage->hens[2].target, nobody);
}

TEST(Crows, FetchDistantCoins) {
  StagedDay stage = stage_with(&Stats::crows, 2);
  for (const float x : {100.f, 300.f, 500.f}) stage.coin({x, 500}, 2);
  stage.run(ticks(5), corner);
  EXPECT_EQ(stage->summary.coins, 6);
  EXPECT_EQ(stage.last(Kind::coin_collected).by, Actor::crow);
}

StagedDay ant_with_a_coin() {
  StagedDay stage;
  stage.plant({400, 400}, 2, PlantKind::anthill);
  stage.coin({200, 400}, 7);
  stage.run_until(Kind::coin_snatched, corner);
  return stage;
}

TEST(Ants, DropTheirCoinWhenStruck) {
  StagedDay stage = ant_with_a_coin();
  stage.run(1, {200, 400}, true);
  EXPECT_EQ(stage.last(Kind::coin_dropped).amount, 7);
  stage.run(40, {200, 400});
  EXPECT_EQ(stage->summary.coins, 7);
}

TEST(Ants, HoardCoinsUntilTheirHillIsPulled) {
  StagedDay stage = ant_with_a_coin();
  stage.run_until(Kind::coin_stolen, corner);
  Day left_alone = stage.day;
  left_alone.stop();
  EXPECT_EQ(left_alone.state().summary.coins_stolen, 7);
  stage.run(1, {400, 400}, true);
  EXPECT_EQ(stage.last(Kind::pulled).amount, 8 * 1.5 + 7);
}

TEST(Ants, WithNoHillCarryCoinsOffTheBoard) {
  StagedDay stage = ant_with_a_coin();
  stage->plants.clear();
  stage.run_until(Kind::coin_stolen, corner);
  EXPECT_EQ(stage.last(Kind::coin_stolen).position.y, board_size);
  EXPECT_EQ(stage->summary.coins_stolen, 7);
}

TEST(Scarecrow, GathersCoinsAndScaresAnts) {
  StagedDay stage = stage_with(&Stats::scarecrow_radius, 100);
  const Vec2 post = stage->scarecrow.value().position;
  stage.coin(post + Vec2{99, 0}, 3);
  stage.coin(post + Vec2{101, 0}, 50);
  stage.plant(post + Vec2{0, 40}, 10, PlantKind::anthill);
  stage.run(ticks(2), corner);
  EXPECT_EQ(stage->summary.coins, 3);
  EXPECT_EQ(stage.last(Kind::ant_routed).by, Actor::scarecrow);
}

TEST(Goat, ChargesThroughTheToughestRow) {
  StagedDay stage = stage_with(&Stats::goat_charges, 3);
  for (const float x : {40.f, 280.f, 520.f}) stage.plant({x, 440}, 20, PlantKind::stump);
  stage.plant({280, 360}, 1);
  stage.run_until(Kind::day_ended, corner);
  EXPECT_EQ(stage.count(Kind::goat_charged), 3);
  EXPECT_EQ(stage.count(Kind::hit), 9);
  EXPECT_EQ(stage->summary.pulled[PlantKind::stump], 3);
  EXPECT_EQ(stage->plants.size(), 1U);
}

TEST(Rain, QuickensSproutingWhileItLasts) {
  StagedDay stage({.stats = {.damage = 0, .max_plants = 49, .rain_seconds = 4}});
  stage.run_until(Kind::rain_began, corner);
  const int before = stage.count(Kind::spawned);
  EXPECT_EQ(stage.run_until(Kind::rain_ended, corner), ticks(4));
  EXPECT_EQ(stage.count(Kind::spawned) - before, 15);
}

}  // namespace
}  // namespace qm::farm
