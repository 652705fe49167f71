#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "games/farm/bots/challenges.hpp"
#include "games/farm/rules/arcade_record.hpp"

namespace qm::farm {
namespace {

double ratio(int stage) { return stage_toughness(stage) / stage_equipment(stage).damage; }

TEST(Stage, DamageAndHealthGrowAsTheBriefSays) {
  for (int stage = 1; stage <= 80; ++stage) {
    EXPECT_NEAR(plan_stage(stage).setup.stats.damage, 1 + 0.12 * (stage - 1), 1e-9);
    EXPECT_NEAR(plan_stage(stage).setup.toughness / std::pow(1.045, stage - 1), 1, 1e-9);
  }
  EXPECT_NEAR(ratio(15), 0.7, 0.02);
  EXPECT_NEAR(ratio(41), 1, 0.02);
  EXPECT_NEAR(ratio(80), 3, 0.1);
}

TEST(Stage, FromEightyOnHealthKeepsPaceWithDamage) {
  for (const int stage : {81, 500, 5000, largest_count}) {
    EXPECT_NEAR(stage_equipment(stage).damage / (1 + 0.12 * (stage - 1)), 1, 1e-9);
    EXPECT_NEAR(ratio(stage), ratio(80), 1e-9);
    EXPECT_FALSE(plan_stage(stage).twists.empty());
  }
}

TEST(Stage, EveryTenthIsABossOnTheLargestBoardWithFourSecondsMore) {
  for (int number = 1; number <= 300; ++number) {
    const Stage stage = plan_stage(number);
    const bool boss = number % 10 == 0;
    EXPECT_EQ(stage.mission.kind == Mission::Kind::boss, boss);
    EXPECT_EQ(stage.setup.infestation.has_value(), boss);
    EXPECT_EQ(stage.setup.grid, boss ? 9 : 7);
    EXPECT_EQ(stage.setup.stats.stamina - stage_equipment(number).stamina, boss ? 4 : 0);
  }
}

TEST(Stage, EachFieldHasEveryKindOfMissionAndTheFirstFiveAreTheStorys) {
  for (int field = 0; field < 30; ++field) {
    std::set<Mission::Kind> kinds;
    for (int number = field * 10 + 1; number <= field * 10 + 10; ++number)
      kinds.insert(plan_stage(number).mission.kind);
    EXPECT_EQ(kinds.size(), 4U);
    if (field < 5) {
      EXPECT_EQ(plan_stage(field * 10 + 1).field.biome, field);
    }
  }
}

TEST(Stage, ATwistIsFirstMetAloneAndOnlyWhereItMatters) {
  std::set<const Twist*> met;
  for (int number = 1; number <= 1000; ++number) {
    const Stage stage = plan_stage(number);
    EXPECT_LE(stage.twists.size(), 3U);
    EXPECT_EQ(std::set(stage.twists.begin(), stage.twists.end()).size(), stage.twists.size());
    for (const Twist* twist : stage.twists) {
      EXPECT_EQ(met.insert(twist).second, number == twist->debut) << twist->id;
      EXPECT_TRUE(number != twist->debut || stage.twists.size() == 1);
      EXPECT_TRUE(!twist->only_for_coins || stage.mission.kind == Mission::Kind::coins) << number;
    }
  }
  EXPECT_EQ(met.size(), all_twists().size());
}

TEST(StageRun, StarsFollowTheStaminaLeft) {
  StageRun run(19);
  const double whole = run.stage().setup.stats.stamina;
  for (; !run.over(); run.step(Command::at({0, 0}))) {
    const double left = run.day().state().stamina;
    const double share = left / whole + 1e-9;
    ASSERT_EQ(run.stars(), share >= 0.45 ? 3 : share >= 0.2 ? 2 : 1) << left;
    ASSERT_NEAR(run.seconds_to_lose_star(), left - whole * star_percents[run.stars() - 1] / 100,
                tick_seconds);
  }
  EXPECT_FALSE(run.won());
  EXPECT_EQ(run.stars(), 0);
}

TEST(StageRun, EndsOnTheTickThatMeetsItsMissionAndKeepsThatTicksEvents) {
  for (const int number : {1, 2, 3, 10}) {
    StageRun run(number);
    const Mission mission = run.stage().mission;
    Bot bot(skill::good, 1, mission);
    std::size_t last_events = 0;
    while (!run.over()) {
      ASSERT_FALSE(run.won());
      last_events = run.step(bot.next(run.day())).size();
    }
    const DaySummary& summary = run.day().state().summary;
    EXPECT_TRUE(run.won() && run.stars() == 3 && last_events > 0);
    EXPECT_GT(run.day().state().stamina, 0);
    const double counted = number == 1   ? summary.pulled.total()
                           : number == 2 ? summary.pulled[mission.plant]
                           : number == 3 ? summary.coins + 1e-6
                                         : summary.boss == DaySummary::BossResult::defeated;
    EXPECT_GE(counted, mission.target) << number;
    EXPECT_EQ(summary.seeds, 0);
    const std::uint64_t hash = run.day().hash();
    EXPECT_TRUE(run.step({}).empty() && run.day().hash() == hash);
  }
}

TEST(StageRun, ABossLeapsOutOfReachBetweenItsRoundsAndPostsNoGuards) {
  for (int number = 10; number <= 200; number += 10) {
    StageRun run(number);
    Bot bot(skill::good, 1, run.stage().mission);
    int leaps = 0;
    while (!run.over()) {
      for (const DayEvent& event : run.step(bot.next(run.day()))) {
        if (event.kind != DayEvent::Kind::boss_leapt) continue;
        ++leaps;
        const Boss& boss = *run.day().state().boss;
        EXPECT_GT(distance(event.position, boss.landing),
                  run.stage().setup.stats.stomp_radius() + boss.radius);
      }
      ASSERT_EQ(std::ranges::count(run.day().state().plants, Plant::Role::guard, &Plant::role), 0);
    }
    EXPECT_TRUE(run.won() && leaps >= 1 && leaps == run.stage().setup.infestation->rounds - 1) << number;
  }
}

TEST(ArcadeRecord, OpensStagesOneByOneAndKeepsTheBestStars) {
  ArcadeRecord record;
  EXPECT_FALSE(record.note(StageRun(1)));
  EXPECT_FALSE(record.note(play_stage(1, skill::idle)));
  EXPECT_FALSE(record.note(play_stage(2, skill::good)));
  EXPECT_EQ(record.frontier(), 1);
  for (int stage = 1; stage <= 17; ++stage) EXPECT_TRUE(record.note(play_stage(stage, skill::good)));

  const StageRun slow = play_stage(18, skill::casual);
  ASSERT_TRUE(slow.stars() == 1 || slow.stars() == 2);
  EXPECT_TRUE(record.note(slow));
  EXPECT_EQ(record.frontier(), 19);
  EXPECT_TRUE(record.note(play_stage(18, skill::good)));
  EXPECT_FALSE(record.note(slow));
  EXPECT_EQ(record.stars(18), 3);
  EXPECT_EQ(record.best_ticks(18), play_stage(18, skill::good).day().state().tick);
  EXPECT_EQ(record.total_stars(), 18 * 3);
  EXPECT_EQ(record.stars_in_field(1), 8 * 3);
}

}  // namespace
}  // namespace qm::farm
