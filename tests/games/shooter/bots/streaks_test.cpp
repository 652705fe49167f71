#include <gtest/gtest.h>

#include "games/shooter/bots/bout.hpp"
#include "games/shooter/bots/match_replay.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/rules/paths/ways.hpp"

namespace qm::shooter {
namespace {

TEST(BotsWithStreaks, CallEachKillWithThoseThatKillAndShootAtAircraft) {
  const World world(find_map("arena")->lay_out());
  const Ways ways(world);
  for (int kind = 0; kind < streak_count; ++kind) {
    MatchSetup setup{
        .world = &world, .ways = &ways, .mode = find_mode("deathmatch"), .seed = 3, .endless = true};
    for (const Seat seat : {0, 1}) setup.head_starts[seat].keep(static_cast<Streak>(kind));
    Match match(setup);
    const BoutReport report = play_bout(match, std::vector(8, Difficulty::boar), ticks(50));
    const StreakRule& rule = streak_rules()[kind];
    EXPECT_GE(report.streaks[kind].called, 2) << rule.id;
    EXPECT_EQ(report.streaks[kind].kills != ByBand{}, rule.cause != Cause::weapon) << rule.id;
    EXPECT_EQ(report.streaks[kind].hits_taken > 0, rule.health > 0) << rule.id;
    EXPECT_EQ(report.stuck_events, 0) << rule.id;
  }
}

TEST(BotsWithStreaks, AMatchThatTheyEarnedSomeInReplaysToTheSameHash) {
  const World world(find_map("yard")->lay_out());
  Match match({.world = &world, .mode = find_mode("deathmatch"), .seed = seed_from_text("streaks")});
  Journal journal;
  match.record_in(journal);
  std::vector bots(6, Difficulty::piglet);
  bots.front() = Difficulty::tusker;
  const BoutReport report = play_bout(match, bots, ticks(120));
  ASSERT_GT(report.streaks[static_cast<int>(Streak::missile)].called, 0);
  EXPECT_EQ(replay_rules.run(replay_of(match, journal, "streaks")).value().hash, match.hash());
}

}  // namespace
}  // namespace qm::shooter
