#include <gtest/gtest.h>

#include "games/farm/bots/playthrough.hpp"
#include "games/farm/bots/scenes.hpp"
#include "support/full_sweep.hpp"

namespace qm::farm {
namespace {

int seeds_to_sweep() { return full_sweep() ? 100 : 20; }

void expect_pace(const Skill& player, int fewest_days, int most_days) {
  for (int seed = 1; seed <= seeds_to_sweep(); ++seed) {
    SCOPED_TRACE(seed);
    Story story(seed_from_text(std::to_string(seed)));
    const Pace pace = play_story(story, player);
    EXPECT_TRUE(pace.finished);
    EXPECT_GE(pace.days, fewest_days);
    EXPECT_LE(pace.days, most_days);
    EXPECT_LE(pace.longest_days_without_purchase, 2);
    EXPECT_TRUE(pace.first_day_paid);
    ASSERT_TRUE(story.replant());
    EXPECT_LT(play_story(story, player, {.until_field = first_replant_field}).days, pace.days_to_replanting);
  }
}

TEST(Pace, OfTheGoodBot) { expect_pace(skill::good, 28, 45); }
TEST(Pace, OfTheCasualBot) { expect_pace(skill::casual, 40, 80); }

TEST(Pace, EvenTheEarliestReplantingPaysOff) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Story story(seed);
    const Pace first = play_story(story, skill::good, {.until_field = first_replant_field});
    ASSERT_TRUE(story.replant());
    EXPECT_LT(play_story(story, skill::good, {.until_field = first_replant_field}).days, first.days) << seed;
  }
}

TEST(Bots, MoveNoFasterThanAHandAndReactLate) {
  for (const Skill& player : {skill::idle, skill::casual, skill::good}) {
    Day day(busiest_setup());
    Bot bot(player, 1);
    while (!day.over()) {
      day.step(bot.next(day));
      const Farmer& farmer = day.state().farmer;
      const bool reacted = day.state().tick > ticks(player.reaction);
      ASSERT_LE(distance(farmer.previous, farmer.position), reacted ? player.hand_speed / 60 + 0.4f : 0)
          << player.id;
    }
    EXPECT_EQ(day.state().summary.stomps > 0, player.id != "idle");
  }
}

// Played by the good bot up to its most crowded moment with 20 seconds still to go.
Day busiest_day() {
  constexpr double seconds_to_spare = 20;
  Day day(busiest_setup());
  Bot bot(skill::good, 1);
  Day busiest = day;
  // Plants cost more to draw than coins.
  const auto load = [](const Day& moment) {
    return 3 * moment.state().plants.size() + moment.state().coins.size();
  };
  while (day.state().stamina > seconds_to_spare && !day.over()) {
    day.step(bot.next(day));
    if (day.state().boss && load(day) > load(busiest)) busiest = day;
  }
  return busiest;
}

TEST(Scenes, TheBusiestDayIsCrowded) {
  const Day day = busiest_day();
  const DayState& state = day.state();
  EXPECT_EQ(state.setup.grid, largest_grid);
  EXPECT_TRUE(state.boss && state.scarecrow && !state.hens.empty() && !state.crows.empty() &&
              !state.ants.empty());
  EXPECT_GE(state.plants.size(), 65U);
  EXPECT_GE(state.coins.size(), 80U);
}

}  // namespace
}  // namespace qm::farm
