#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/shooter/rules/units.hpp"

namespace qm::shooter {

class Match;

// What ranks, earnings and challenges count. Kills are of pigs, unless they say zombie.
enum class Deed : std::uint8_t {
  matches,
  wins,
  deaths,
  kills,
  // Those of the kills that were not of bots.
  person_kills,
  head_kills,
  // In the order of the weapons' families.
  automatic_kills,
  shotgun_kills,
  precision_kills,
  explosive_kills,
  special_kills,
  sidearm_kills,
  blade_kills,
  cup_kills,
  backstabs,
  streaks_called,
  aircraft_downed,
  bacon,
  zones,
  plants,
  defusals,
  rounds_won,
  zombie_kills,
  zombie_head_kills,
  waves,
  bosses,
  powers,
};
inline constexpr auto deed_ids = std::to_array<std::string_view>({"matches",         "wins",
                                                                  "deaths",          "kills",
                                                                  "person_kills",    "head_kills",
                                                                  "automatic_kills", "shotgun_kills",
                                                                  "precision_kills", "explosive_kills",
                                                                  "special_kills",   "sidearm_kills",
                                                                  "blade_kills",     "cup_kills",
                                                                  "backstabs",       "streaks_called",
                                                                  "aircraft_downed", "bacon",
                                                                  "zones",           "plants",
                                                                  "defusals",        "rounds_won",
                                                                  "zombie_kills",    "zombie_head_kills",
                                                                  "waves",           "bosses",
                                                                  "powers"});
static_assert(deed_ids.size() == static_cast<std::size_t>(Deed::powers) + 1);

struct Deeds {
  std::array<int, deed_ids.size()> counts{};

  int& operator[](Deed deed) { return counts[static_cast<std::size_t>(deed)]; }
  int operator[](Deed deed) const { return counts[static_cast<std::size_t>(deed)]; }
  bool operator==(const Deeds&) const = default;
};

// Counts one player's deeds, from their joining a match.
class Witness {
 public:
  // Whoever joins late must have played this long for the match, and a win, to be theirs.
  static constexpr int ticks_to_count = ticks(30);

  Witness(const Match& match, Seat seat);

  // Call it once for each batch of the match's events.
  void watch(const Match& match, const std::array<bool, max_players>& are_people);
  const Deeds& deeds() const { return deeds_; }

 private:
  Seat seat_;
  int joined_at_;
  int objectives_ = 0;
  // Nobody wins against nobody.
  bool opposed_ = false;
  Deeds deeds_;
};

}  // namespace qm::shooter
