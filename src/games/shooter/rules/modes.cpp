#include "games/shooter/rules/modes.hpp"

#include <algorithm>
#include <array>
#include "games/shooter/rules/referees/referee.hpp"

namespace qm::shooter {
namespace {

// clang-format off
constexpr std::array table{
    Mode{.id = "deathmatch", .make_referee = referee_deathmatch, .usual_seconds = 300, .kills_to_win = 20},
    Mode{.id = "domination", .make_referee = referee_domination, .lineup = Lineup::two_teams,
         .usual_seconds = 420, .objective_worth = 2, .lists_objectives = true},
    Mode{.id = "bomb", .make_referee = referee_bomb, .lineup = Lineup::two_teams, .ground = Ground::sites,
         .usual_map = "rodizio", .objective_worth = 2, .lists_objectives = true,
         .arming = Arming::in_intermissions, .gear = Gear::bomb},
    Mode{.id = "invasion", .make_referee = referee_invasion, .lineup = Lineup::all_together,
         .ground = Ground::siege, .usual_map = "rodizio", .arming = Arming::in_intermissions, .gear = Gear::powers,
         .boxes = {.wait_ticks = ticks(6), .reserve = 1.5f, .rounds = 2, .fill_magazine = true, .at_spawns = true},
         .collateral = Collateral{7, 0.82f}, .own_blasts_hurt = false, .has_streaks = false, .has_dances = false,
         .solo_offline = true},
    Mode{.id = "training", .make_referee = referee_training, .ground = Ground::range, .usual_map = "range",
         .lists_objectives = true, .respawn_ticks = ticks(2), .arming = Arming::at_any_time, .has_dances = false,
         .has_bots = false, .practice = true, .respawns_unasked = true},
    Mode{.id = "explore", .make_referee = referee_deathmatch, .respawn_ticks = ticks(1),
         .arming = Arming::at_any_time, .has_streaks = false, .has_bots = false, .online = false,
         .practice = true, .respawns_unasked = true},
};
// clang-format on

}  // namespace

std::span<const Mode> modes() { return table; }

const Mode* find_mode(std::string_view id) {
  const auto found = std::ranges::find(table, id, &Mode::id);
  return found == table.end() ? nullptr : &*found;
}

std::vector<PickupSpot> pickups_for(const Mode& mode, const Map& map) {
  std::vector<PickupSpot> spots = map.pickups;
  for (const Spawn& spawn : map.spawns)
    if (mode.boxes.at_spawns && spots.size() < Map::max_pickups)
      spots.push_back({PickupKind::ammo, spawn.at});
  return spots;
}

}  // namespace qm::shooter
