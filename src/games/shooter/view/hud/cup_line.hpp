#pragma once

#include "games/shooter/rules/fighter.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// Beads along the cup's whole flight, and a mark where it will burst. It lies over the scene, so that what
// goes behind a wall is only dimmed.
void draw_cup_line(Session& session, const Fighter& thrower, const World& world, Vec3 eye);

}  // namespace qm::shooter
