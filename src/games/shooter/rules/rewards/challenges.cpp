#include "games/shooter/rules/rewards/challenges.hpp"

#include <algorithm>
#include <vector>

#include "core/random.hpp"
#include "games/shooter/rules/rewards/earnings.hpp"

namespace qm::shooter {
namespace {

using enum Deed;
using enum Tier;

constexpr std::array prizes{30, 60, 120};

// clang-format off
constexpr Challenge bank[] = {
    {"play_two", easy, matches, 2},
    {"pigs_15", easy, kills, 15},
    {"heads_3", easy, head_kills, 3},
    {"automatic_10", easy, automatic_kills, 10},
    {"shotgun_5", easy, shotgun_kills, 5},
    {"precision_4", easy, precision_kills, 4},
    {"explosive_4", easy, explosive_kills, 4},
    {"sidearm_3", easy, sidearm_kills, 3},
    {"blade_2", easy, blade_kills, 2},
    {"cup_1", easy, cup_kills, 1},
    {"bacon_5", easy, bacon, 5},
    {"streak_1", easy, streaks_called, 1},
    {"deathmatch_10", easy, kills, 10, "deathmatch"},
    {"domination_played", easy, matches, 1, "domination"},
    {"zones_2", easy, zones, 2, "domination"},
    {"bomb_played", easy, matches, 1, "bomb"},
    {"rounds_2", easy, rounds_won, 2, "bomb"},
    {"zombies_50", easy, zombie_kills, 50, "invasion"},
    {"waves_3", easy, waves, 3, "invasion"},
    {"powers_2", easy, powers, 2, "invasion"},
    {"play_five", medium, matches, 5},
    {"win_two", medium, wins, 2},
    {"pigs_40", medium, kills, 40},
    {"heads_10", medium, head_kills, 10},
    {"shotgun_15", medium, shotgun_kills, 15},
    {"precision_12", medium, precision_kills, 12},
    {"special_10", medium, special_kills, 10},
    {"sidearm_8", medium, sidearm_kills, 8},
    {"blade_6", medium, blade_kills, 6},
    {"cup_4", medium, cup_kills, 4},
    {"bacon_15", medium, bacon, 15},
    {"streaks_4", medium, streaks_called, 4},
    {"deathmatch_spree", medium, kills, 15, "deathmatch", true},
    {"domination_won", medium, wins, 1, "domination"},
    {"zones_6", medium, zones, 6, "domination"},
    {"plants_2", medium, plants, 2, "bomb"},
    {"defusal_1", medium, defusals, 1, "bomb"},
    {"zombie_heads_40", medium, zombie_head_kills, 40, "invasion"},
    {"boss_1", medium, bosses, 1, "invasion"},
    {"waves_8", medium, waves, 8, "invasion"},
    {"win_four", hard, wins, 4},
    {"pigs_90", hard, kills, 90},
    {"heads_25", hard, head_kills, 25},
    {"heads_spree", hard, head_kills, 10, "", true},
    {"automatic_60", hard, automatic_kills, 60},
    {"precision_30", hard, precision_kills, 30},
    {"explosive_30", hard, explosive_kills, 30},
    {"blade_15", hard, blade_kills, 15},
    {"backstabs_5", hard, backstabs, 5},
    {"streaks_10", hard, streaks_called, 10},
    {"aircraft_1", hard, aircraft_downed, 1},
    {"deathmatch_won", hard, wins, 3, "deathmatch"},
    {"domination_spree", hard, kills, 25, "domination", true},
    {"zones_14", hard, zones, 14, "domination"},
    {"bomb_won", hard, wins, 2, "bomb"},
    {"rounds_12", hard, rounds_won, 12, "bomb"},
    {"defusals_3", hard, defusals, 3, "bomb"},
    {"zombies_500", hard, zombie_kills, 500, "invasion"},
    {"bosses_3", hard, bosses, 3, "invasion"},
    {"waves_in_a_row", hard, waves, 12, "invasion", true},
};
// clang-format on

const Challenge* drawn(Tier tier, Date date) {
  std::vector<const Challenge*> pile;
  for (const Challenge& challenge : bank)
    if (challenge.tier == tier) pile.push_back(&challenge);
  const int day = date.days() - Date{1, 1, 1}.days();
  const int size = static_cast<int>(pile.size());
  Random::named(derive_seed(0, "challenges", day / size), tier_ids[std::to_underlying(tier)]).shuffle(pile);
  return pile[day % size];
}

}  // namespace

int Challenge::prize() const { return prizes[std::to_underlying(tier)]; }

int Challenge::progress_after(int progress, const Deeds& deeds, const Mode& played) const {
  if (!is_rewarded(played) || (!mode.empty() && mode != played.id)) return progress;
  return std::min(goal, in_one_match ? std::max(progress, deeds[deed]) : progress + deeds[deed]);
}

Json Challenge::to_json() const {
  return Json::object({{"id", id},
                       {"tier", tier_ids[std::to_underlying(tier)]},
                       {"deed", deed_ids[std::to_underlying(deed)]},
                       {"goal", goal},
                       {"mode", mode.empty() ? Json() : Json(mode)},
                       {"in_one_match", in_one_match},
                       {"prize", prize()}});
}

std::span<const Challenge> challenges() { return bank; }

const Challenge* find_challenge(std::string_view id) {
  const auto* found = std::ranges::find(bank, id, &Challenge::id);
  return found == std::end(bank) ? nullptr : found;
}

std::array<const Challenge*, tier_ids.size()> challenges_of(Date date) {
  return {drawn(easy, date), drawn(medium, date), drawn(hard, date)};
}

}  // namespace qm::shooter
