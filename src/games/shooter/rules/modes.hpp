#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "games/shooter/rules/map.hpp"
#include "games/shooter/rules/teams.hpp"
#include "games/shooter/rules/weapons.hpp"

namespace qm::shooter {

class Levers;
class Referee;

enum class Lineup : std::uint8_t { each_alone, two_teams, all_together };
constexpr Team team_in(Lineup lineup, Team side) {
  return lineup == Lineup::two_teams ? side : lineup == Lineup::all_together ? Team::red : Team::none;
}
// The kind of map that it is played on.
enum class Ground : std::uint8_t { ordinary, sites, siege, range };
// When other weapons may be had.
enum class Arming : std::uint8_t { between_lives, at_any_time, in_intermissions };
// What there is to work besides weapons: with `use`, or with `power` and `next_power`.
enum class Gear : std::uint8_t { none, bomb, powers };

struct AmmunitionBoxes {
  int wait_ticks = ticks(12);
  // They fill the reserve to this share of the usual. A weapon that comes by the round gets so many times as
  // many.
  float reserve = 1;
  int rounds = 1;
  bool fill_magazine = false;
  // There is one at each spawn, besides the map's own.
  bool at_spawns = false;
};

// A mode is this row of figures, and a Referee for all that is more than a figure.
struct Mode {
  // Its name is the text "shooter.mode.<id>.name".
  std::string_view id;
  std::unique_ptr<Referee> (*make_referee)(Levers levers) = nullptr;
  Lineup lineup = Lineup::each_alone;
  Ground ground = Ground::ordinary;
  // For when no map that suits it has been chosen.
  std::string_view usual_map = "arena";
  // 0 for no clock, and 0 for no winning by kills.
  int usual_seconds = 0;
  int kills_to_win = 0;
  // In the order of the score board, each objective counts as so many kills.
  int objective_worth = 0;
  // The board has a column for them.
  bool lists_objectives = false;
  int respawn_ticks = ticks(5);
  Arming arming = Arming::between_lives;
  Gear gear = Gear::none;
  AmmunitionBoxes boxes;
  // In place of each weapon's own.
  std::optional<Collateral> collateral;
  bool own_blasts_hurt = true;
  bool has_streaks = true;
  bool has_dances = true;
  bool has_bots = true;
  // Offline it has no bots, though a room may have.
  bool solo_offline = false;
  bool online = true;
  // Ammunition never runs out, and nobody wins.
  bool practice = false;
  // The dead come back without being asked.
  bool respawns_unasked = false;
};

std::span<const Mode> modes();
// Null if there is none.
const Mode* find_mode(std::string_view id);
// The map's, and those that the mode adds.
std::vector<PickupSpot> pickups_for(const Mode& mode, const Map& map);

}  // namespace qm::shooter
