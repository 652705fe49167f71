#pragma once

#include "games/shooter/net/moment.hpp"

namespace qm::shooter {

// For thumbs, which cannot aim as a mouse does. Near a pig in plain sight the view turns more slowly, and it
// follows some of that pig's movement. It never turns a view that the player is leaving alone, and shots
// go where they always do.
struct Assistance {
  // Multiplies the player's own turning.
  float friction = 1;
  // In radians a second.
  Angles drift;
};

Assistance assist_aim(const Moment& moment, const World& world, Angles look, bool player_is_steering);

}  // namespace qm::shooter
