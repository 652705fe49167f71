#pragma once

#include "games/shooter/rules/modes.hpp"
#include "games/shooter/rules/rewards/deeds.hpp"

namespace qm::shooter {

// In Docoins.
inline constexpr int opening_balance = 500;
inline constexpr int most_coins_a_match = 80;
inline constexpr int most_coins_a_day = 400;

// Whether playing it online is ranked, and pays.
inline bool is_rewarded(const Mode& mode) { return mode.online && !mode.practice; }

// Before the caps.
int coins_for(const Deeds& deeds, const Mode& mode);
// What may still be paid of them, to someone who has had so much from this match and from today's matches.
int within_caps(int coins, int from_match, int from_day);

// For the ranking, where the horde's dead count too.
inline int ranked_kills(const Deeds& deeds) { return deeds[Deed::kills] + deeds[Deed::zombie_kills]; }

}  // namespace qm::shooter
