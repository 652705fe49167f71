#pragma once

#include "games/shooter/rules/world.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// A pig is shown off from this far in front of his podium.
inline constexpr float admiring_distance = 4.6f;

// The best of a map's spawns and viewpoints for a pig to be looked at, and the way for him to face.
Spawn podium_of(const World& world, const gfx::Stage& stage);

// Shows a pig on a podium at the full height of `area`, which is a part of `screen`.
gfx::Camera admiring_camera(const Spawn& podium, Rect area, Rect screen);

}  // namespace qm::shooter
