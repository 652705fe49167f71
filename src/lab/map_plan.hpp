#pragma once

#include "games/shooter/rules/paths/ways.hpp"
#include "platform/painter.hpp"

namespace qm::lab {

// Paints a map from above, north up, over a grid of its own coordinates: floors are lighter the higher they
// are, and deaths glow from yellow to red where they are thickest.
void paint_map_plan(Surface& surface, const shooter::Ways& ways, std::span<const Vec3> deaths);

}  // namespace qm::lab
