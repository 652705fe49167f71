#include "games/shooter/rules/rewards/earnings.hpp"

#include <algorithm>

namespace qm::shooter {
namespace {

constexpr int for_person = 2;
constexpr int for_bot_or_zombie = 1;
constexpr int for_finishing = 10;
constexpr int for_win = 15;
constexpr int for_wave = 3;
constexpr int for_beating_horde = 25;

}  // namespace

int coins_for(const Deeds& deeds, const Mode& mode) {
  if (!is_rewarded(mode)) return 0;
  const int people = deeds[Deed::person_kills];
  return people * for_person + (ranked_kills(deeds) - people) * for_bot_or_zombie +
         deeds[Deed::matches] * for_finishing + deeds[Deed::waves] * for_wave +
         deeds[Deed::wins] * (mode.lineup == Lineup::all_together ? for_beating_horde : for_win);
}

int within_caps(int coins, int from_match, int from_day) {
  return std::max(0, std::min({coins, most_coins_a_match - from_match, most_coins_a_day - from_day}));
}

}  // namespace qm::shooter
