#pragma once

#include <array>
#include <span>

#include "games/shooter/bots/crew.hpp"

// A match of bots alone, for the lab and the tests.
namespace qm::shooter {

struct RangeBand {
  std::string_view id;
  // From the killer to the victim.
  float from = 0;
};

inline constexpr std::array<RangeBand, 3> range_bands{{{"close", 0}, {"middle", 10}, {"long", 25}}};

using ByBand = std::array<int, range_bands.size()>;

struct StreakTally {
  int called = 0;
  ByBand kills{};
  int hits_taken = 0;
  int downed = 0;
  int ticks_on_station = 0;
};

struct BoutReport {
  std::array<ByBand, weapon_count> weapon_kills{};
  ByBand cup_kills{};
  std::array<StreakTally, streak_count> streaks{};
  int suicides = 0;
  int stuck_events = 0;
  // Summed over the players.
  int ticks_inside_geometry = 0;
  // Summed too: alive with nothing left for either gun.
  int ticks_dry = 0;
  int plants = 0;
  int rounds_to_attack = 0;
  int rounds_to_defence = 0;
  // Where players fell.
  std::vector<Vec3> deaths;
};

// Seats a bot for each difficulty listed, and plays until the match ends or has run for `max_ticks`.
BoutReport play_bout(Match& match, std::span<const Difficulty> bots, int max_ticks);

}  // namespace qm::shooter
