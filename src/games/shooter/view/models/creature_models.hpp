#pragma once

#include "games/shooter/rules/creatures.hpp"
#include "gfx/scene/mesh_kit.hpp"

namespace qm::shooter {

// A creature is built at a pig's size, in rigid parts, so that a whole horde shares a few draw calls.
// The trunk and head, standing on the origin.
gfx::Model creature_model(CreatureKind kind);
// Each hangs from the origin and takes `hide_of` as its dye. A target has none.
gfx::Model creature_arm(CreatureKind kind);
gfx::Model creature_leg(CreatureKind kind);
Colour hide_of(CreatureKind kind);

}  // namespace qm::shooter
