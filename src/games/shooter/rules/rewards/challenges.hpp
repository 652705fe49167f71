#pragma once

#include <span>

#include "core/date.hpp"
#include "core/json.hpp"
#include "games/shooter/rules/rewards/deeds.hpp"

namespace qm::shooter {

struct Mode;

enum class Tier : std::uint8_t { easy, medium, hard };
inline constexpr std::array<std::string_view, 3> tier_ids{"easy", "medium", "hard"};

// So many of one deed in a day.
struct Challenge {
  // Progress is stored under it.
  std::string_view id;
  Tier tier = Tier::easy;
  Deed deed = Deed::kills;
  int goal = 0;
  // Empty for any that is rewarded.
  std::string_view mode;
  // The day's best match counts, and not their sum.
  bool in_one_match = false;

  // In Docoins, outside the caps.
  int prize() const;
  // It stops at the goal.
  int progress_after(int progress, const Deeds& deeds, const Mode& played) const;
  Json to_json() const;
};

std::span<const Challenge> challenges();
// Null if there is none.
const Challenge* find_challenge(std::string_view id);
// By tier. Each tier goes through all of its own, in a new order each time round.
std::array<const Challenge*, tier_ids.size()> challenges_of(Date date);

}  // namespace qm::shooter
