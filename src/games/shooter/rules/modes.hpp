#pragma once

#include <span>
#include <string_view>

#include "games/shooter/rules/units.hpp"

namespace qm::shooter {

struct Mode {
  // Its name is the text "shooter.mode.<id>.name".
  std::string_view id;
  // 0 for no clock, and 0 for no winning by kills.
  int usual_seconds = 0;
  int kills_to_win = 0;
  int respawn_ticks = 0;
  bool has_bots = true;
  bool online = true;
  // Ammunition never runs out, and weapons change at once, on one's feet.
  bool practice = false;
  // The dead come back without being asked.
  bool respawns_unasked = false;
};

std::span<const Mode> modes();
// Null if there is none.
const Mode* find_mode(std::string_view id);

}  // namespace qm::shooter
