#pragma once

#include "games/shooter/net/sim/hit_ledger.hpp"
#include "games/shooter/net/venues.hpp"

// Real clients and a real room, over make-believe routes and on a make-believe clock.
namespace qm::shooter {

struct NetsimPlan {
  static constexpr double seconds_between_stalls = 5;

  int players = max_players;
  int seconds = 60;
  // In seconds; see Route::Weather.
  double round_trip = 0;
  double jitter = 0;
  double stall = 0;
  std::string_view map = "arena";
  std::string_view mode = "deathmatch";
  int first_wave = 1;
  std::uint64_t seed = 1;
};

// Totals over all the players, unless they say.
struct NetsimReport {
  std::int64_t bytes_down = 0;
  std::int64_t bytes_up = 0;
  std::int64_t most_bytes_down = 0;
  // Times that a player was not where their screen had them: with no cause, and on being hit.
  int corrections = 0;
  int knockbacks = 0;
  HitCounts hits;
  int kills = 0;
  // Summed over the ticks.
  std::int64_t creatures = 0;
  // Times that a link was given up.
  int breaks = 0;
  // The mean at the end.
  double round_trip_ms = 0;
};

NetsimReport run_netsim(const NetsimPlan& plan, const Venues& venues);

}  // namespace qm::shooter
