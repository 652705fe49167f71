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

// Neither a wall nor smoke is in the way.
bool in_plain_sight(const Moment& moment, const World& world, Vec3 eye, Vec3 point);

}  // namespace qm::shooter
