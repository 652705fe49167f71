#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "games/shooter/bots/bout.hpp"
#include "games/shooter/each_map.hpp"
#include "games/shooter/rules/paths/ways.hpp"

namespace qm::shooter {
namespace {

bool sweeping() {
  const char* const full = std::getenv("QUERMESSE_FULL");
  return full && std::string_view(full) == "1";
}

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
  const int seconds = sweeping() ? 600 : 15;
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
  if (!sweeping() && entry.id != "arena") GTEST_SKIP() << "only in the full run";
  const World world(entry.lay_out());
  const Ways ways(world);
  for (const char* id : {"domination", "bomb", "invasion"}) {
    const Mode& mode = *find_mode(id);
    if (!suits(entry, mode)) continue;
    SCOPED_TRACE(id);
    Match match({.world = &world, .ways = &ways, .mode = &mode, .seed = 1});
    const BoutReport report =
        play_bout(match, std::vector(max_players, Difficulty::boar), sweeping() ? ticks(900) : ticks(240));
    EXPECT_EQ(report.stuck_events, 0);
    EXPECT_EQ(report.ticks_inside_geometry, 0);
    EXPECT_GT(match.state().objectives, 0);
  }
}

TEST(Bouts, AreWonByTheHigherOfEachTwoDifficulties) {
  const int seconds = sweeping() ? 600 : 40;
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
