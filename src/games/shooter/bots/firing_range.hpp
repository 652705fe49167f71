#pragma once

#include <optional>

#include "games/shooter/rules/weapons.hpp"

namespace qm::shooter {

struct RangeResult {
  // Of one bullet or pellet.
  float damage_per_hit = 0;
  int shots_to_kill = 0;
  // From the first shot to the last.
  int ticks_to_kill = 0;
};

// Fires in a real match, without spread and as fast as the weapon allows, at a standing player whose head or
// trunk is `distance` from the eye. Nothing if that is out of reach.
std::optional<RangeResult> measure_weapon(WeaponId kind, float distance, bool head);

}  // namespace qm::shooter
