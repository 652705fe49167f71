#include <gtest/gtest.h>

#include "games/farm/bots/challenges.hpp"
#include "games/farm/rules/arcade_record.hpp"
#include "support/full_sweep.hpp"

namespace qm::farm {
namespace {

TEST(ArcadePace, TheFirstHundredStagesMeetTheirAims) {
  for (int nth_try = 0; nth_try < (full_sweep() ? 5 : 1); ++nth_try) {
    int perfect = 0;
    for (int stage = 1; stage <= 100; ++stage) {
      SCOPED_TRACE(stage);
      const int good = play_stage(stage, skill::good, nth_try).stars();
      EXPECT_GE(good, 1);
      perfect += good == 3;
      EXPECT_LE(play_stage(stage, skill::idle, nth_try).stars(), stage <= 10 ? 2 : 0);
      EXPECT_TRUE(stage > 20 || play_stage(stage, skill::casual, nth_try).won());
    }
    EXPECT_GE(perfect, 50);
  }
}

TEST(ArcadePace, LaterStagesCanBeWonButNotByStandingStill) {
  std::vector<int> stages{500, 3536, 5000, 66101, ArcadeRecord::last_stage, largest_count};
  for (int stage = 101; stage <= 5000; stage += full_sweep() ? 1 : 83) stages.push_back(stage);
  for (const int stage : stages) {
    EXPECT_TRUE(play_stage(stage, skill::good).won()) << stage;
    EXPECT_FALSE(play_stage(stage, skill::idle).won()) << stage;
  }
}

TEST(DailyPace, ABetterPlayerScoresMoreOnEveryDay) {
  for (int day = 0; day < 14; ++day) {
    const Date date = Date{2027, 1, 1}.plus_days(day);
    const double casual = play_attempt(date, skill::casual).score();
    const double good = play_attempt(date, skill::good).score();
    const double idle = play_attempt(date, skill::idle).score();
    EXPECT_TRUE(good > casual && casual > idle) << date.text();
    EXPECT_GE(plan_challenge(date).medals_for(good), 2) << date.text();
    EXPECT_EQ(plan_challenge(date).medals_for(idle), 0) << date.text();
  }
}

}  // namespace
}  // namespace qm::farm
