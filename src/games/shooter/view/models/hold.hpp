#pragma once

#include <array>

#include "games/shooter/rules/figure.hpp"
#include "games/shooter/view/models/weapons/model.hpp"

// How two trotters work a weapon. The player's own view and the pig that others see share every movement.
namespace qm::shooter::models {

// All in the frame of the holder's eye. A trotter closes round the Y axis of its frame.
struct Hold {
  gfx::Transform weapon;
  gfx::Transform left;
  gfx::Transform right;
  // In the weapon's own frame.
  std::array<gfx::Transform, part_count> bones;

  gfx::Transform& operator[](Part part) { return bones[static_cast<std::size_t>(part)]; }
  const gfx::Transform& operator[](Part part) const { return bones[static_cast<std::size_t>(part)]; }
};

// What lasts from frame to frame.
struct Momentum {
  // From the hip to the sights, 0 to 1.
  float aim = 0;
  // About 1 at the height of a shot's kick.
  float kick = 0;
  // Of whatever spins, in radians.
  float spin = 0;
  // How long the present activity has lasted, in seconds.
  float busy_for = 0;
};

// A walkie-talkie goes in the left trotter, and a laptop takes the weapon's place.
Hold hold_of(const Figure& figure, const Momentum& momentum);

// Where the weapon is, before its moving parts are thought of. `off_hand` asks about a second sabre.
Pose carriage_of(const Figure& figure, const Momentum& momentum, bool off_hand = false);
// Of the right trotter, while it winds up and throws.
Pose throwing_hand(const Figure& figure);
// Of the left, while it holds the walkie-talkie.
Pose calling_hand(const Figure& figure);

// The part of a blade's recovery in which it is cutting.
inline constexpr float cut_from = 0.08f;
inline constexpr float cut_until = 0.46f;

}  // namespace qm::shooter::models
