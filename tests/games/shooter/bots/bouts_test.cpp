#include <gtest/gtest.h>

#include <set>

#include "games/shooter/bots/bout.hpp"
#include "games/shooter/each_map.hpp"
#include "games/shooter/rules/paths/ways.hpp"
#include "support/full_sweep.hpp"

namespace qm::shooter {
namespace {

Match endless_match(const Ways& ways, int seconds, std::uint64_t seed) {
  return Match({.world = &ways.world(),
                .ways = &ways,
                .mode = find_mode("deathmatch"),
                .seconds = seconds,
                .seed = seed,
                .endless = true});
}

ON_EACH_MAP(BoutsOn);

TEST_P(BoutsOn, HaveNobodyStuckOrInsideGeometry) {
  const int seconds = longest_sweep() ? 600 : full_sweep() ? 60 : 15;
  const World world(entry.lay_out());
  const Ways ways(world);
  int kills = 0;
  for (std::size_t level = 0; level < difficulty_ids.size(); ++level) {
    SCOPED_TRACE(difficulty_ids[level]);
    Match match = endless_match(ways, seconds, level);
    const BoutReport report = play_bout(match, std::vector(max_players, static_cast<Difficulty>(level)),
                                        seconds * ticks_per_second);
    EXPECT_EQ(report.stuck_events, 0);
    EXPECT_EQ(report.ticks_inside_geometry, 0);
    kills += std::ssize(report.deaths);
  }
  EXPECT_GT(kills, 0);
}

TEST_P(BoutsOn, GetEachModesObjectivesDone) {
  if (!full_sweep() && entry.id != "arena") GTEST_SKIP() << "only in the full run";
  const World world(entry.lay_out());
  const Ways ways(world);
  for (const char* id : {"domination", "bomb", "invasion"}) {
    const Mode& mode = *find_mode(id);
    if (!suits(entry, mode)) continue;
    SCOPED_TRACE(id);
    Match match({.world = &world, .ways = &ways, .mode = &mode, .seed = 1});
    const BoutReport report = play_bout(match, std::vector(max_players, Difficulty::boar),
                                        longest_sweep() ? ticks(900) : ticks(240));
    EXPECT_EQ(report.stuck_events, 0);
    EXPECT_EQ(report.ticks_inside_geometry, 0);
    EXPECT_GT(match.state().objectives, 0);
  }
}

TEST_P(BoutsOn, GiveBothSidesRoundsOfBomb) {
  const Mode& mode = *find_mode("bomb");
  if (!longest_sweep() || !suits(entry, mode)) GTEST_SKIP() << "only in the full run, on maps with sites";
  const World world(entry.lay_out());
  const Ways ways(world);
  int to_attack = 0;
  int to_defence = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Match match({.world = &world, .ways = &ways, .mode = &mode, .seed = seed});
    const BoutReport report = play_bout(match, std::vector(max_players, Difficulty::boar), ticks(4200));
    EXPECT_TRUE(match.state().ended);
    EXPECT_EQ(report.stuck_events, 0);
    to_attack += report.rounds_to_attack;
    to_defence += report.rounds_to_defence;
  }
  EXPECT_GT(to_attack, 0);
  EXPECT_GT(to_defence, 0);
}

// The wave in which four bots fall, which is 21 if they win.
int last_wave_of(const Ways& ways, Difficulty difficulty, std::uint64_t seed) {
  Match match({.world = &ways.world(),
               .ways = &ways,
               .mode = find_mode("invasion"),
               .seed = seed,
               .difficulty = difficulty});
  const BoutReport report = play_bout(match, std::vector(4, difficulty), ticks(4200));
  EXPECT_TRUE(match.state().ended);
  EXPECT_EQ(report.stuck_events, 0);
  EXPECT_EQ(report.ticks_dry, 0);
  return match.state().objectives + 1;
}

TEST_P(BoutsOn, TakeFourTuskersToWaveTenWithoutRunningDryAndNoPigletsToTheEnd) {
  if (!longest_sweep() || !suits(entry, *find_mode("invasion")))
    GTEST_SKIP() << "only in the full run, on Invasion's maps";
  const World world(entry.lay_out());
  const Ways ways(world);
  std::array<int, 5> waves{};
  for (std::uint64_t seed = 1; int& wave : waves) wave = last_wave_of(ways, Difficulty::tusker, seed++);
  std::ranges::sort(waves);
  // Usually on the two maps that were made for it, and at best on the rest.
  EXPECT_GE(entry.id == "rodizio" || entry.id == "haunted" ? waves[2] : waves.back(), 10);
  EXPECT_LT(last_wave_of(ways, Difficulty::piglet, 1), waves.front());
}

TEST(Bouts, AreWonByTheHigherOfEachTwoDifficulties) {
  const int seconds = longest_sweep() ? 600 : 40;
  std::array<std::array<int, 2>, difficulty_ids.size() - 1> kills{};
  for (const MapEntry* entry : maps_for(*find_mode("deathmatch"))) {
    const World world(entry->lay_out());
    const Ways ways(world);
    for (std::size_t lower = 0; lower < kills.size(); ++lower) {
      std::array<Difficulty, max_players> bots{};
      for (Seat seat = 0; seat < max_players; ++seat) bots[seat] = static_cast<Difficulty>(lower + seat % 2);
      Match match = endless_match(ways, seconds, 1);
      play_bout(match, bots, seconds * ticks_per_second);
      for (Seat seat = 0; seat < max_players; ++seat)
        kills[lower][seat % 2] += match.state().players[seat].score.kills;
    }
  }
  for (const auto& [lower, higher] : kills) EXPECT_GT(higher, lower);
}

TEST(Bouts, UseEverythingThatAPlayerCan) {
  const World world(maps().front().lay_out());
  const Ways ways(world);
  Match match = endless_match(ways, 300, 1);
  Crew crew(match);
  while (crew.add(Difficulty::boar)) continue;
  std::set<EventKind> kinds;
  std::set<Cause> thrown;
  std::set<Slot> slots;
  bool upstairs = false;
  while (!match.state().ended) {
    crew.act();
    match.step();
    crew.listen();
    for (const Event& event : match.events()) {
      kinds.insert(event.kind);
      if (event.kind == EventKind::threw) thrown.insert(event.cause);
      if (event.kind == EventKind::fired || event.kind == EventKind::swung)
        slots.insert(weapon(event.weapon).slot);
    }
    match.clear_events();
    const Body& body = match.state().players.front().fighter.body;
    upstairs = upstairs || (body.grounded && body.position.y > 2.9f);
  }
  using enum EventKind;
  for (const EventKind kind : {jumped, began_reload, began_draw, picked_up, ate_bacon})
    EXPECT_TRUE(kinds.contains(kind)) << static_cast<int>(kind);
  EXPECT_EQ(thrown, (std::set{Cause::cup, Cause::smoke, Cause::stake}));
  EXPECT_EQ(std::ssize(slots), slot_count);
  EXPECT_TRUE(upstairs);
}

}  // namespace
}  // namespace qm::shooter
