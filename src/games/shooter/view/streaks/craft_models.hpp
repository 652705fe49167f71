#pragma once

#include "games/shooter/rules/streaks/streaks.hpp"
#include "gfx/scene/mesh_kit.hpp"

namespace qm::shooter {

// A rotor or a propeller, on its craft.
struct Airscrew {
  Vec3 hub;
  float radius = 0;
  // What it turns about.
  Vec3 axis = up();
};

struct Airframe {
  // Round the craft's position, facing −Z. Its stripes take the dye of its side.
  gfx::Model body;
  std::span<const Airscrew> screws;
};
const Airframe& airframe_of(Streak kind);

// Of radius 1, turning about Y.
extern const gfx::Model blades_model;
// What a door gunner sees of the Chopper, in the camera's frame.
extern const gfx::Model doorway_model;
// His two guns, along −Z from the grip. The minigun's barrels turn about Z.
extern const gfx::Model minigun_model, barrels_model, long_gun_model;
// The Grelha's.
gfx::Model shell_model(ThingKind kind);

}  // namespace qm::shooter
