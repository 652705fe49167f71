#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/shooter/rules/things.hpp"

namespace qm::shooter {

// The match as one screen shows it on one frame: its own player predicted, and the rest interpolated.
struct Moment {
  Seat self = nobody;
  // Only of the living.
  std::array<std::optional<Figure>, max_players> figures;
  std::vector<Thing> things;
};

}  // namespace qm::shooter
